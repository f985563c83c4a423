"""Spotting phrases in the running transcript of a recogniser."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from voicehost.audio.samples import HEARING_RATE, Samples
from voicehost.dialogue.readings import Words
from voicehost.dialogue.wanted import Manner
from voicehost.hearing.dictionary import word_costs, look_up
from voicehost.hearing.pronunciations import ways_to_say
from voicehost.hearing.spotting import Phrase, Spot


@dataclass(frozen=True)
class Word:
    text: str
    began: float
    ended: float


class Transcriber(Protocol):
    def start(self, phrases: frozenset[Words], fillers: Words) -> None: ...

    def feed(self, block: Samples) -> None: ...

    def so_far(self) -> list[Word]: ...

    def finish(self) -> list[Word]: ...


class TranscriptSpotter:
    def __init__(self, transcriber: Transcriber) -> None:
        self._transcriber = transcriber
        self._phrases: dict[Words, Phrase] = {}
        self._fillers: Words = ()
        self._blocks: list[Samples] = []
        self._now = self._ruled = self._origin = self._spoke = 0.0
        self._open = False

    def listen_for(self, phrases: tuple[Phrase, ...]) -> None:
        known = set(self._phrases)
        self._phrases = {phrase.words: phrase for phrase in reversed(phrases)}
        if known != set(self._phrases):
            taken = {way for words in self._phrases for word in words for way in ways_to_say(word)}
            common = list(word_costs())[:300]
            self._fillers = tuple(word for word in common if taken.isdisjoint(look_up(word)))
            self._open = False

    def feed(self, block: Samples, voice: bool) -> list[Spot]:
        self._now += len(block) / HEARING_RATE
        self._blocks.append(block)
        if voice:
            self._spoke = self._now
        quiet = self._now - self._spoke > 0.3 or not self._spoke
        if not self._phrases or (quiet and not self._open):
            del self._blocks[:-20]
            return []
        if not self._open:
            self._open = True
            self._origin = self._now - sum(map(len, self._blocks)) / HEARING_RATE
            self._transcriber.start(frozenset(self._phrases), self._fillers)
            for earlier in self._blocks[:-1]:
                self._transcriber.feed(earlier)
        self._transcriber.feed(block)
        if quiet or len(self._blocks) > 1000:
            return self.flush()
        if len(self._blocks) % 5:
            return []
        return list(self._spots(self._transcriber.so_far(), self._now - 0.45))

    def flush(self) -> list[Spot]:
        words = self._transcriber.finish() if self._open else []
        self.reset()
        return list(self._spots(words, float("inf")))

    def reset(self) -> None:
        self._open = False
        self._blocks.clear()

    def _spots(self, words: list[Word], settled: float) -> Iterator[Spot]:
        for first in range(len(words)):
            for last in reversed(range(first, min(len(words), first + 12))):
                phrase = self._phrases.get(tuple(word.text for word in words[first : last + 1]))
                began, ended = self._origin + words[first].began, self._origin + words[last].ended
                if not phrase or (began + ended) / 2 < self._ruled or ended > settled:
                    continue
                alone = last - first + 2 >= len(words) and settled > self._now
                if alone or phrase.manner in (Manner.NAME, Manner.COMMAND):
                    self._ruled = ended
                    yield Spot(phrase, began, ended)
