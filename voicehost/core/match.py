"""A game in progress, with all that is needed to go on with it or to take moves back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from voicehost.core.cards import Cards
from voicehost.core.moves import Move
from voicehost.core.story import Bookmark, Story
from voicehost.core.table import Setup

State = TypeVar("State")

MOST_UNDOS = 100


@dataclass(frozen=True)
class Snapshot(Generic[State]):
    state: State
    seconds_left: float | None
    move: Move | None = None  # that was made from here
    bookmark: Bookmark = field(default_factory=Bookmark)  # in the story


@dataclass(frozen=True)
class Caption:
    """The words of a recording."""

    text: str
    guessed: bool = True  # False once its author has corrected it


@dataclass(frozen=True)
class Match(Generic[State]):
    game: str
    setup: Setup
    cards: Cards  # the match's own copy, so that it outlives its deck file
    state: State
    turn_seconds: float  # 0 where the clock is off
    seconds_left: float | None = None  # where the state's timer is to go on from
    undo: tuple[Snapshot[State], ...] = ()
    on_phones: tuple[str, ...] = ()  # after a restart, their secrets wait for their phones
    passed_phone: bool = False  # and everyone else's for the phone that goes round
    story: Story | None = None  # None in a save that did not keep one from the deal on
    captions: Mapping[str, Caption] = field(default_factory=dict)  # by the clip's name

    def marked(self, seconds_left: float | None, move: Move | None = None) -> "Match[State]":
        """With this moment as the one that the next undo returns to."""
        snapshot = Snapshot(self.state, seconds_left, move, (self.story or Story()).bookmark)
        return replace(self, undo=(*self.undo, snapshot)[-MOST_UNDOS:])

    def undone(self) -> "Match[State]":
        """As it was at the last mark, exactly. Raises IndexError if there is none."""
        last = self.undo[-1]
        return replace(
            self,
            state=last.state,
            seconds_left=last.seconds_left,
            undo=self.undo[:-1],
            story=self.story and self.story.back_to(last.bookmark),
        )


AnyMatch = Match[Any]
