"""Replies that many prompts share."""

from voicehost.core.table import Players
from voicehost.lang.en.words import number
from voicehost.lang.phrasing import Phrasing, saying

YES = saying("yes", "yeah", "okay", "sure")
NO = saying("no", "nope", "no thanks")
READY = saying("ready", "I'm ready")
WE_ARE_READY = READY | saying("we're ready")
NOBODY = saying("nobody", "no one")
NEVER_MIND = saying("never mind", "nobody", "cancel")
RESUME = saying("resume")
CARRY_ON = saying("carry on")
ENOUGH = saying("skip", "stop", "enough")

CARD_AGAIN = saying("card again", "say it again")
WORD_AGAIN = saying("again", "say it again", "ready")
USE_IT_ANYWAY = saying("use it anyway")

THAT_ONE = saying("that one", "this one")
NEXT = saying("next", "next one")
BACK = saying("go back", "the one before")
READ_AGAIN = saying("again", "read them again", "say them again")

_NUMBER = saying("{number}", "number {number}")
_PLAYER = saying("{player}", "player {seat}", "seat {seat}")


def item(place: int) -> Phrasing:
    """Picks the thing with this number, from 1."""
    return _NUMBER.of(number=number(place))


def player(players: Players, name: str, phrasing: Phrasing = _PLAYER) -> Phrasing:
    """A player answers to their name, and to their seat where the name is hard to hear."""
    return phrasing.of(player=name, seat=number(players.index(name) + 1))
