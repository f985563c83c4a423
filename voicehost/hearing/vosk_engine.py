"""A Vosk model, run by the Vosk library."""

import json
from pathlib import Path
from typing import Any

from voicehost.audio.samples import HEARING_RATE, Samples
from voicehost.dialogue.readings import Words
from voicehost.errors import Trouble
from voicehost.hearing.spotting import Spotter
from voicehost.hearing.transcripts import TranscriptSpotter, Word


class VoskEngine:
    name = "Vosk"

    def __init__(self, folder: Path) -> None:
        import vosk

        vosk.SetLogLevel(-2)
        try:
            self.model = vosk.Model(str(folder))
        except Exception as error:  # the library raises nothing narrower
            raise Trouble(f"The model in {folder} is damaged. Install it again.") from error

    def can_hear(self, words: Words) -> bool:
        return all(self.model.vosk_model_find_word(word) >= 0 for word in words)

    def spotter(self) -> Spotter:
        return TranscriptSpotter(_Transcriber(self))


class _Transcriber:
    def __init__(self, engine: VoskEngine) -> None:
        self._model = engine.model
        self._recogniser: Any = None
        self._done: list[Word] = []

    def start(self, phrases: frozenset[Words], fillers: Words) -> None:
        import vosk

        grammar = [*sorted(map(" ".join, phrases)) * 10, *fillers, "[unk]"]
        self._recogniser = vosk.KaldiRecognizer(self._model, HEARING_RATE, json.dumps(grammar))
        self._recogniser.SetWords(True)
        self._done = []

    def feed(self, block: Samples) -> None:
        if self._recogniser.AcceptWaveform(block.tobytes()):
            self._done += _words(self._recogniser.Result())

    def so_far(self) -> list[Word]:
        return self._done

    def finish(self) -> list[Word]:
        return self._done + _words(self._recogniser.FinalResult())


def _words(result: str) -> list[Word]:
    return [Word(w["word"], w["start"], w["end"]) for w in json.loads(result).get("result", [])]
