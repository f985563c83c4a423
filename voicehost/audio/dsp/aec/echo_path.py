"""The way from loudspeaker to microphone, as a partitioned-block frequency-domain Kalman filter.

A Kalman filter needs no double-talk detector: whatever it cannot explain raises its estimate of
the noise, and so slows its learning, in just the bins where a player is speaking.
"""

import numpy as np
from numpy.typing import NDArray

from voicehost.audio.resample import Floats
from voicehost.audio.samples import BLOCK

Spectra = NDArray[np.complex64]

PARTITIONS = 27  # of one block each: 540 ms of the room's ringing
BINS = BLOCK + 1
DIRECT = 1.0  # the prior power of the first partition, as a share of the whole path's
RINGING = 0.1  # and of the second
DECAY = 0.7  # from each to the next: a reverberation time of 0.75 s
WANDER = 2e-5  # the share of the path's power by which it may change in a block
TREND, TREND_MEMORY = 0.05, 0.9  # weights that keep moving one way are less sure than they seemed
NOISE_MEMORY = 0.5
CREDIT = 0.25  # theory gives 0.5, but one block of speech says much the same as the last
TURNS = 4  # blocks in which each later partition is cut back to its length once
_LEAKAGE = np.array([0.25, 0.5, 0.25], np.float32)  # between neighbouring bins
_PRIOR = np.append(DIRECT, RINGING * DECAY ** np.arange(PARTITIONS - 1))[:, None]


def power(spectra: Spectra) -> Floats:
    return np.asarray(np.abs(spectra) ** 2)


def spectra_of(frames: Floats) -> Spectra:
    """Of frames of two blocks. Unless it is asked to scale, NumPy works in double precision."""
    return np.asarray(np.fft.rfft(frames, norm="forward") * (2 * BLOCK), np.complex64)


def block_spectra(blocks: Floats) -> Spectra:
    """Of blocks along the last axis, each behind a block of zeros, as overlap-save needs."""
    padded = np.concatenate([np.zeros_like(blocks), blocks], axis=-1)
    return spectra_of(padded)


class EchoPath:
    """Inputs are spectra of two blocks each, one for each partition, the newest first."""

    def __init__(self, gain: float) -> None:
        """`gain` is a rough ratio of the echo's power to the reference's."""
        self._weights = np.zeros((PARTITIONS, BINS), np.complex64)
        self._variance = np.asarray(gain * _PRIOR * np.ones(BINS), np.float32)
        self._noise = np.zeros(BINS, np.float32)
        self._trend = np.zeros_like(self._weights)
        self._unlearnt, self._expected = np.zeros_like(self._variance), self._noise
        self._turn = 0

    @property
    def response(self) -> Floats:
        """The impulse response."""
        return np.asarray(np.fft.irfft(self._weights)[:, :BLOCK].ravel(), np.float32)

    def filter(self, inputs: Spectra) -> Spectra:
        """The second half of the result's inverse transform is the output block."""
        return np.asarray((inputs * self._weights).sum(axis=-2))

    def expect(self, inputs: Spectra, error: Spectra) -> Floats:
        """The power to expect in each bin of this block's error. Call it once, before `adapt`."""
        self._unlearnt = self._variance * power(inputs)
        self._noise = NOISE_MEMORY * self._noise + (1 - NOISE_MEMORY) * power(error)
        unlearnt = self._unlearnt.sum(axis=0)
        unlearnt = np.maximum(unlearnt, np.convolve(unlearnt, _LEAKAGE, "same"))
        self._expected = unlearnt / 2 + self._noise + 1e-12
        return np.asarray(self._expected)

    def adapt(self, inputs: Spectra, error: Spectra) -> None:
        step = 0.5 / self._expected
        change = self._variance * inputs.conj() * (error * step)
        self._weights += change
        self._turn = (self._turn + 1) % TURNS
        due = [0, *range(1 + self._turn, PARTITIONS, TURNS)]
        taps = np.fft.irfft(self._weights[due], norm="ortho")
        taps[:, BLOCK:] = 0
        self._weights[due] = np.fft.rfft(taps, norm="ortho")
        self._trend = TREND_MEMORY * self._trend + change
        self._variance *= 1 - self._unlearnt * (CREDIT * step)
        self._variance += WANDER * power(self._weights) + TREND * power(self._trend)

    def doubt(self, share: float) -> None:
        """The path has changed by about this share of its power: learn quickly again."""
        whole = power(self._weights).sum(axis=0)
        self._variance = np.maximum(self._variance, share * _PRIOR * whole, dtype=np.float32)
