"""What every transcriber does, and which one opens a model."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Protocol

from voicehost.asr.transcription.moonshine import Moonshine
from voicehost.asr.transcription.vosk_dictation import VoskDictation
from voicehost.asr.transcription.whisper import Whisper
from voicehost.audio.resample import Floats


class Transcriber(Protocol):
    def transcribe(self, sound: Floats) -> str:
        """One utterance at HEARING_RATE. Empty where it holds no words."""


class Family(StrEnum):
    MOONSHINE = "moonshine"
    WHISPER = "whisper"
    VOSK = "vosk"


@dataclass(frozen=True)
class Model:
    family: Family
    folder: Path

    def open(self) -> Transcriber:
        """A damaged model can end the process, so the host calls this only in a child."""
        match self.family:
            case Family.MOONSHINE:
                return Moonshine(self.folder)
            case Family.WHISPER:
                return Whisper(self.folder)
            case Family.VOSK:
                return VoskDictation(self.folder)
