"""What the host can put through the loudspeaker."""

from dataclasses import dataclass
from enum import StrEnum


class Tone(StrEnum):
    """The value is the tone's visible twin."""

    GO = "Go!"
    RIGHT = "Right!"
    PASS = "Pass"
    WRONG = "Wrong"
    TEN_SECONDS = "Ten seconds"
    TIME = "Time!"
    RECORD = "Speak now"
    NOTED = "Got it"
    FANFARE = "Hooray!"


@dataclass(frozen=True)
class Clip:
    """A player's recording, played back in their own voice."""

    name: str


@dataclass(frozen=True)
class Gap:
    """The host listens for a moment, so that a voice can cut in. Typed play leaves it out."""

    seconds: float = 0.7


@dataclass(frozen=True)
class TaperedLine:
    """A line said in full the first time, and afterwards in each short wording in turn.

    An empty wording is silence.
    """

    topic: str
    first: str
    later: tuple[str, ...]

    @property
    def is_said_once(self) -> bool:
        return self.later == ("",)

    def wording(self, times_said: int) -> str:
        if times_said == 0 or not self.later:
            return self.first
        return self.later[(times_said - 1) % len(self.later)]


def vary(topic: str, first: str, *later: str) -> TaperedLine:
    return TaperedLine(topic, first, later)


Utterance = str | Tone | Clip | Gap  # a Tone is also a str: test for it first
Speech = tuple[Utterance | TaperedLine, ...]
