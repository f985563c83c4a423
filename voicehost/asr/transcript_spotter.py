"""Spotting phrases in a running transcript, for engines that give words but no scores.

The recognizer runs only while someone speaks, and is stopped at our own end of speech. Since talk
in the background may never stop, a phrase also counts once it has stood for a moment.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from voicehost.asr.engine import PADDING, Detection, Phrase, by_words
from voicehost.asr.lexicon.pronunciations import likeliest
from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples
from voicehost.dialogue.grammar import MatchMode
from voicehost.lang.en.normalize import Words

RUN_UP, POLL, LONGEST = 20, 5, 750  # blocks
END_OF_SPEECH = 0.2  # seconds, as are the rest
NAME_STANDS, OTHER_STANDS = 0.25, 0.6
OPENING_STANDS = 1.6  # the longer phrase shows in the transcript only once it is complete
LEAD_IN = 0.9  # room for "is it" and an echo
PAUSE = 0.25
SHORTEST_PHONE = {MatchMode.RIVAL: 0.075, MatchMode.COMMAND: 0.055}
USUAL_SHORTEST_PHONE = 0.06
STRAY = 0.5  # of a phrase's length: so little beside it is a piece of the phrase itself
FAINT = 0.25  # of a phrase's power: a word below it is an echo, noise or someone else
BLOCKS_A_SECOND = HEARING_RATE / BLOCK
MOST_WORDS = 16
_PADDING_WORDS = frozenset(" ".join(PADDING).split()) | {"the", "a"}


@dataclass(frozen=True)
class Word:
    """Times are seconds since the transcriber started."""

    text: str
    began: float  # seconds since the transcriber's start
    ended: float


class Transcriber(Protocol):
    """A streaming recognizer that gives words and nothing behind them."""

    def start(self, phrases: frozenset[Words]) -> None: ...

    def meant(self, heard: Words) -> Words:
        """The phrase that the recognizer writes in this way, if any."""

    def feed(self, block: Samples) -> None: ...

    def so_far(self) -> list[Word]: ...

    def finish(self) -> list[Word]: ...


class TranscriptSpotter:
    """A `Spotter` that reads its phrases off a transcript. For one thread."""

    def __init__(self, transcriber: Transcriber) -> None:
        self._transcriber = transcriber
        self._phrases: dict[Words, Phrase] = {}
        self._openings: set[Words] = set()  # of longer phrases
        self._blocks: list[Samples] = []
        self._now = self._last_end = self._origin = 0.0
        self._spoke = -1.0
        self._open = False

    def listen_for(self, phrases: tuple[Phrase, ...]) -> None:
        known, self._phrases = set(self._phrases), by_words(phrases)
        if known != set(self._phrases):
            self._openings = {words[:n] for words in self._phrases for n in range(1, len(words))}
            self._open = False  # speech under way is decoded again
            del self._blocks[: -10 * RUN_UP]

    def feed(self, block: Samples, voice: bool) -> list[Detection]:
        self._now += len(block) / HEARING_RATE
        self._blocks.append(block)
        if voice:
            self._spoke = self._now
        quiet = self._now - self._spoke > END_OF_SPEECH
        if not self._phrases or (quiet and not self._open):
            del self._blocks[:-RUN_UP]
            return []
        if not self._open:
            self._open = True
            self._origin = self._now - sum(map(len, self._blocks)) / HEARING_RATE
            self._transcriber.start(frozenset(self._phrases))
            for earlier in self._blocks[:-1]:
                self._transcriber.feed(earlier)
        self._transcriber.feed(block)
        if quiet:
            return self.flush()
        if len(self._blocks) % POLL:
            return []
        detections = list(self._detections(self._transcriber.so_far(), self._now - self._origin))
        if len(self._blocks) > LONGEST:
            self._open = False
            del self._blocks[: -5 * RUN_UP]
        return detections

    def flush(self) -> list[Detection]:
        words = self._transcriber.finish() if self._open else []
        detections = list(self._detections(words, float("inf")))
        self.reset()
        return detections

    def reset(self) -> None:
        self._open, self._spoke = False, -1.0
        self._blocks.clear()

    def _detections(self, words: list[Word], now: float) -> Iterator[Detection]:
        texts = tuple(word.text for word in words)
        for first, word in enumerate(words):
            if self._origin + (word.began + word.ended) / 2 < self._last_end:
                continue
            for after in range(min(len(words), first + MOST_WORDS), first, -1):
                if phrase := self._phrases.get(self._transcriber.meant(texts[first:after])):
                    if self._counts(phrase, words, first, after, now):
                        self._last_end = self._origin + words[after - 1].ended
                        yield Detection(phrase, self._origin + word.began, self._last_end)
                    break

    def _power(self, began: float, ended: float) -> float:
        blocks = self._blocks[int(began * BLOCKS_A_SECOND) : int(ended * BLOCKS_A_SECOND) + 1]
        return float(np.concatenate(blocks).var()) if blocks else 0.0

    def _counts(
        self, phrase: Phrase, words: list[Word], first: int, after: int, now: float
    ) -> bool:
        began, ended = words[first].began, words[after - 1].ended
        shortest = SHORTEST_PHONE.get(phrase.mode, USUAL_SHORTEST_PHONE)
        stands = NAME_STANDS if phrase.mode is MatchMode.NAME else OTHER_STANDS
        if now - ended < (OPENING_STANDS if phrase.words in self._openings else stands):
            return False
        if ended - began < shortest * len(likeliest(phrase.words)):
            return False
        if phrase.mode is MatchMode.NAME or (
            phrase.mode is MatchMode.COMMAND and after - first > 2
        ):
            return True
        last_end = self._last_end - self._origin
        beside = [
            word
            for word in words[:first] + words[after:]
            if began - PAUSE < word.ended
            and word.began < ended + PAUSE
            and word.ended > last_end
            and self._power(word.began, word.ended) > FAINT * self._power(began, ended)
        ]
        is_over = now > words[-1].ended + OTHER_STANDS
        if phrase.mode is MatchMode.RIVAL:  # it costs a point, so it must be most of what was said
            is_short = words[-1].ended - max(words[0].began, last_end) < ended - began + LEAD_IN
            return is_over and is_short and all(word.began < began for word in beside)
        if is_over and sum(word.ended - word.began for word in beside) < STRAY * (ended - began):
            return True
        return all(word.text in _PADDING_WORDS for word in beside) and (
            not beside or len(words) - (after - first) <= 3
        )
