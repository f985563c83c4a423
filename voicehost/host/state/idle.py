"""How long the host has waited for an answer, and what it has done about it."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Idle:
    quiet_since: float = 0.0  # seconds on the host's clock
    reminders: int = 0  # given for this prompt
    hinted: bool = False  # speech that was no answer has had its hint, for this prompt
    unattended: int = 0  # moves in a row that silence has made

    def restarted(self, now: float) -> "Idle":
        """For a new prompt."""
        return Idle(now, unattended=self.unattended)

    def host_fell_silent(self, now: float) -> "Idle":
        return replace(self, quiet_since=now)

    def player_acted(self, now: float) -> "Idle":
        return replace(self, quiet_since=now, unattended=0)

    def reminded(self, now: float) -> "Idle":
        return replace(self, quiet_since=now, reminders=self.reminders + 1)

    def hint_given(self) -> "Idle":
        return replace(self, hinted=True)

    def player_skipped(self) -> "Idle":
        return replace(self, unattended=self.unattended + 1)
