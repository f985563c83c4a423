"""The host's ear: blocks of sound in, rulings out. Live sound and files take this one path."""

from functools import lru_cache

from voicehost.asr.engine import Detection, Engine, Phrase
from voicehost.audio.dsp.vad import Vad
from voicehost.audio.samples import HEARING_RATE, Samples
from voicehost.dialogue.grammar import GrammarEntry, MatchMode, Recognition
from voicehost.lang.en.normalize import Words, name_readings, readings

LONGEST_FORM = 200  # letters: no more can be said within the sound that an engine remembers


def _ways_to_word(form: str, mode: MatchMode) -> tuple[Words, ...]:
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
        self._activity = Vad()
        self._wanted: tuple[GrammarEntry, ...] = ()
        self._fed = 0  # samples
        self._now = 0.0

    def expect(self, wanted: tuple[GrammarEntry, ...]) -> None:
        """Listen for these from now on, and in speech that is already under way."""
        if wanted == self._wanted:
            return
        self._wanted = wanted
        self._spotter.listen_for(
            tuple(
                Phrase(one.key, form, words, one.mode)
                for one in wanted
                for form in one.forms
                for words in _ways_to_word(form, one.mode)
                if self._can_hear(words)
            )
        )

    def feed(self, block: Samples, now: float) -> list[Recognition]:
        """`now` is the host's clock at the end of the block."""
        self._fed += len(block)
        self._now = now
        self.voice = self._activity.feed(block)
        return self._rulings(self._spotter.feed(block, self.voice))

    def flush(self) -> list[Recognition]:
        """The sound has ended: rule on what is pending."""
        self.voice = False
        return self._rulings(self._spotter.flush())

    def reset(self) -> None:
        """There is a gap in the sound: drop pending speech, but keep what is known of the room."""
        self.voice = False
        self._activity.reset()
        self._spotter.reset()

    def _rulings(self, spots: list[Detection]) -> list[Recognition]:
        start = self._now - self._fed / HEARING_RATE
        return [
            Recognition(spot.phrase.key, spot.phrase.text, start + spot.began, start + spot.ended)
            for spot in spots
        ]
