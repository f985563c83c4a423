"""What passes between the listener and an engine."""

from dataclasses import dataclass
from typing import Protocol

from voicehost.audio.samples import Samples
from voicehost.dialogue.grammar import MatchMode
from voicehost.lang.en.normalize import Words


@dataclass(frozen=True)
class Phrase:
    """One reading of one wanted form."""

    key: str
    text: str
    words: Words
    mode: MatchMode


@dataclass(frozen=True)
class Detection:
    """A phrase that was said in its manner. Times are seconds of sound fed to the spotter."""

    phrase: Phrase
    began: float
    ended: float


# What may stand beside an answer.
PADDING = (
    *("um", "uh", "er", "oh", "well", "okay", "please", "thanks", "thank you", "then"),
    *("i think", "i guess", "maybe", "it's", "let's do"),
)
_PRECEDENCE = (MatchMode.NAME, MatchMode.COMMAND, MatchMode.CALL, MatchMode.ANSWER, MatchMode.RIVAL)


def by_words(phrases: tuple[Phrase, ...]) -> dict[Words, Phrase]:
    """Of phrases with the same words, the first of the most pressing manner is meant."""
    chosen: dict[Words, Phrase] = {}
    for phrase in sorted(phrases, key=lambda phrase: _PRECEDENCE.index(phrase.mode)):
        chosen.setdefault(phrase.words, phrase)
    return chosen


class Verifier(Protocol):
    """A recogniser that goes over a short stretch of sound again."""

    def hears(self, words: Words, sound: Samples) -> bool: ...

    def hears_padded(self, words: Words, sound: Samples) -> bool:
        """Whether the sound is these words, with nothing beside them but filler."""


class Spotter(Protocol):
    """Finds phrases in one stream of sound, each saying of them once."""

    def listen_for(self, phrases: tuple[Phrase, ...]) -> None: ...

    def feed(self, block: Samples, voice: bool) -> list[Detection]: ...

    def flush(self) -> list[Detection]: ...

    def reset(self) -> None: ...


class Engine(Protocol):
    """A loaded speech model."""

    @property
    def name(self) -> str: ...

    def can_hear(self, words: Words) -> bool: ...

    def spotter(self) -> Spotter: ...
