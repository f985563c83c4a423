"""What passes between the recognizer and a speech engine."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from voicehost.audio.samples import Samples
from voicehost.dialogue.grammar import MatchMode, Rival
from voicehost.dialogue.patterns import SentenceGrammar
from voicehost.lang.en.normalize import Words


@dataclass(frozen=True)
class Phrase:
    """One reading of one form of a keyphrase. A sentence from a pattern has the key ""."""

    key: str
    text: str
    words: Words
    mode: MatchMode
    lenient: bool = False  # as in `GrammarEntry`


@dataclass(frozen=True)
class Detection:
    """A phrase that was said as its mode requires. Times are seconds of sound fed to the spotter.

    The last four fields are as in `Recognition`.
    """

    phrase: Phrase
    began: float
    ended: float
    sure: bool = True
    rivals: tuple[Rival, ...] = ()
    amid_talk: bool = False
    after_talk: bool = False


# What may stand beside an answer.
PADDING = (
    *("um", "uh", "er", "oh", "well", "okay", "please", "thanks", "thank you", "then"),
    *("i think", "i guess", "maybe", "it's", "let's do"),
)
_PRECEDENCE = (MatchMode.NAME, MatchMode.COMMAND, MatchMode.CALL, MatchMode.ANSWER, MatchMode.RIVAL)


def by_words(phrases: tuple[Phrase, ...]) -> dict[Words, Phrase]:
    """Of phrases with the same words, the first of the most pressing mode is meant."""
    chosen: dict[Words, Phrase] = {}
    for phrase in sorted(phrases, key=lambda phrase: _PRECEDENCE.index(phrase.mode)):
        chosen.setdefault(phrase.words, phrase)
    return chosen


class Verifier(Protocol):
    """A second recognizer, which decodes a short stretch of sound again."""

    def hears(self, words: Words, sound: Samples) -> bool: ...

    def hears_padded(self, words: Words, sound: Samples) -> bool:
        """Whether the sound is these words, with nothing beside them but filler."""


class Spotter(Protocol):
    """Finds keyphrases in one stream of sound, each saying of them once. For one thread."""

    def listen_for(self, phrases: tuple[Phrase, ...]) -> None: ...

    def feed(self, block: Samples, voice: bool) -> list[Detection]: ...

    def flush(self) -> list[Detection]: ...

    def reset(self) -> None: ...


@runtime_checkable
class GrammarSpotter(Spotter, Protocol):
    """A spotter that also finds whole sentences. One utterance gives one detection."""

    def listen_for_sentences(self, grammars: tuple[SentenceGrammar, ...]) -> None: ...


class Engine(Protocol):
    """A loaded speech model."""

    @property
    def name(self) -> str: ...

    def can_hear(self, words: Words) -> bool: ...

    def spotter(self) -> Spotter: ...
