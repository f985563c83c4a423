"""What a game of Things You Can Say remembers. Red cards are places in the match's own list."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from voicehost.core.cards import Pile
from voicehost.core.table import Players, Privacy, Standing
from voicehost.games.shared.free_answers import Answering, Reply
from voicehost.games.shared.list_reader import Cursor
from voicehost.games.shared.seating import Seating


class Phase(StrEnum):
    PLAY = "play"
    INVENT = "invent"
    PAIR = "pair"
    SWAP = "swap"
    RESPOND = "respond"
    CHOOSE = "choose"
    OVER = "over"


class Kind(StrEnum):
    PLAY = "play"
    INVENT = "invent"
    PAIR = "pair"
    KEEP = "keep"
    SWAP = "swap"
    RESPOND = "respond"
    TIME_UP = "time_up"
    CHOOSE = "choose"


class White(StrEnum):
    AND = "and"
    BUT_NOT = "but not"


@dataclass(frozen=True)
class Reds:
    """The red cards that are not on the table."""

    pile: Pile
    seed: int
    hands: Mapping[str, Pile] = field(default_factory=dict)
    discards: Pile = ()
    seen: Pile = ()


@dataclass(frozen=True)
class Played:
    player: str
    card: int
    invention: Reply | None = None  # what an Anything Goes card was made into


@dataclass(frozen=True)
class Round:
    dealer: str
    phase: Phase = Phase.PLAY
    to_play: Players = ()
    cursor: Cursor = field(default_factory=Cursor)  # in the hand being read aloud
    played: tuple[Played, ...] = ()  # the dealer's first
    takes: int = 0  # counts the inventions asked for
    phrase: tuple[Played, ...] = ()  # the two cards, in the order in which they are read
    answering: Answering = field(default_factory=Answering)

    @property
    def can_redo_invention(self) -> bool:
        return any(card.invention and card.invention.clip for card in self.played[-1:])


@dataclass(frozen=True)
class State:
    seating: Seating
    privacy: Privacy
    target: int  # white cards to win
    wilds: Pile  # the Anything Goes cards
    reds: Reds
    whites: tuple[White, ...]  # the first is face up
    seed: int
    round: Round
    by_voice: bool = False
    number: int = 1  # of the round
    deals: int = 0  # counts the rounds begun, even those given up
    won: Reply | None = None  # the response that the last move rewarded
    winners: Players | None = None


def standing(state: State) -> Standing:
    return state.seating.standing(state.winners, state.reds.seen)


def census(state: State) -> Pile:
    held = (card for hand in state.reds.hands.values() for card in hand)
    played = (played.card for played in state.round.played)
    return (*state.reds.pile, *held, *played, *state.reds.discards)
