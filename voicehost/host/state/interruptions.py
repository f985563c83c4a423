"""Whatever stands in front of the game's prompt."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from voicehost.host.events import Component


class Topic(Enum):
    WHO_JOINS = auto()
    WHO_LEAVES = auto()
    TOO_FEW = auto()
    SEAT = auto()


@dataclass(frozen=True)
class RosterQuestion:
    """A question of the host's own about who plays, which the game waits for."""

    topic: Topic
    player: str | None = None


@dataclass(frozen=True)
class Interruptions:
    paused: bool = False
    leaving: bool = False
    faults: Mapping[Component, str] = field(default_factory=dict)  # each with its cause and fix
    questions: tuple[RosterQuestion, ...] = ()  # the first is asked

    def pause(self, paused: bool = True) -> "Interruptions":
        return replace(self, paused=paused)

    def resume(self) -> "Interruptions":
        """The table may play on by keys or phones without a broken part, but not an earpiece."""
        kept = {part: self.faults[part] for part in self.faults.keys() & {Component.EARPIECE}}
        return replace(self, paused=False, faults=kept)

    def leave(self) -> "Interruptions":
        return replace(self, leaving=True)

    def failed(self, part: Component, why: str) -> "Interruptions":
        return replace(self, faults={**self.faults, part: why})

    def recovered(self, part: Component) -> "Interruptions":
        return replace(self, faults={p: why for p, why in self.faults.items() if p is not part})

    def asking(self, question: RosterQuestion) -> "Interruptions":
        if question in self.questions:
            return self
        return replace(self, questions=(*self.questions, question))

    def answered(self) -> "Interruptions":
        return replace(self, questions=self.questions[1:])

    def no_longer_asking(self, topic: Topic) -> "Interruptions":
        return replace(self, questions=tuple(q for q in self.questions if q.topic is not topic))

    def questions_dropped(self) -> "Interruptions":
        return replace(self, questions=())

    def match_closed(self) -> "Interruptions":
        return replace(self, questions=(), paused=False)
