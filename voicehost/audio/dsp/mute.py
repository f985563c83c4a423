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
FLOOR = 5 * SECOND  # to count as a noise floor
STEADY = 2 * SECOND  # of which so much lies within 4 dB of its quiet end, as speech never does
DROPOUT = SECOND  # fewer zeros than this do not break a floor: a busy machine causes them
SOUND = 5  # blocks in a row that end a fault: a click is shorter

ADVICE = {
    "darwin": "allow the terminal to use it, in System Settings, Privacy and Security, Microphone",
    "win32": "unmute it, and allow apps to use it in Settings, Privacy, Microphone",
}
MUTED = "The microphone gives only silence: {}.".format(
    ADVICE.get(sys.platform, "check that it is not muted, and say something")
)


class MuteDetector:
    """For the microphone's thread. `muted` follows the blocks that are fed."""

    def __init__(self) -> None:
        self.muted = False
        self._allowed: int | None = NEVER_HEARD  # blocks of zeros; None behind a noise gate
        self._zeros = self._sounds = 0  # in a row
        self._levels: deque[int] = deque(maxlen=FLOOR)
        self._last_level = 0

    def feed(self, block: Samples) -> None:
        if block.any():
            self._sound(int(np.abs(block.astype(np.int32)).sum()))
            return
        if self._zeros == 0 and self._levels:
            self._allowed = GONE_QUIET if self._had_floor() else None
        self._zeros, self._sounds = self._zeros + 1, 0
        if self._zeros == DROPOUT:
            self._levels.clear()
        if self._allowed is not None and self._zeros >= self._allowed:
            self.muted = True

    def reopened(self) -> None:
        """A microphone that had a noise floor is not back until it has sound again."""
        self.muted = self.muted or self._had_floor() or self._allowed == GONE_QUIET

    def _sound(self, level: int) -> None:
        self._sounds += 1
        if self._sounds > 2:  # a block next to zeros is partly zeros itself
            self._levels.append(self._last_level)
        self._last_level = level
        if self._sounds >= SOUND or not self.muted:
            self._zeros, self.muted = 0, False

    def _had_floor(self) -> bool:
        levels = sorted(self._levels)
        return len(levels) == FLOOR and levels[STEADY] <= 1.6 * levels[FLOOR // 20]
