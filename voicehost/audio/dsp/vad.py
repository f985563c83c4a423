"""Whether someone is speaking, from the loudness of the room. The host's tones do not count."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from voicehost.audio.samples import Samples

MEMORY = 150  # blocks
QUIETEST = 8  # one in so many is taken for the room's noise: the very quietest may be a dropout
HANGOVER = 6  # blocks of quiet that end speech
ONSET = 2  # loud blocks that begin it: a click is shorter
RISE = 8.0  # times the power of the noise
FLOOR = 8.0  # the power of a silent microphone's last bits
TONE_BINS, TONE_SHARE = 12, 0.93  # a tone has this much of its power in so few frequencies


def _is_tone(sound: NDArray[np.float32]) -> bool:
    spectrum = np.abs(np.fft.rfft(sound * np.hanning(len(sound)))) ** 2
    spectrum = np.maximum(0, spectrum - 3 * np.median(spectrum))  # less the noise under it
    return bool(np.sort(spectrum)[-TONE_BINS:].sum() > TONE_SHARE * spectrum.sum())


class Vad:
    """A voice activity detector. `feed` takes each block, and says whether it is speech."""

    def __init__(self) -> None:
        self._powers: deque[float] = deque(maxlen=MEMORY)
        self.reset()

    def reset(self) -> None:
        self._quiet, self._loud = HANGOVER, 0

    def feed(self, block: Samples) -> bool:
        slope = np.diff(block.astype(np.float32))  # hum and rumble weigh little in this
        power = float(slope @ slope) / max(1, len(slope)) + FLOOR
        self._powers.append(power)
        loud = power > RISE * sorted(self._powers)[len(self._powers) // QUIETEST]
        if self._quiet < HANGOVER:
            self._quiet = 0 if loud else self._quiet + 1
        else:
            self._loud = self._loud + 1 if loud and not _is_tone(slope) else 0
            if self._loud >= ONSET:
                self._quiet = self._loud = 0
        return self._quiet < HANGOVER
