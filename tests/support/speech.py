"""The synthetic clips of audio_fixtures/, found by their words, and scenes made of them."""

from functools import cache

import numpy as np
import soundfile

from audio_fixtures.phrases import FOLDER, VOICES, listed_clips, slug
from voicehost.audio.samples import HEARING_RATE

DECK = FOLDER / "say-my-name.csv"
PLAYERS = tuple(VOICES)
NOISE_FLOOR = 12  # of 32,768: a live microphone never gives pure zeros, and the host knows it


@cache
def clips(kind=None):
    """Every clip, or those under one heading of phrases.txt."""
    return tuple(each for each in listed_clips() if kind in (None, each.kind))


def voices(words):
    """The players who say these words."""
    return tuple(each.player for each in clips() if slug(each.text) == slug(words))


def clip_path(words, voice=None):
    """Case and punctuation do not matter. `voice` is a player; by default, the first listed."""
    for each in clips():
        if slug(each.text) == slug(words) and voice in (None, each.player):
            return each.path
    raise LookupError(
        f"No clip of {voice or 'anyone'} saying {words!r}: add it to audio_fixtures/phrases.txt "
        "and run `python -m audio_fixtures.make`."
    )


def clip(words, voice=None):
    return soundfile.read(clip_path(words, voice), dtype="int16")[0]


def silence(seconds):
    """A quiet room, the same every time."""
    noise = np.random.default_rng(0).normal(0, NOISE_FLOOR, round(seconds * HEARING_RATE))
    return noise.round().astype(np.int16)


def scene(*parts):
    """One after another: words for a clip, a number for seconds of silence, or samples."""
    return np.concatenate([_samples(part) for part in parts])


def _samples(part):
    if isinstance(part, str):
        return clip(part)
    return part if isinstance(part, np.ndarray) else silence(part)


def write(path, samples):
    soundfile.write(path, samples, HEARING_RATE, subtype="PCM_16")
    return path
