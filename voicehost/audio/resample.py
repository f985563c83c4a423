"""Conversion between sample rates and formats. Sound that needs none passes through exactly."""

import numpy as np
import soxr
from numpy.typing import NDArray

from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples

Floats = NDArray[np.float32]


def to_floats(samples: NDArray[np.int16]) -> Floats:
    return samples.astype(np.float32) / np.float32(32768)


def to_samples(floats: Floats) -> Samples:
    return np.clip(np.rint(floats * 32768), -32768, 32767).astype(np.int16)


def resample(floats: Floats, rate: float, new_rate: float) -> Floats:
    if rate == new_rate or not len(floats):
        return floats
    return np.asarray(soxr.resample(floats, rate, new_rate), np.float32)


class Resampler:
    """For sound that comes in pieces."""

    def __init__(self, rate: float, new_rate: float) -> None:
        self._stream = None if rate == new_rate else soxr.ResampleStream(rate, new_rate, 1)

    def feed(self, floats: Floats, last: bool = False) -> Floats:
        if self._stream is None:
            return floats
        return np.asarray(self._stream.resample_chunk(floats, last=last), np.float32)


class BlockSplitter:
    """Turns frames of any rate, width and length into the blocks that the host hears."""

    def __init__(self, rate: float) -> None:
        self._resampler = Resampler(rate, HEARING_RATE)
        self._held = np.zeros(0, np.int16)

    def feed(self, frames: Floats) -> list[Samples]:
        """`frames` has a column for each channel."""
        return self._cut(self._resampler.feed(mono(frames)))

    def finish(self) -> list[Samples]:
        """What is left, filled up with silence to a whole block."""
        blocks = self._cut(self._resampler.feed(np.zeros(0, np.float32), last=True))
        return blocks + self._cut(np.zeros(-len(self._held) % BLOCK, np.float32))

    def _cut(self, floats: Floats) -> list[Samples]:
        held = np.concatenate([self._held, to_samples(floats)])
        whole = len(held) - len(held) % BLOCK
        self._held = held[whole:]
        return [held[start : start + BLOCK] for start in range(0, whole, BLOCK)]


def mono(frames: Floats) -> Floats:
    """The mean of the channels. A file of floats can hold any number, and NaN too."""
    sane = np.clip(np.nan_to_num(frames), -1, 1)
    return np.asarray(sane.mean(axis=1), np.float32)
