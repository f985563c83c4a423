"""Blocks of sound in, recognitions out. Live sound and files take this one path."""

from functools import lru_cache

from voicehost.asr.engine import Detection, Engine, GrammarSpotter, Phrase
from voicehost.audio.dsp.vad import Vad
from voicehost.audio.samples import HEARING_RATE, Samples
from voicehost.dialogue.grammar import GrammarEntry, MatchMode, Recognition
from voicehost.dialogue.patterns import SentenceGrammar
from voicehost.lang.en.normalize import Words, name_readings, readings

LONGEST_FORM = 200  # letters: no more can be said within the sound that an engine remembers


def _readings(form: str, mode: MatchMode) -> tuple[Words, ...]:
    if len(form) > LONGEST_FORM:
        return ()
    if mode in (MatchMode.NAME, MatchMode.RIVAL):
        return name_readings(form)
    ways = readings(form)
    if mode is MatchMode.CALL:  # "Pass, pass!" is one pass, and no sentence
        return (*ways, *(words * times for words in ways if len(words) == 1 for times in (2, 3)))
    return ways


class Recognizer:
    """For one thread. `voice` is true while someone is speaking."""

    def __init__(self, engine: Engine) -> None:
        self.voice = False
        self._can_hear = lru_cache(8192)(engine.can_hear)
        self._spotter = engine.spotter()
        self._vad = Vad()
        self._entries: tuple[GrammarEntry, ...] = ()
        self._fed = 0  # samples
        self._now = 0.0

    def expect(
        self, entries: tuple[GrammarEntry, ...], sentences: tuple[SentenceGrammar, ...] = ()
    ) -> None:
        """Listen for these from now on, and for the entries also in speech that is under way.

        A sentence comes back with the key "" and its words as text. So does speech that was
        meant for the host and fits nothing, with a text that ends in `UNPARSED`. An engine that
        cannot search a pattern listens for the entries alone.
        """
        if isinstance(self._spotter, GrammarSpotter):
            self._spotter.listen_for_sentences(sentences)
        if entries == self._entries:
            return
        self._entries = entries
        self._spotter.listen_for(
            tuple(
                Phrase(entry.key, form, words, entry.mode, entry.lenient)
                for entry in entries
                for form in entry.forms
                for words in _readings(form, entry.mode)
                if self._can_hear(words)
            )
        )

    def feed(self, block: Samples, now: float) -> list[Recognition]:
        """`now` is the host's clock at the end of the block, in seconds."""
        self._fed += len(block)
        self._now = now
        self.voice = self._vad.feed(block)
        return self._recognitions(self._spotter.feed(block, self.voice))

    def flush(self) -> list[Recognition]:
        """The sound has ended: decide on what is pending."""
        self.voice = False
        return self._recognitions(self._spotter.flush())

    def reset(self) -> None:
        """There is a gap in the sound: drop pending speech, but keep what is known of the room."""
        self.voice = False
        self._vad.reset()
        self._spotter.reset()

    def _recognitions(self, detections: list[Detection]) -> list[Recognition]:
        start = self._now - self._fed / HEARING_RATE
        return [
            Recognition(
                found.phrase.key,
                found.phrase.text,
                start + found.began,
                start + found.ended,
                found.sure,
                found.rivals,
                found.amid_talk,
                found.after_talk,
            )
            for found in detections
        ]
