"""Moonshine in the ONNX export of Hugging Face's Optimum, searched greedily.

Its cost grows with the length of the sound, so a short answer is quick. It runs on one thread,
which leaves the other cores to the recognizer and the voice.
"""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from voicehost.audio.resample import Floats
from voicehost.audio.samples import HEARING_RATE

START, END = 1, 2  # tokens
SHORTEST = HEARING_RATE // 2  # samples; the encoder's convolutions need some length
TOKENS_A_SECOND, SPARE_TOKENS = 6.5, 4  # more than anyone says
MOST_REPEATS = 4  # of one run of tokens on end; more is the decoder in a loop
_PAST = "past_key_values"


def loop_length(tokens: Sequence[int]) -> int:
    """The length of the run that the tokens end by repeating too often, or 0."""
    for length in range(1, len(tokens) // (MOST_REPEATS + 1) + 1):
        if tokens[-length * (MOST_REPEATS + 1) :] == [*tokens[-length:]] * (MOST_REPEATS + 1):
            return length
    return 0


class Moonshine:
    def __init__(self, folder: Path) -> None:
        numbers = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
        self._pieces = [
            bytes.fromhex(piece[3:5]) if piece.startswith("<0x") else piece.encode()
            for piece in sorted(numbers, key=numbers.get)
        ]
        self._encoder = _session(folder / "encoder_model_quantized.onnx")
        self._decoder = _session(folder / "decoder_model_merged_quantized.onnx")
        self._outputs = [each.name for each in self._decoder.get_outputs()]
        self._no_past = {
            each.name: np.zeros((1, each.shape[1], 0, each.shape[3]), np.float32)
            for each in self._decoder.get_inputs()
            if each.name.startswith(_PAST)
        }

    def transcribe(self, sound: Floats) -> str:
        most = round(TOKENS_A_SECOND * len(sound) / HEARING_RATE) + SPARE_TOKENS
        tokens = self._search(np.pad(sound, (0, max(0, SHORTEST - len(sound)))), most)
        text = b"".join(self._pieces[t] for t in tokens if END < t < len(self._pieces))
        return text.decode(errors="ignore").replace("\u2581", " ").strip()

    def _search(self, sound: Floats, most: int) -> list[int]:
        """Up to `most` tokens, without START and END. A loop is cut to one turn."""
        encoded = self._encoder.run(None, {"input_values": sound[None]})
        inputs: dict[str, Any] = self._no_past | {"encoder_hidden_states": encoded[0]}
        tokens: list[int] = []
        for step in range(most):
            inputs["input_ids"] = np.array([tokens[-1:] or [START]], np.int64)
            inputs["use_cache_branch"] = np.array([step > 0])
            outputs = dict(zip(self._outputs, self._decoder.run(None, inputs), strict=True))
            if (token := int(outputs["logits"][0, -1].argmax())) == END:
                break
            tokens.append(token)
            if length := loop_length(tokens):
                return tokens[: -length * MOST_REPEATS]
            for name in self._no_past:
                if step == 0 or ".decoder." in name:  # the encoder's keys come only once
                    inputs[name] = outputs[name.replace(_PAST, "present")]
        return tokens


def _session(path: Path) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # gives memory back
    return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
