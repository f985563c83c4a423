"""Teams in the table's own words: "Mum and Lily against Dad and Josh"."""

from functools import lru_cache, reduce
from itertools import product
from operator import or_

from voicehost.core.moves import Move
from voicehost.core.table import Players
from voicehost.dialogue.prompts import Option
from voicehost.host.lobby.prompts import LobbyMove
from voicehost.host.lobby.teams import lineup
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.intents import replies
from voicehost.lang.en.words import listed
from voicehost.lang.phrasing import Phrasing, saying, worded

MOST_PLAYERS = 6  # each way to split the table is an option, and they double with every player


@lru_cache(maxsize=8)
def splits(players: Players) -> tuple[Option, ...]:
    """Every way to make two teams. A move's numbers are each seat's team."""
    if len(players) > MOST_PLAYERS:
        return ()
    ways = ((1, *rest) for rest in product((1, 2), repeat=len(players) - 1) if 2 in rest)
    return tuple(_split(players, numbers) for numbers in ways)


@lru_cache(maxsize=8)
def wish(players: Players) -> Option:
    """Any other word on who plays with whom, which leads to picking teams seat by seat."""
    anyone = _any_of(players, players)
    phrasing = say.WHO_WITH_WHOM.of(player=anyone, players=say.AND_PLAYER.of(player=anyone))
    return Option(Move(LobbyMove.PICK), phrasing, listed=False, tag="who with whom")


def _split(players: Players, numbers: tuple[int, ...]) -> Option:
    one, other = lineup.picked(players, numbers).values()
    phrasing = saying(f"{listed(one)} against {listed(other)}")
    phrasing |= say.SIDES.of(one=_all_of(players, one), other=_all_of(players, other))
    return Option(Move(LobbyMove.SIDES, numbers=numbers), phrasing, listed=False)


def _any_of(players: Players, side: Players) -> Phrasing:
    return reduce(or_, (replies.called(players, player) for player in side))


def _all_of(players: Players, side: Players) -> Phrasing:
    """In any order."""
    member = say.AND_PLAYER.of(player=_any_of(players, side))
    return worded(" ".join("{member}" for _ in side)).of(member=member)
