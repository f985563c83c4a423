"""Tells a leftover of the host's voice from a player's, by the way that their spectra move.

When someone shifts the laptop, the direct echo is soon cancelled again but the room's is not. That
residual has no one delay for a correlation to find, yet it keeps the host's pitch and formants.
"""

from collections import deque

import numpy as np

from voicehost.audio.resample import Floats

SPAN = 15  # blocks
RINGING = 0.8  # the room smears the echo's spectrum over time
AUDIBLE = 3.0  # times the room's noise
FLOOR = 0.05  # of the mean power: weaker bins would not sway a recognizer
_BINS = slice(4, 100)  # 200 Hz to 5 kHz
_TILT = np.arange(_BINS.start, _BINS.stop, dtype=np.float32)


def _pattern(powers: Floats) -> Floats:
    """Log powers, less all that is only the loudness of a block or the colour of the room."""
    logs = np.log(powers + FLOOR * powers.mean() + 1e-20)
    logs -= logs.mean(axis=0)
    return np.asarray(logs - logs.mean(axis=1, keepdims=True))


class EchoResemblance:
    def __init__(self) -> None:
        self._spectra: deque[tuple[Floats, Floats]] = deque(maxlen=SPAN)
        self._echo = self._noise = np.zeros_like(_TILT)

    def feed(self, heard: Floats, echo: Floats, noise: Floats) -> None:
        """Power spectra of one block, with a bin for each 50 Hz."""
        self._echo = RINGING * self._echo + (1 - RINGING) * _TILT * echo[_BINS]
        self._noise = _TILT * noise[_BINS]
        self._spectra.append((_TILT * heard[_BINS], self._echo))

    def forget(self) -> None:
        self._spectra.clear()

    def correlation(self) -> float:
        """Over the last SPAN blocks: about 0.7 for the host, and seldom over 0.35 for a player."""
        if len(self._spectra) < SPAN // 2:
            return 0.0
        heard, echo = np.array(self._spectra).swapaxes(0, 1)
        if heard.mean() < AUDIBLE * self._noise.mean():
            return 0.0
        first, second = _pattern(heard + self._noise), _pattern(echo)
        scale = np.linalg.norm(first) * np.linalg.norm(second) + 1e-9
        return float(np.vdot(first, second) / scale)
