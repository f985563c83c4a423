"""Vosk with its whole vocabulary. It needs no download, and gets many more words wrong."""

import json
from pathlib import Path

from voicehost.audio.resample import Floats, to_samples
from voicehost.audio.samples import HEARING_RATE


class VoskDictation:
    def __init__(self, folder: Path) -> None:
        import vosk

        vosk.SetLogLevel(-2)
        self._recognizer = vosk.KaldiRecognizer(vosk.Model(str(folder)), HEARING_RATE)

    def transcribe(self, sound: Floats) -> str:
        self._recognizer.AcceptWaveform(to_samples(sound).tobytes())
        return str(json.loads(self._recognizer.FinalResult())["text"])
