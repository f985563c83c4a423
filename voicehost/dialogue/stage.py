"""What screens show of a round beyond its prompt, and the marks that time it to the voice.

A game derives its `Stage` from the table's view, so it holds nothing secret.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from voicehost.core.table import Scores
from voicehost.dialogue.prompts import Answer


@dataclass(frozen=True)
class Wager:
    player: str
    numbers: tuple[int, ...]  # an answer's number for each token


@dataclass(frozen=True)
class Verdict:
    """How the round that the last move scored came out."""

    judge: str  # empty where it is whoever had the turn before
    author: str  # of the chosen answer
    gains: Scores
    bets: tuple[Wager, ...] = ()


@dataclass(frozen=True)
class Award:
    title: str  # "Mind reader"
    winner: str  # a player
    why: str = ""  # "5 right bets"


@dataclass(frozen=True)
class Stage:
    question: str = ""  # what the answers on the table are answers to
    handed_in: tuple[Answer, ...] = ()  # not yet read out, so each is shown to its author alone
    invented: tuple[Answer, ...] = ()  # cards made up aloud; `text` is what the game calls each
    bets: tuple[Wager, ...] = ()
    verdict: Verdict | None = None
    won: tuple[str, ...] = ()  # the cards guessed in this turn, or the last
    awards: tuple[Award, ...] = ()  # once the game is over
    rule: str = ""  # what sets this round apart: "one word"


class Mark(StrEnum):
    ANSWER = "answer"  # the answer with this number is being read
    CHOICE = "choice"  # the judge's choice is being told
    POINTS = "points"  # and what it earned
    AWARD = "award"  # the award with this number; those with one title and reason count as one


class MarkedLine(str):
    """A line like any other, at whose first word the screens reveal something.

    Joining or formatting it gives a plain string. A screen that gets no mark reveals everything
    once the host falls silent.
    """

    mark: Mark
    number: int

    def __new__(cls, text: str, mark: Mark = Mark.ANSWER, number: int = 0) -> Self:
        line = super().__new__(cls, text)
        line.mark, line.number = mark, number
        return line
