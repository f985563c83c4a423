"""Tells a muted microphone from a quiet one.

A noise gate or a virtual card gives exact zeros whenever nobody speaks, so zeros alone prove
nothing. They are a fault where there has never been anything else, or where they follow a noise
floor that no gate would have let through.
"""

import sys
from collections import deque

import numpy as np

from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples

SECOND = HEARING_RATE // BLOCK  # blocks
NEVER_HEARD = 10 * SECOND
GONE_QUIET = 3 * SECOND
FLOOR = 5 * SECOND  # unbroken, to count as a noise floor
STEADY = 2 * SECOND  # of which so much lies within 4 dB of its quiet end, as speech never does

ADVICE = {
    "darwin": "allow the terminal to use it, in System Settings, Privacy and Security, Microphone",
    "win32": "unmute it, and allow apps to use it in Settings, Privacy, Microphone",
}
MUTED = "The microphone gives only silence: {}.".format(
    ADVICE.get(sys.platform, "check that it is not muted, and say something")
)


class MuteDetector:
    def __init__(self) -> None:
        self.muted = False
        self._allowed: int | None = NEVER_HEARD
        self._zeros = 0
        self._levels: deque[int] = deque(maxlen=FLOOR)

    def feed(self, block: Samples) -> None:
        if block.any():
            self._levels.append(int(np.abs(block.astype(np.int32)).sum()))
            self._zeros = 0
            self.muted = False
            return
        if self._levels:
            self._allowed = GONE_QUIET if self._had_floor() else None
            self._levels.clear()
        self._zeros += 1
        self.muted = self._allowed is not None and self._zeros >= self._allowed

    def _had_floor(self) -> bool:
        levels = sorted(self._levels)
        return len(levels) == FLOOR and levels[STEADY] <= 1.6 * levels[FLOOR // 20]
