"""A coarse spectrum for each 20 ms: enough to follow syllables, and cheap."""

from functools import cache

import numpy as np

from voicehost.audio.resample import Floats

EDGES = (150, 350, 600, 900, 1300, 1800, 2500, 3500, 5000)  # hertz
BANDS = len(EDGES) - 1
_BINS = np.array(EDGES) // 50  # a frame of 20 ms has a bin for each 50 Hz, at any rate


@cache
def _window(length: int) -> Floats:
    window = np.hanning(length)
    return np.asarray(window * np.sqrt(2 / (length * np.sum(window**2))), np.float32)


def band_powers(frames: Floats) -> Floats:
    """The mean square in each band. The last axis is one frame, of 20 ms."""
    power = np.abs(np.fft.rfft(frames * _window(frames.shape[-1]))) ** 2
    return np.asarray(np.add.reduceat(power, _BINS, axis=-1)[..., :-1], np.float32)
