"""Correcting the list of players just after it has closed, without the wake word."""

from functools import lru_cache

from voicehost.core.moves import Move
from voicehost.core.table import Players
from voicehost.dialogue.prompts import Option
from voicehost.host.context import StepContext
from voicehost.host.lobby import names
from voicehost.host.lobby.prompts import LobbyMove
from voicehost.host.state.host import Host
from voicehost.host.state.lobby import Lobby
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.intents import replies
from voicehost.lang.en.intents.rules import SPELLINGS
from voicehost.lang.en.vocabulary import first_names
from voicehost.lang.en.words import listed
from voicehost.lang.phrasing import saying, worded


def options(host: Host, lobby: Lobby) -> tuple[Option, ...]:
    """Open at the first question after the names, and for as long as no game is chosen."""
    before = lobby.before
    is_fresh = before is None or not before.complete or before.players != lobby.players
    if not lobby.complete or lobby.afterwards or (lobby.game and not is_fresh):
        return ()
    return _options(lobby.players, tuple(host.preferences.people), host.config.hears)


@lru_cache(maxsize=8)
def _options(players: Players, known: Players, hears: bool) -> tuple[Option, ...]:
    seated = {way for p in map(str.casefold, players) for way in (p, *SPELLINGS.get(p, ()))}
    absent = (n for n in dict.fromkeys((*known, *say.RELATIVES)) if n.casefold() not in seated)
    joins = (
        Option(Move(LobbyMove.ADD_PLAYER, text=name), say.ALSO_PLAYS.of(name=name), listed=False)
        for name in absent
    )
    leaves = (
        Option(
            Move(LobbyMove.REMOVE_PLAYER, player),
            replies.about(players, player, say.DOES_NOT_PLAY),
            listed=False,
            costly=True,
        )
        for player in players
    )
    someone = say.SOMEONE_IS_MISSING
    if not hears:  # among a thousand names, some fit any talk
        others = saying(*(name for name in first_names() if name.casefold() not in seated))
        someone |= worded("{line}").of(line=say.ALSO_PLAYS.of(name=others))
    return (*joins, *leaves, Option(Move(LobbyMove.ADD_PLAYER), someone, listed=False))


def corrected(ctx: StepContext, lobby: Lobby, move: Move) -> Lobby:
    """The whole list is read back. Raises NotAllowed where there is no seat for the newcomer."""
    if move.kind == LobbyMove.ADD_PLAYER:
        names.check(move.text, lobby.players, wake_word=ctx.host.config.wake_word)
        players = (*lobby.players, move.text)
    else:
        players = tuple(player for player in lobby.players if player != move.player)
    if players:
        ctx.remark(f"So that's {'just ' * (len(players) == 1)}{listed(players)}.")
    ctx.ask_again = True
    return lobby.reseated(players)
