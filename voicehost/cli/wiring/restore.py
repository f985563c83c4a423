"""What an evening begins with from earlier ones: the unfinished game, and the memory."""

from dataclasses import dataclass

from voicehost.cli.wiring.planning import Plan
from voicehost.core.match import AnyMatch
from voicehost.errors import UserError
from voicehost.games.catalogue import GAMES
from voicehost.host.preferences import Preferences, PreferredChannel
from voicehost.storage.files import Damaged, Newer
from voicehost.storage.games import SavedGame
from voicehost.storage.settings import load_preferences


@dataclass(frozen=True)
class Recalled:
    preferences: Preferences
    unfinished: AnyMatch | None
    notices: tuple[str, ...]  # for the room: what could not be read


def recall(saved: SavedGame, plan: Plan) -> Recalled:
    unfinished, lost_game = _unfinished(saved, plan)
    preferences, lost_settings = load_preferences()
    for player in plan.presets.players if plan.listeners is not None else ():
        listens = player in (plan.listeners or ())
        preferences = preferences.with_channel(
            player, PreferredChannel.LISTEN if listens else PreferredChannel.READ
        )
    for player, level in plan.levels:
        preferences = preferences.with_level(player, level)
    return Recalled(preferences, unfinished, tuple(filter(None, (lost_game, lost_settings))))


def _unfinished(saved: SavedGame, plan: Plan) -> tuple[AnyMatch | None, str]:
    try:
        if plan.earlier and not saved.bring_back():
            raise UserError("No game has been set aside: leave out --earlier.")
        try:
            match = saved.load(GAMES)
        except (Damaged, Newer) as fault:
            newer = isinstance(fault, Newer)
            what = f"The saved game is {'from a newer voicehost' if newer else 'damaged'}"
            if plan.resuming:
                fix = "upgrade to go on with it" if newer else "start a new one with voicehost play"
                raise UserError(f"{what}, and I have left it in {saved.folder}: {fix}.") from fault
            saved.set_aside()
            return None, f"{what}, so I have set it aside."
    except OSError as error:
        raise UserError(
            f"I cannot move the saved game in {saved.folder} ({error.strerror}): make room there."
        ) from error
    if match is None and plan.resuming:
        raise UserError("There is no unfinished game: start one with voicehost play.")
    return match, ""
