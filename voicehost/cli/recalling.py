"""What an evening begins with from earlier ones: the unfinished game, and the memory."""

from dataclasses import dataclass

from voicehost.cli.planning import Plan
from voicehost.core.match import AnyMatch
from voicehost.errors import Trouble
from voicehost.games.catalogue import GAMES
from voicehost.host.memory import Liking, Memory
from voicehost.saves.files import Damaged, Newer
from voicehost.saves.games import SavedGame
from voicehost.saves.settings import load_memory


@dataclass(frozen=True)
class Recalled:
    memory: Memory
    unfinished: AnyMatch | None
    notices: tuple[str, ...]  # for the room: what could not be read


def recall(saved: SavedGame, plan: Plan) -> Recalled:
    unfinished, lost_game = _unfinished(saved, plan)
    memory, lost_settings = load_memory()
    for player in plan.wishes.players if plan.listeners is not None else ():
        listens = player in (plan.listeners or ())
        memory = memory.noting(player, liking=Liking.LISTEN if listens else Liking.READ)
    return Recalled(memory, unfinished, tuple(filter(None, (lost_game, lost_settings))))


def _unfinished(saved: SavedGame, plan: Plan) -> tuple[AnyMatch | None, str]:
    try:
        if plan.earlier and not saved.bring_back():
            raise Trouble("No game has been set aside: leave out --earlier.")
        try:
            match = saved.load(GAMES)
        except (Damaged, Newer) as fault:
            newer = isinstance(fault, Newer)
            what = f"The saved game is {'from a newer voicehost' if newer else 'damaged'}"
            if plan.resuming:
                fix = "upgrade to go on with it" if newer else "start a new one with voicehost play"
                raise Trouble(f"{what}, and I have left it in {saved.folder}: {fix}.") from fault
            saved.set_aside()
            return None, f"{what}, so I have set it aside."
    except OSError as error:
        raise Trouble(
            f"I cannot move the saved game in {saved.folder} ({error.strerror}): make room there."
        ) from error
    if match is None and plan.resuming:
        raise Trouble("There is no unfinished game: start one with voicehost play.")
    return match, ""
