"""Who is at the table, what they agreed before the deal, and how they stand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from voicehost.core.levels import Level, Levels

Players = tuple[str, ...]  # in seat order; "left" is the next seat
Teams = Mapping[str, Players]
Scores = Mapping[str, int]

MOST_PLAYERS = 16
LONGEST_NAME = 40
NO_DRAFT = "no_draft"  # a key of `Setup.choices`: the table wants the first card at once


class Privacy(StrEnum):
    """How secrets can reach the players."""

    OWN = "own"  # each has a private way of their own
    SHARED = "shared"  # a screen, an earpiece or a phone goes round
    NONE = "none"  # the loudspeaker alone


@dataclass(frozen=True)
class Setup:
    players: Players
    teams: Teams = field(default_factory=dict)
    first: str = ""  # the player who starts
    privacy: Privacy = Privacy.OWN
    seed: int = 0
    unsighted: Players = ()  # players who cannot see a mime
    choices: Mapping[str, str] = field(default_factory=dict)  # flags, and the lobby's answers
    by_voice: bool = False  # so the host may mishear, and waits for corrections
    best: int = 0  # the home's best score, where a table plays together
    levels: Levels = field(default_factory=dict)
    listeners: Players = ()  # players who would rather hear their cards than read them

    @property
    def all_easy(self) -> bool:
        """Whether easy cards were asked for, for the whole table."""
        return Level.EASY in self.choices

    @property
    def table_levels(self) -> frozenset[Level]:
        """What a card must suit if everyone is to know it."""
        return frozenset((*self.levels.values(), *[Level.EASY] * self.all_easy))

    @property
    def has_children(self) -> bool:
        """Whether easy cards were asked for, for anyone."""
        return Level.EASY in self.table_levels


@dataclass(frozen=True)
class Standing:
    """What the host needs to know of any game."""

    players: Players  # with those who join at the next round
    scores: Scores  # by team where there are teams, else by player
    teams: Teams = field(default_factory=dict)
    winners: tuple[str, ...] | None = None  # None until the game is over
    seen: tuple[int, ...] = ()  # the cards that someone has seen or heard


def from_seat(players: Players, first: str) -> Players:
    """Everyone once, going left, beginning with `first`."""
    seat = players.index(first)
    return players[seat:] + players[:seat]


def left_of(players: Players, player: str) -> str:
    return players[(players.index(player) + 1) % len(players)]


def all_but(players: Players, name: str | None) -> Players:
    return tuple(player for player in players if player != name)


def leaders(scores: Scores) -> tuple[str, ...]:
    top = max(scores.values(), default=0)
    return tuple(name for name, points in scores.items() if points == top)


def awarded(scores: Scores, name: str, points: int = 1) -> Scores:
    return {**scores, name: scores.get(name, 0) + points}


def with_player(teams: Teams, player: str) -> Teams:
    """Whoever needs a team joins the smallest."""
    smallest = min(teams, key=lambda team: len(teams[team]))
    return {**teams, smallest: (*teams[smallest], player)}
