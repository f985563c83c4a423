"""Measures how well the echo is cancelled, and so decides whether the host may listen as it speaks.

A loud residual is either a player or a failure. It is a failure where it rises and falls with the
host's voice, which also shows through a codec or a clipping microphone that ruins the waveform.
"""

from collections import deque

import numpy as np

from voicehost.audio.dsp.bands import BANDS, band_powers
from voicehost.audio.dsp.echo_delay import ENOUGH, LAGS, blocks_sounding, envelope_match
from voicehost.audio.resample import Floats
from voicehost.audio.samples import BLOCK

WINDOW, HOP = 100, 25  # blocks
REFERENCE_SPAN = (WINDOW + LAGS) * BLOCK  # samples
ENOUGH_REMOVED, TOO_LITTLE_REMOVED = 20.0, 17.0  # decibels; between them, nothing changes
NEAR_NOISE, OVER_NOISE = 6.0, 9.0  # the same, for the residual over the room's noise
FOLLOWS, UNRELATED = 0.36, 0.22  # correlations with the host's voice
BAD_WINDOWS, UNRELATED_WINDOWS = 2, 4  # in a row
FULL_SCALE, MOST_CLIPPED = 0.99, 20  # samples in a window


def _quiet_and_loud(powers: Floats) -> tuple[float, float]:
    """The 10th and the 90th percentile, in decibels."""
    levels = 10 * np.log10(np.sort(powers) + 1e-9)
    return float(levels[WINDOW // 10]), float(levels[-WINDOW // 10])


class CancellationMonitor:
    def __init__(self) -> None:
        self.sufficient = False
        self.removed: float | None = None  # decibels, when the host was last heard alone
        self.clipping = False  # the microphone was, at that time
        self._residual = np.zeros((WINDOW, BANDS), np.float32)  # a ring
        self._microphone = np.zeros(WINDOW, np.float32)
        self._clipped: deque[int] = deque(maxlen=WINDOW)
        self._blocks = self._bad = self._unrelated = 0

    def feed(self, microphone: Floats, residual: Floats, reference: Floats) -> None:
        """Takes every block of the first two, and the reference's last REFERENCE_SPAN samples."""
        heard, left = band_powers(np.stack([microphone, residual]))
        self._microphone[self._blocks % WINDOW] = heard.sum()
        self._residual[self._blocks % WINDOW] = left
        self._clipped.append(int(np.count_nonzero(np.abs(microphone) > FULL_SCALE)))
        self._blocks += 1
        if self._blocks % HOP == 0 and self._blocks >= WINDOW and reference.any():
            played = band_powers(reference.reshape(-1, BLOCK))
            if blocks_sounding(played, WINDOW).min() >= ENOUGH:
                self._judge(played)

    def interrupt(self) -> None:
        """Blocks were left out. The verdict stands until there is a whole window again."""
        self._blocks = 0

    def excuse(self, blocks: int) -> None:
        """The last so many blocks held an echo that has since been found again."""
        usual = np.sort(self._residual, axis=0)[WINDOW // 2]
        self._residual[np.arange(self._blocks - blocks, self._blocks) % WINDOW] = usual

    def _judge(self, played: Floats) -> None:
        residual = np.roll(self._residual, -self._blocks, axis=0)
        noise, left = _quiet_and_loud(residual.sum(axis=1))
        removed = _quiet_and_loud(self._microphone)[1] - left
        match = float(envelope_match(played, residual).max())
        good = removed >= ENOUGH_REMOVED or left - noise <= NEAR_NOISE
        bad = match >= FOLLOWS and removed < TOO_LITTLE_REMOVED and left - noise > OVER_NOISE
        self._bad = self._bad + 1 if bad else 0
        self._unrelated = self._unrelated + 1 if match < UNRELATED else 0
        if good or match >= FOLLOWS:
            self.removed, self.clipping = removed, sum(self._clipped) > MOST_CLIPPED
        if good or self._unrelated >= UNRELATED_WINDOWS:  # a room that is never quiet
            self.sufficient = True
        elif self._bad >= BAD_WINDOWS:
            self.sufficient = False
