"""What was sent to the loudspeaker, readable between samples, as two clocks that drift require."""

from collections import deque
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicehost.audio.resample import Floats
from voicehost.audio.samples import HEARING_RATE, PLAYING_RATE, Sound

REACH = 24  # samples on either side of a position that its value is made from
PHASES = 1024  # steps between two samples: the error is 60 dB down at 4 kHz
BANDWIDTH = 0.94  # of the band that the microphone carries
MOST_PIECES = 400  # of played sound that wait for a microphone that has stopped


@cache
def _kernels(cutoff: float) -> Floats:
    offsets = np.arange(1 - REACH, REACH + 1) - np.arange(PHASES + 1)[:, None] / PHASES
    window = np.i0(6.5 * np.sqrt(1 - (offsets / REACH) ** 2)) / np.i0(6.5)
    return np.asarray(cutoff * np.sinc(cutoff * offsets) * window, np.float32)


def _interpolate(samples: Floats, positions: NDArray[np.float64], cutoff: float) -> Floats:
    """Windowed-sinc values at `positions`, each at least REACH from both ends of `samples`."""
    whole = positions.astype(int)
    kernels = _kernels(cutoff)[np.rint((positions - whole) * PHASES).astype(int)]
    around = sliding_window_view(samples, 2 * REACH)[whole + 1 - REACH]
    return np.asarray(np.einsum("ij,ij->i", around, kernels))


class History:
    """The last `length` samples of a signal, numbered from its start. Outside them it is silent."""

    def __init__(self, length: int) -> None:
        self.end = 0  # the number of the next sample
        self._length = self._filled = length
        self._store = np.zeros(2 * length, np.float32)  # with room to append without moving

    @property
    def _samples(self) -> Floats:
        return self._store[self._filled - self._length : self._filled]

    def append(self, samples: Floats) -> None:
        self.end += len(samples)
        samples = samples[-self._length :]
        if self._filled + len(samples) > len(self._store):
            self._store[: self._length], self._filled = self._samples, self._length
        self._store[self._filled : self._filled + len(samples)] = samples
        self._filled += len(samples)

    def last(self, count: int) -> Floats:
        """A view, good until the next `append`."""
        return self._samples[-count:]

    def between(self, start: int, stop: int) -> Floats:
        first = self.end - len(self._samples)
        found = np.zeros(stop - start, np.float32)
        low, high = max(start, first), min(stop, self.end)
        if low < high:
            found[low - start : high - start] = self._samples[low - first : high - first]
        return found

    def resampled(self, stop: float, step: float, count: int) -> Floats:
        """`count` values, `step` samples apart, such that the next would lie at `stop`."""
        positions = stop - step * np.arange(count, 0, -1)
        start = int(np.floor(positions[0])) - REACH
        samples = self.between(start, int(np.ceil(stop)) + REACH + 1)
        if not samples.any():
            return np.zeros(count, np.float32)
        return _interpolate(samples, positions - start, BANDWIDTH)


class ReferenceTap:
    """Carries played sound from the loudspeaker's thread to the microphone's, at HEARING_RATE.

    soxr's stream would hold back up to 40 ms, and a prompt loudspeaker's echo would then arrive
    before its reference. This holds back 1 ms.
    """

    def __init__(self) -> None:
        self._pieces: deque[Sound] = deque(maxlen=MOST_PIECES)
        self._held = np.zeros(2 * REACH, np.float32)
        self._position = float(REACH)

    def played(self, sound: Sound) -> None:
        """Every sample that the loudspeaker's stream takes, silence included."""
        self._pieces.append(sound)

    def take(self) -> Floats:
        """What has been played since the last call."""
        pieces = [self._pieces.popleft() for _ in range(len(self._pieces))]
        held, step = np.concatenate([self._held, *pieces]), PLAYING_RATE / HEARING_RATE
        count = max(0, int((len(held) - REACH - 1 - self._position) / step))
        taken = np.zeros(count, np.float32)
        if count and held.any():
            taken = _interpolate(held, self._position + step * np.arange(count), BANDWIDTH / step)
        spent = int(self._position + step * count) - REACH
        self._held, self._position = held[spent:], self._position + step * count - spent
        return taken
