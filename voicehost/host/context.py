"""The scratch pad of one step. It lives only inside `step`, which therefore stays pure."""

from dataclasses import dataclass, field, replace
from typing import Any

from voicehost.dialogue.speech import TaperedLine, Utterance
from voicehost.host.effects import Effect, Report
from voicehost.host.state.host import Host


@dataclass
class StepContext:
    host: Host
    effects: list[Effect] = field(default_factory=list)
    speech: list[Utterance | TaperedLine] = field(default_factory=list)
    remarks: set[Utterance | TaperedLine] = field(
        default_factory=set
    )  # those of `speech` that pass
    by_player: bool = False  # someone acted, so the host may cut itself short
    cut: bool = False  # it must
    ask_again: bool = False  # put the prompt again, in full

    def differs_from(self, host: Host) -> bool:
        """Whether anything has come of the event, for a pad that began with this host."""
        return self.host is not host or any((self.effects, self.speech, self.cut, self.ask_again))

    def set(self, **fields: Any) -> None:
        self.host = replace(self.host, **fields)

    def set_floor(self, **fields: Any) -> None:
        self.set(floor=replace(self.host.floor, **fields))

    def set_hearsay(self, **fields: Any) -> None:
        self.set(hearsay=replace(self.host.hearsay, **fields))

    def set_ways(self, **fields: Any) -> None:
        self.set(ways=replace(self.host.ways, **fields))

    def say(self, *speech: Utterance | TaperedLine) -> None:
        self.speech += speech

    def remark(self, *speech: Utterance | TaperedLine) -> None:
        """Says what matters only for the moment, and so is left out when the table says repeat."""
        self.say(*filter(None, speech))
        self.remarks.update(speech)

    def do(self, effect: Effect) -> None:
        self.effects.append(effect)

    def report(self, kind: str, **fields: object) -> None:
        self.do(Report(kind, fields))

    def next_serial(self) -> int:
        self.set_floor(serial=self.host.floor.serial + 1)
        return self.host.floor.serial
