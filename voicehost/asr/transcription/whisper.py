"""Whisper on PyTorch, which the `whisper` extra installs.

It always encodes 30 seconds, however short the answer, so it needs several cores to keep up.
"""

from pathlib import Path
from typing import Any

from voicehost.audio.resample import Floats
from voicehost.audio.samples import HEARING_RATE

TOKENS_A_SECOND, SPARE_TOKENS = 6.5, 8  # more than anyone says, and an end to a decoder in a loop


class Whisper:
    def __init__(self, folder: Path) -> None:
        from transformers import WhisperForConditionalGeneration, WhisperProcessor

        self._processor: Any = WhisperProcessor.from_pretrained(folder, local_files_only=True)
        self._model: Any = WhisperForConditionalGeneration.from_pretrained(
            folder, local_files_only=True
        )

    def transcribe(self, sound: Floats) -> str:
        tokens = self._model.generate(
            **self._processor(sound, sampling_rate=HEARING_RATE, return_tensors="pt"),
            language="en",
            task="transcribe",
            max_new_tokens=round(TOKENS_A_SECOND * len(sound) / HEARING_RATE) + SPARE_TOKENS,
        )
        return str(self._processor.decode(tokens[0], skip_special_tokens=True)).strip()
