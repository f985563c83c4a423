"""Piper, the optional neural voice. Runs in the child."""

import ctypes
import io
import json
import os
import sys
import threading
import wave
from contextlib import suppress
from pathlib import Path
from typing import Any

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig


def _give_back_memory() -> None:
    """glibc keeps what a run has freed."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


def _new_run() -> Any:
    """The arena halves what a run takes, by reusing it, and is emptied when the run ends."""
    run = onnxruntime.RunOptions()
    run.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
    return run


class _Session:
    """An ONNX session whose run can be stopped, so that a line rendered ahead delays no other."""

    def __init__(self, model: str) -> None:
        options = onnxruntime.SessionOptions()
        options.enable_mem_pattern = False  # no two lines have the same shape
        # Weights in the arena would keep it from shrinking.
        options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
        options.intra_op_num_threads = min(4, os.cpu_count() or 1)
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self.running = _new_run()

    def run(self, outputs: Any, inputs: Any) -> Any:
        return self._session.run(outputs, inputs, self.running)


class PiperEngine:
    def __init__(self, model: str) -> None:
        config = json.loads(Path(f"{model}.json").read_text(encoding="utf-8"))
        self._session = _Session(model)
        self._voice = PiperVoice(config=PiperConfig.from_dict(config), session=self._session)
        self.speak("Hello.", 1.0, threading.Event())  # the first run is the slow one

    def speak(self, text: str, speed: float, unwanted: threading.Event) -> bytes:
        self._session.running = _new_run()
        if unwanted.is_set():
            return b""
        # With no noise in the lengths of its sounds, a phrase always takes the same time.
        mode = SynthesisConfig(length_scale=1 / speed, noise_w_scale=0.0)
        try:
            chunks = [chunk.audio_int16_bytes for chunk in self._voice.synthesize(text, mode)]
        except Exception:
            if unwanted.is_set():
                return b""
            raise
        finally:
            _give_back_memory()
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setparams((1, 2, self._voice.config.sample_rate, 0, "NONE", ""))
            wav.writeframes(b"".join(chunks))
        return file.getvalue()

    def interrupt(self) -> None:
        self._session.running.terminate = True
