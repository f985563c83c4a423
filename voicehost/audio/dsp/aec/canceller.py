"""Estimates the echo in each block of the microphone, once it is told roughly where the echo is."""

import numpy as np

from voicehost.audio.dsp.aec.echo_path import BINS, PARTITIONS, EchoPath, block_spectra, spectra_of
from voicehost.audio.dsp.aec.loudspeaker import SHAPES, LoudspeakerModel, shapes
from voicehost.audio.dsp.aec.reference import History
from voicehost.audio.resample import Floats
from voicehost.audio.samples import BLOCK

LEAD = 120  # taps before the loudest arrival, for earlier ones and for the converters' ringing
EMPHASIS = 0.9  # it learns on flattened sound, where loud low bins do not leak into weak high ones
_DE_EMPHASIS = np.asarray(EMPHASIS ** np.arange(96), np.float32)
_SLOPE = np.asarray(1j * np.linspace(0, np.pi, BINS), np.complex64)


def emphasised(signal: Floats) -> Floats:
    """One sample shorter, along the last axis."""
    return np.asarray(signal[..., 1:] - EMPHASIS * signal[..., :-1], np.float32)


class Canceller:
    def __init__(self, reference: History, heard_to: float, gain: float) -> None:
        """The microphone has so far heard `reference` up to `heard_to`, with about this `gain`."""
        self._reference = reference
        self._path = EchoPath(gain)
        self._loudspeaker = LoudspeakerModel(heard_to + LEAD)
        self._inputs = np.zeros((SHAPES, PARTITIONS, BINS), np.complex64)
        self._stale = PARTITIONS  # how many are to be read from the reference in the next block
        self._silent = 0  # blocks for which the reference has been
        self._before = np.zeros(len(_DE_EMPHASIS) - 1, np.float32)

    @property
    def drift(self) -> float:
        """How much faster the loudspeaker's clock runs than the microphone's: 50 ppm is 5e-5."""
        return self._loudspeaker.drift

    @property
    def heard_to(self) -> float:
        """The place in the reference whose echo is arriving now."""
        return self._loudspeaker.position - LEAD

    def estimate(self, microphone: Floats) -> Floats:
        """The echo in the next block, which comes with the one sample before it. Learns from it."""
        loudspeaker = self._loudspeaker
        loudspeaker.advance()
        if not self._read_reference():
            return np.zeros(BLOCK, np.float32)
        shaped = self._path.filter(self._inputs)
        whole = loudspeaker.weights @ shaped
        effects = np.fft.irfft(np.vstack([whole * _SLOPE, shaped]))[:, BLOCK:]
        echo = loudspeaker.weights @ effects[1:]
        spectra = block_spectra(np.vstack([emphasised(microphone) - echo, effects]))
        inputs = (loudspeaker.weights @ self._inputs.reshape(SHAPES, -1)).reshape(PARTITIONS, BINS)
        error, variance = spectra[0], self._path.expect(inputs, spectra[0])
        change = loudspeaker.correct(spectra[1:], error, variance)
        self._path.adapt(inputs, error - change @ spectra[1:])
        if abs(change[0]) > 0.1:
            self._stale = PARTITIONS
        flat = np.concatenate([self._before, echo + change @ effects])
        self._before = flat[BLOCK:]
        return np.asarray(np.convolve(flat, _DE_EMPHASIS, "valid"), np.float32)

    def skip(self) -> None:
        """Lets a block go by."""
        self._loudspeaker.advance()
        self._stale = PARTITIONS

    def predict(self, count: int) -> Floats:
        """The echo of the reference's last `count` samples, each at the place of its cause."""
        response = self._path.response
        size = 1 << (count + len(response)).bit_length()
        played = self._reference.last(count + len(response))
        echo = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(response, size))
        start = len(response) + LEAD
        return np.asarray(echo[start : start + count] * self._loudspeaker.weights[0], np.float32)

    def jump(self, heard_to: float, louder: float) -> None:
        """The same path, at another delay and `louder` times the amplitude."""
        self._loudspeaker.jump(heard_to + LEAD)
        self._loudspeaker.weights *= louder
        self._stale = PARTITIONS

    def relearn(self, share: float) -> None:
        """The path has changed by about this share of its power."""
        self._path.doubt(share)

    def _read_reference(self) -> bool:
        """Moves the partitions on by a block. False where all of them are silent."""
        count, self._stale = self._stale, 1
        position, step = self._loudspeaker.position, 1 + self.drift
        played = self._reference.resampled(position, step, (count + 1) * BLOCK + 1)
        self._silent = 0 if played.any() else self._silent + 1
        if self._silent > PARTITIONS:
            return False
        blocks = emphasised(shapes(played)).reshape(SHAPES, count + 1, BLOCK)
        frames = np.concatenate([blocks[:, :-1], blocks[:, 1:]], axis=-1)
        self._inputs[:, 1:] = self._inputs[:, :-1]
        self._inputs[:, :count] = spectra_of(frames[:, ::-1])
        return True
