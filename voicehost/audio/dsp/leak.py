"""Notices an earpiece that the microphone can hear, as when it lies on the table, turned up.

The room can then hear it too, and the host could take a card that it reads for a guess. This goes
by the shape of the sound, so it needs no word to be recognised.
"""

from voicehost.audio.dsp.echo_delay import DelayEstimator
from voicehost.audio.mixer import Speaker
from voicehost.audio.samples import PLAYING_RATE, Samples, Sound


class LeakDetector:
    """A Speaker that stands in front of the earpiece."""

    def __init__(self, earpiece: Speaker) -> None:
        self._earpiece = earpiece
        self._echo = DelayEstimator()
        self._now = self._ends = 0.0
        self._tail: float | None = None  # of the last leak, until the earpiece is heard to be tight

    @property
    def audible(self) -> bool:
        """The earpiece's sound is reaching the microphone now."""
        return self._tail is not None and self._now <= self._ends + self._tail

    def found_in(self, block: Samples, now: float) -> bool:
        """Takes every block. What has leaked is then forgotten, so the next secret starts clean."""
        self._now = now
        self._echo.heard(block, now)
        if self._echo.delay is None:
            return False
        self._tail = self._echo.tail if self._echo.delay else None
        self._echo.delay = None
        if self._tail is not None:
            self._echo.hushed(0.0)
        return self._tail is not None

    def play(self, sound: Sound) -> None:
        starts = max(self._now, self._ends)
        self._ends = starts + len(sound) / PLAYING_RATE
        self._echo.played(sound, starts)
        self._earpiece.play(sound)

    def chime(self, sound: Sound) -> None:
        self._earpiece.chime(sound)

    def hush(self) -> None:
        self._ends = min(self._ends, self._now)
        self._echo.hushed(self._now)
        self._earpiece.hush()

    @property
    def busy(self) -> bool:
        return self._earpiece.busy

    @property
    def warning(self) -> str | None:
        return self._earpiece.warning

    def close(self) -> None:
        """The earpiece is closed by whoever opened it."""
