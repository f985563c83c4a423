"""What passes between the listener and an engine."""

from dataclasses import dataclass
from typing import Protocol

from voicehost.audio.samples import Samples
from voicehost.dialogue.readings import Words
from voicehost.dialogue.wanted import Manner


@dataclass(frozen=True)
class Phrase:
    """One reading of one wanted form."""

    key: str
    text: str
    words: Words
    manner: Manner


@dataclass(frozen=True)
class Spot:
    """A phrase that was said in its manner. Times are seconds of sound fed to the spotter."""

    phrase: Phrase
    began: float
    ended: float


class Spotter(Protocol):
    """Finds phrases in one stream of sound, each saying of them once."""

    def listen_for(self, phrases: tuple[Phrase, ...]) -> None: ...

    def feed(self, block: Samples, voice: bool) -> list[Spot]: ...

    def flush(self) -> list[Spot]: ...

    def reset(self) -> None: ...


class Engine(Protocol):
    """A loaded speech model."""

    @property
    def name(self) -> str: ...

    def can_hear(self, words: Words) -> bool: ...

    def spotter(self) -> Spotter: ...
