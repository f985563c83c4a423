"""Whether someone is speaking, from the loudness of the room."""

from collections import deque

import numpy as np

from voicehost.audio.samples import Samples

MEMORY = 150  # blocks over which the quietest is taken for the room's own noise
HANGOVER = 6  # blocks of quiet that end speech
RISE = 8.0  # times the power of the noise


class Activity:
    def __init__(self) -> None:
        self._powers: deque[float] = deque(maxlen=MEMORY)
        self._quiet = HANGOVER

    def feed(self, block: Samples) -> bool:
        power = float(np.mean(np.diff(block.astype(np.float32)) ** 2)) + 4
        self._powers.append(power)
        self._quiet = 0 if power > RISE * min(self._powers) else self._quiet + 1
        return self._quiet < HANGOVER
