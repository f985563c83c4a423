"""The loudspeaker's clock, volume and distortion, tracked by one small extended Kalman filter.

Two clocks 50 ppm apart slip by a sample in little over a second, which no filter of thousands of
weights can follow. But that slip is a single number, measurable in every block: a late estimate
differs from the echo by a multiple of its own slope. Volume and distortion are a few numbers more.
"""

import numpy as np

from voicehost.audio.dsp.aec.echo_path import Spectra
from voicehost.audio.resample import Floats
from voicehost.audio.samples import BLOCK

SHAPES = 4  # of the reference, whose weighted sum the loudspeaker is taken to play
# Standard deviations of the drift, the position in samples and each shape's weight:
_AT_FIRST = np.array([150e-6, 0.01, 0.001, 0.03, 0.1, 0.1])
_EACH_BLOCK = np.array([2e-8, 1e-3, 1e-3, 1e-5, 1e-4, 1e-4])
MOST_DRIFT = 1e-3
CAUTION = 2.0  # neighbouring bins of a padded block are not independent
_ADVANCE = np.eye(2 + SHAPES)
_ADVANCE[1, 0] = BLOCK


def shapes(reference: Floats) -> Floats:
    """The sound itself, and the three ways in which a small cone or amplifier bends it."""
    square = reference * reference
    return np.stack([reference, square, reference * np.abs(reference), reference * square])


class LoudspeakerModel:
    def __init__(self, position: float) -> None:
        self.position = position  # in the reference, of the end of the microphone's last block
        self.drift = 0.0  # reference samples to one of the microphone's, less 1
        self.weights = np.eye(SHAPES, dtype=np.float32)[0]
        self._covariance = np.diag(_AT_FIRST**2)

    def advance(self) -> None:
        """By one block of the microphone."""
        self.position += BLOCK * (1 + self.drift)
        self._covariance = _ADVANCE @ self._covariance @ _ADVANCE.T + np.diag(_EACH_BLOCK**2)

    def correct(self, effects: Spectra, error: Spectra, variance: Floats) -> Floats:
        """Returns the changes made to the position and to each weight.

        `effects` has a row for each of those: what a change of 1 adds to the estimated echo.
        """
        weighted = effects.conj() * (2 / CAUTION / variance)
        information = np.zeros_like(self._covariance)
        information[1:, 1:] = (weighted @ effects.T).real
        spread = np.eye(len(information)) + self._covariance @ information
        covariance = np.linalg.solve(spread, self._covariance)
        self._covariance = (covariance + covariance.T) / 2
        change = self._covariance[:, 1:] @ (weighted @ error).real
        self.drift = float(np.clip(self.drift + change[0], -MOST_DRIFT, MOST_DRIFT))
        self.position += float(change[1])
        self.weights += change[2:]
        return np.asarray(change[1:], np.float32)

    def jump(self, position: float) -> None:
        """A stream has lost samples, or the volume was turned: both are to be measured afresh."""
        self.position = position
        self._covariance[1:3, :] = self._covariance[:, 1:3] = 0
        self._covariance[1, 1] = self._covariance[2, 2] = 0.3**2
