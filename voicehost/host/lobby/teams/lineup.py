"""Forming teams, with teammates spread round the table."""

from collections.abc import Sequence

from voicehost.core.table import Players, Teams
from voicehost.lang.en.words import listed

NAMES = ("Foxes", "Owls", "Otters", "Pandas", "Koalas", "Badgers", "Penguins", "Llamas")
TOGETHER = "Everyone"


def named(groups: Sequence[Players]) -> Teams:
    return dict(zip(NAMES, groups, strict=False))


def spread(players: Players, count: int | None = None) -> Teams:
    """In pairs, unless told how many teams."""
    count = count or max(2, len(players) // 2)
    return named([players[seat::count] for seat in range(count)])


def picked(players: Players, numbers: Sequence[int]) -> Teams:
    """From the number of the team that each seat asked for."""
    seats = list(zip(players, numbers, strict=True))
    return named([tuple(p for p, n in seats if n == team) for team in sorted(set(numbers))])


def introductions(teams: Teams) -> tuple[str, ...]:
    return tuple(f"{team}: {listed(members)}." for team, members in teams.items())
