"""The Vosk library: the verifier for the small English model, and all of it for any other.

A grammar is always a new recognizer, made of known words and never empty: changing one in
mid-utterance, or an empty one, ends the process.
"""

import json
import re
from collections.abc import Iterable
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from voicehost.asr.engine import PADDING, Spotter
from voicehost.asr.lexicon.cmudict import look_up, word_costs
from voicehost.asr.lexicon.pronunciations import sayable, ways_to_say
from voicehost.asr.lexicon.respelling import Respeller
from voicehost.asr.transcript_spotter import TranscriptSpotter, Word
from voicehost.audio.samples import HEARING_RATE, Samples
from voicehost.errors import UserError
from voicehost.lang.en.normalize import Words

ORDINARY_WORDS = 1000  # that compete with the wanted phrases
WEIGHT = 3  # times that a phrase is listed, which is how a grammar is weighted
STREAM_WEIGHT = 10
_GHOSTS = ("the", "a")  # a new recognizer hears these in the room's noise


class VoskEngine:
    """An `Engine` and a `Verifier`. Raises UserError if the model cannot be loaded."""

    name = "Vosk"

    def __init__(self, folder: Path) -> None:
        import vosk

        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # the library raises nothing narrower
            raise UserError(f"The model in {folder} is damaged. Install it again.") from error
        self.respeller = Respeller(self._knows)

    def can_hear(self, words: Words) -> bool:
        return sayable(words) and bool(self.respeller.phrase(words))

    def spotter(self) -> Spotter:
        return TranscriptSpotter(_Transcriber(self))

    def hears(self, words: Words, sound: Samples) -> bool:
        spellings = [" ".join(way) for way in self.respeller.phrase(words)]
        heard = self._decode(sound, spellings * WEIGHT, [words])
        return any(f" {spelling} " in heard for spelling in spellings)

    def hears_padded(self, words: Words, sound: Samples) -> bool:
        spellings = [" ".join(way) for way in self.respeller.phrase(words)]
        padded = [f"{spelling} {word}" for spelling in spellings for word in PADDING]
        heard = self._decode(sound, [*padded, *PADDING * WEIGHT], [words])
        filler = f"(?:{'|'.join((*PADDING, *_GHOSTS))}) "
        answer = f"(?:{'|'.join(map(re.escape, spellings))}) "
        return bool(spellings and re.fullmatch(f" ({filler})*({answer})+({filler})*", heard))

    def recognizer(self, listed: list[str], wanted: Iterable[Words]) -> Any:
        """Ordinary words that sound just like a wanted one are left out, or they would steal it."""
        import vosk

        taken = {way for words in wanted if len(words) == 1 for way in ways_to_say(words[0])}
        ordinary = (word for word, ways in _ordinary().items() if taken.isdisjoint(ways))
        grammar = json.dumps([*listed, *filter(self._knows, ordinary), "[unk]"])
        return vosk.KaldiRecognizer(self._model, HEARING_RATE, grammar)

    def _decode(self, sound: Samples, listed: list[str], wanted: list[Words]) -> str:
        recognizer = self.recognizer(listed, wanted)
        recognizer.AcceptWaveform(sound.tobytes())
        return f" {json.loads(recognizer.FinalResult())['text']} "

    def _knows(self, word: str) -> bool:
        return word.isascii() and bool(self._model.vosk_model_find_word(word) >= 0)


@cache
def _ordinary() -> dict[str, tuple[Words, ...]]:
    return {word: look_up(word) for word in islice(word_costs(), ORDINARY_WORDS)}


class _Transcriber:
    """Partial results carry no times, so a word is timed by when it first appeared."""

    LAG, WORD_SECONDS = 0.1, 0.35

    def __init__(self, engine: VoskEngine) -> None:
        self._engine = engine
        self._recognizer: Any = None
        self._meant: dict[Words, Words] = {}
        self._done: list[Word] = []
        self._partial: list[Word] = []
        self._fed = 0.0

    def start(self, phrases: frozenset[Words]) -> None:
        respell = self._engine.respeller.phrase
        self._meant = {way: words for words in sorted(phrases) for way in respell(words)}
        listed = [" ".join(way) for way in self._meant] * STREAM_WEIGHT
        self._recognizer = self._engine.recognizer(listed, phrases)
        self._recognizer.SetWords(True)
        self._done, self._partial, self._fed = [], [], 0.0

    def meant(self, heard: Words) -> Words:
        return self._meant.get(heard, ())

    def feed(self, block: Samples) -> None:
        self._fed += len(block) / HEARING_RATE
        if self._recognizer.AcceptWaveform(block.tobytes()):
            self._done += _words(self._recognizer.Result())
            self._partial = []

    def so_far(self) -> list[Word]:
        texts = json.loads(self._recognizer.PartialResult()).get("partial", "").split()
        ended = self._fed - self.LAG
        known = {(place, word.text): word for place, word in enumerate(self._partial)}
        self._partial = [
            known.get((place, text)) or Word(text, ended - self.WORD_SECONDS, ended)
            for place, text in enumerate(texts)
        ]
        return self._done + self._partial

    def finish(self) -> list[Word]:
        return self._done + _words(self._recognizer.FinalResult())


def _words(result: str) -> list[Word]:
    return [Word(w["word"], w["start"], w["end"]) for w in json.loads(result).get("result", [])]
