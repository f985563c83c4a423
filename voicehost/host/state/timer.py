"""A prompt's timer, as it runs. All times are seconds on the host's clock."""

from dataclasses import dataclass, replace
from math import isfinite

from voicehost.dialogue.prompts import Timer, TimerKind

WARNING_SECONDS = 10


@dataclass(frozen=True)
class RunningTimer:
    spec: Timer
    length: float  # infinite where the clock is off
    left: float  # as of the last time that it stopped
    deadline: float | None = None  # while it runs
    announced: bool = False  # the table has heard it start
    warned: bool = False
    rang: float | None = None  # when it ran out; speech under way may still count

    @staticmethod
    def wound(spec: Timer, length: float, left: float) -> "RunningTimer":
        return RunningTimer(spec, max(length, left), left, warned=left <= WARNING_SECONDS)

    @property
    def is_shown(self) -> bool:
        return self.spec.kind is not TimerKind.LULL and isfinite(self.length)

    def left_at(self, now: float) -> float:
        return self.left if self.deadline is None else max(0.0, self.deadline - now)

    def run(self, now: float) -> "RunningTimer":
        return replace(self, deadline=now + self.left, announced=True)

    def held(self, now: float, interrupted: bool) -> "RunningTimer":
        """After an interruption its start is announced again."""
        announced = self.announced and not interrupted
        return replace(self, left=self.left_at(now), deadline=None, announced=announced)

    def extended(self, now: float, more: float) -> "RunningTimer":
        left = self.left_at(now) + more
        return replace(self, length=self.length + more, left=left, deadline=None)

    def warning_given(self) -> "RunningTimer":
        return replace(self, warned=True)

    def expired(self) -> "RunningTimer":
        return replace(self, rang=self.deadline)
