"""Synthetic speech for fixtures and benchmarks, from Kokoro-82M (Apache-2.0), Piper or Flite.

Needs the `fixtures` extra, and npm the first time: the voices come from the makers' own package.
Every utterance is kept under .cache/, so asking for it again costs nothing and loads no model.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr
from huggingface_hub import hf_hub_download

from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples

CACHE = Path(__file__).resolve().parent.parent / ".cache" / "kokoro"
MODEL_RATE = 24_000
VOICES_VERSION = "1.2.1"
PEAK = 0.5
QUIET = 200  # of 32,768
PAUSE = re.compile(r"\.{5,}")  # quiet blocks
LEAD_INS = ("I know the answer now", "Here is the one I mean", "We all knew the answer")
MARGIN = HEARING_RATE // 20  # left on each side of the speech, so that no consonant is clipped


def synthesise(text: str, voice: str, speed: float = 1.0) -> Samples:
    """`text` at 16 kHz, trimmed and levelled.

    A voice's name tells its kind: `af_heart` is American and female, `bm_george` British and male.
    `af_kore+am_echo` is a blend. One with a hyphen, such as `en_US-john-medium`, is Piper's, and
    one of three letters, such as `slt`, needs the program `flite`.
    """
    key = hashlib.sha256(f"{text}\n{speed}".encode()).hexdigest()[:20]
    path = CACHE / voice / f"{key}.flac"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(f".{os.getpid()}.part")
        soundfile.write(unfinished, _speak(text, voice, speed), HEARING_RATE, format="FLAC")
        unfinished.replace(path)
    return soundfile.read(path, dtype="int16")[0]


def synthesise_short(text: str, voice: str) -> Samples:
    """For a word or two. Given those alone, Kokoro wraps them in vowels ("skip" comes out as
    "skipper"), so they are spoken after a sentence, which is then cut off at its pause.
    """
    for lead_in in LEAD_INS:
        sound = synthesise(f"{lead_in}... {text}", voice)
        frames = sound[: len(sound) // BLOCK * BLOCK].reshape(-1, BLOCK)
        quiet = "".join("." if level < QUIET else "#" for level in frames.std(axis=1))
        if pause := PAUSE.search(quiet, HEARING_RATE // BLOCK):  # after the first second
            words = sound[pause.end() * BLOCK - MARGIN * 3 // 2 :]
            return (words * (PEAK * 32_767 / np.abs(words).max())).astype(np.int16)
    raise ValueError(f"{voice} made no pause before {text!r}")


def maker(voice: str) -> str:
    return "Piper" if "-" in voice else "Kokoro" if "_" in voice else "Flite"


def _speak(text: str, voice: str, speed: float) -> np.ndarray:
    makers = {"Piper": _piper_speech, "Kokoro": _kokoro_speech, "Flite": _flite_speech}
    sound = makers[maker(voice)](text, voice, speed)
    sound *= PEAK / np.abs(sound).max()
    audible = np.flatnonzero(np.abs(sound) > PEAK / 100)
    return sound[max(0, audible[0] - MARGIN) : audible[-1] + MARGIN]


def _kokoro_speech(text: str, voice: str, speed: float) -> np.ndarray:
    session, tokenizer = _kokoro()
    phonemes = tokenizer.phonemize(text, "en-gb" if voice.startswith("b") else "en-us")
    tokens = tokenizer.tokenize(phonemes)
    inputs = {
        "input_ids": np.array([[0, *tokens, 0]], dtype=np.int64),
        "style": np.mean([_styles(one)[len(tokens)] for one in voice.split("+")], axis=0)[None],
        "speed": np.array([speed], dtype=np.float32),
    }
    return soxr.resample(session.run(None, inputs)[0].ravel(), MODEL_RATE, HEARING_RATE)


def _piper_speech(text: str, voice: str, speed: float) -> np.ndarray:
    speaker = _piper(voice)
    from piper import SynthesisConfig

    chunks = speaker.synthesize(text, SynthesisConfig(length_scale=1 / speed))
    sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return soxr.resample(sound, speaker.config.sample_rate, HEARING_RATE)


def _flite_speech(text: str, voice: str, speed: float) -> np.ndarray:
    pace = ("--setf", f"duration_stretch={1 / speed}")
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        subprocess.run(["flite", "-voice", voice, *pace, "-t", text, "-o", file.name], check=True)
        return soxr.resample(*soundfile.read(file.name), HEARING_RATE)


def _session(model: str):
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options)


@cache
def _kokoro():
    session = _session(hf_hub_download("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx"))
    from kokoro_onnx.tokenizer import Tokenizer

    return session, Tokenizer()


@cache
def _piper(voice: str):
    model = f"en/{voice.replace('-', '/')}/{voice}.onnx"
    session = _session(hf_hub_download("rhasspy/piper-voices", model))
    from piper import PiperConfig, PiperVoice

    config = Path(hf_hub_download("rhasspy/piper-voices", f"{model}.json")).read_text("utf-8")
    return PiperVoice(session, PiperConfig.from_dict(json.loads(config)))


@cache
def _styles(voice: str) -> np.ndarray:
    """One row for each length of utterance, in tokens."""
    package = CACHE / f"kokoro-js-{VOICES_VERSION}.tgz"
    if not package.exists():
        npm = shutil.which("npm") or "npm"
        subprocess.run([npm, "pack", "-s", f"kokoro-js@{VOICES_VERSION}"], cwd=CACHE, check=True)
    with tarfile.open(package) as archive:
        rows = archive.extractfile(f"package/voices/{voice}.bin").read()
    return np.frombuffer(rows, dtype=np.float32).reshape(-1, 256)
