"""What a game of Say Anything remembers. Questions are places in the match's own list."""

from dataclasses import dataclass, field
from enum import StrEnum

from voicehost.core.cards import Pile
from voicehost.core.table import Players, Scores, Standing
from voicehost.games.shared.free_answers import Answering, Reply
from voicehost.games.shared.list_reader import Cursor
from voicehost.games.shared.seating import Seating


class Phase(StrEnum):
    QUESTION = "question"
    ANSWER = "answer"
    CHOOSE = "choose"
    BET = "bet"
    REVEAL = "reveal"  # only where the choice was made on hidden fingers
    TIE = "tie"
    OVER = "over"


class Kind(StrEnum):
    ASK = "ask"
    ANSWER = "answer"
    CHANGE = "change"
    SAME = "same"
    CHOOSE = "choose"
    LOCK = "lock"
    BET = "bet"
    REVEAL = "reveal"
    CROWN = "crown"
    SHARE = "share"


class Edition(StrEnum):
    ORIGINAL = "original"
    LATER = "2013"


@dataclass(frozen=True)
class Bet:
    player: str
    numbers: tuple[int, ...]  # one for each token, the lower first


@dataclass(frozen=True)
class Outcome:
    judge: str
    number: int
    favorite: Reply
    bets: tuple[Bet, ...]
    gains: Scores


@dataclass(frozen=True)
class Round:
    judge: str
    phase: Phase = Phase.QUESTION
    card: Pile = ()  # the questions on offer
    repeats: Pile = ()  # those of them that come from the discards, to make up five
    cursor: Cursor = field(default_factory=Cursor)
    question: int | None = None
    flops: int = 0  # this judge's questions that drew one answer only
    answering: Answering = field(default_factory=Answering)
    choice: int | None = None  # the judge's secret: an answer's number
    bettors: Players = ()  # who has yet to bet
    bets: tuple[Bet, ...] = ()


@dataclass(frozen=True)
class State:
    seating: Seating
    edition: Edition
    on_fingers: bool  # the loudspeaker alone: the host learns the choice after the bets
    confirms: bool  # the judge has a private way of their own, and is told what was chosen
    seed: int
    pile: Pile
    laps: int  # questions that each player has yet to ask, counting this lap's
    opener: str  # a lap ends when the turn comes back to this seat
    round: Round
    by_voice: bool = False
    number: int = 1  # of the round
    deals: int = 0  # counts the question cards drawn
    revealed: int = 0  # the last of those whose judge's choice the room has been told
    discards: Pile = ()
    seen: Pile = ()
    outcome: Outcome | None = None  # of the round that the last move scored
    winners: Players | None = None


def standing(state: State) -> Standing:
    return state.seating.standing(state.winners, state.seen)


def census(state: State) -> Pile:
    return state.pile + state.round.card + state.discards
