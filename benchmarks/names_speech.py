"""Synthetic speech for the names benchmark. Each clip is made once and kept under .cache/."""

import hashlib
import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicehost.audio.samples import HEARING_RATE, PLAYING_RATE, Samples, Sound
from voicehost.tts.chunking import phrases
from voicehost.tts.piper_voices import REPOSITORY
from voicehost.tts.synthesizer import Synthesizer

CACHE = Path(__file__).resolve().parent.parent / ".cache" / "names"
PLAYERS = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
HOST = "host"
PEAK = 0.3


def _spoken(text: str) -> str:
    """As the host gives it to an engine, so that all voices say a name as the host means to."""
    return " ".join(phrases(text))


def _piper(voice: str) -> Callable[[str], Sound]:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    def fetched(ending: str) -> Path:
        name = f"en/{voice.replace('-', '/')}/{voice}{ending}"
        if not (CACHE / name).exists():
            hf_hub_download(REPOSITORY, name, local_dir=CACHE, token=False)
        return CACHE / name

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    speaker = PiperVoice(
        config=PiperConfig.from_dict(json.loads(fetched(".onnx.json").read_bytes())),
        session=onnxruntime.InferenceSession(fetched(".onnx"), options),
    )

    def speak(text: str) -> Sound:
        chunks = speaker.synthesize(f"{_spoken(text)}.", SynthesisConfig(noise_w_scale=0.0))
        return np.concatenate([chunk.audio_float_array for chunk in chunks])

    return speak


def _in_hosts_voice(texts: Sequence[str]) -> Iterator[Sound]:
    with closing(Synthesizer("pyttsx3")) as voice:
        for text in texts:
            if (sound := voice.render(text).result()) is None:
                raise SystemExit(voice.warning or f'The host could not say "{text}".')
            yield sound


def _trimmed(sound: Sound) -> Sound:
    heard = soxr.resample(sound, PLAYING_RATE, HEARING_RATE)
    heard *= PEAK / np.abs(heard).max()
    loud = np.flatnonzero(np.abs(heard) > PEAK / 100)
    return np.asarray(heard[loud[0] : loud[-1] + 1], np.float32)


def _path(text: str, voice: str) -> Path:
    return CACHE / voice / f"{hashlib.sha256(_spoken(text).encode()).hexdigest()[:16]}.wav"


def synthesise(texts: Sequence[str], voice: str) -> None:
    """Make the clips that are not in the cache yet."""
    missing = [text for text in dict.fromkeys(texts) if not _path(text, voice).exists()]
    if not missing:
        return
    (CACHE / voice).mkdir(parents=True, exist_ok=True)
    sounds = _in_hosts_voice(missing) if voice == HOST else map(_piper(voice), missing)
    for text, sound in zip(missing, sounds, strict=True):
        partial = _path(text, voice).with_suffix(f".{os.getpid()}.wav")
        soundfile.write(partial, _trimmed(sound), HEARING_RATE, "PCM_16")
        partial.replace(_path(text, voice))


def clip(text: str, voice: str) -> Samples:
    return np.asarray(soundfile.read(_path(text, voice), dtype="int16")[0])
