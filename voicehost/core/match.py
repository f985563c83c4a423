"""A game in progress, with all that is needed to go on with it or to take moves back."""

from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from voicehost.core.cards import Cards
from voicehost.core.table import Setup

State = TypeVar("State")

MOST_UNDOS = 100


@dataclass(frozen=True)
class Snapshot(Generic[State]):
    state: State
    seconds_left: float | None


@dataclass(frozen=True)
class Match(Generic[State]):
    game: str
    setup: Setup
    cards: Cards  # the match's own copy, so that it outlives its deck file
    state: State
    turn_seconds: float  # 0 where the clock is off
    seconds_left: float | None = None  # where the state's timer is to go on from
    undo: tuple[Snapshot[State], ...] = ()

    def marked(self, seconds_left: float | None) -> "Match[State]":
        """With this moment as the one that the next undo returns to."""
        return replace(self, undo=(*self.undo, Snapshot(self.state, seconds_left))[-MOST_UNDOS:])

    def undone(self) -> "Match[State]":
        last = self.undo[-1]
        return replace(self, state=last.state, seconds_left=last.seconds_left, undo=self.undo[:-1])


AnyMatch = Match[Any]
