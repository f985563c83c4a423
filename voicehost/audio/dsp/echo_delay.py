"""Learns how late the loudspeaker reaches the microphone, from the host's own lines.

It compares the rise and fall of a few frequency bands in what was played and what was heard. That
survives a room, a codec and two clocks that drift, and someone who merely answers the host does
not match it. Times are on the host's clock. Being deaf too long loses an answer, and too briefly
makes the host answer itself: so a longer delay is believed sooner than a shorter one.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicehost.audio.dsp.bands import BANDS, band_powers
from voicehost.audio.resample import Floats, to_floats
from voicehost.audio.samples import BLOCK, HEARING_RATE, PLAYING_RATE, Samples, Sound

STEP = BLOCK / HEARING_RATE
LONGEST = 1.3  # seconds: one for the loudspeaker, and the rest for the sound system
SHORTEST_TAIL = 0.2
RINGING = 0.1  # what the room adds to the delay

LAGS = round(LONGEST / STEP)  # these are in blocks
WINDOW = 125
HOP = 25
ENOUGH = 30  # a window with less of the host's sound is not judged
FARTHEST = 6_000  # of queued sound that is remembered: two minutes

MATCH, CLEAR_MATCH = 0.36, 0.5  # correlations
SAME = 0.07  # seconds between two delays that confirm each other
MISSES_UNKNOWN, MISSES_KNOWN = 8, 24  # windows with no match, before there is held to be no echo
QUIET_MISS = 4  # a miss in a quiet room is worth this many in a loud one


def _changes(powers: Floats) -> Floats:
    """How each band rises or falls, whatever its loudness."""
    logs = np.log(powers + 0.02 * powers.mean(axis=0) + 1e-12)
    return np.asarray(logs[2:] - logs[:-2], np.float32)


def blocks_sounding(played: Floats, window: int) -> NDArray[np.int_]:
    """For each lag from 0, how many of `window` blocks of band powers hold the host's sound."""
    return np.asarray(sliding_window_view(played.sum(axis=1) > 1e-5, window).sum(axis=1)[::-1])


def envelope_match(played: Floats, heard: Floats) -> Floats:
    """For each lag from 0, the correlation of two runs of band powers that end together."""
    shifted = sliding_window_view(_changes(played), len(heard) - 2, axis=0)[::-1]
    changes = _changes(heard).T
    scale = np.sqrt(np.einsum("lbt,lbt->l", shifted, shifted) * np.sum(changes**2)) + 1e-6
    return np.asarray(np.einsum("lbt,bt->l", shifted, changes) / scale)


class DelayEstimator:
    """For one thread. `delay` is in seconds: None until it is known, and 0 for no echo."""

    def __init__(self, delay: float | None = None) -> None:
        """`delay` is a value remembered from before; what is heard now overrules it."""
        self.delay = delay if delay is not None and 0 <= delay <= LONGEST else None  # 0: no echo
        self._played: dict[int, Floats] = {}  # by the number of the block in which it sounds
        self._heard = np.zeros((WINDOW, BANDS), np.float32)  # a ring, by the same numbers
        self._last = -1
        self._proposed: float | None = None
        self._misses = 0

    @property
    def tail(self) -> float:
        """How long to stay deaf after the loudspeaker's `busy` ends. It can change at any block."""
        return LONGEST if self.delay is None else max(SHORTEST_TAIL, self.delay + RINGING)

    def played(self, sound: Sound, at: float) -> None:
        """`at` is when the sound starts: for queued speech, when what is before it ends."""
        size = round(PLAYING_RATE * STEP)
        count = min(len(sound) // size, FARTHEST)
        powers = band_powers(sound[: count * size].reshape(count, size))
        for number, power in enumerate(powers, round(at / STEP)):
            self._played[number] = power + self._played.get(number, 0)
        self._forget_before(round(at / STEP) - FARTHEST)

    def hushed(self, at: float) -> None:
        """What had not been played by then never will be."""
        self._played = {n: power for n, power in self._played.items() if n < round(at / STEP)}

    def heard(self, block: Samples, now: float) -> None:
        """Every block, also while the host is deaf. `now` is the block's end."""
        number = round(now / STEP) - 1
        if number != self._last + 1:
            self._heard[:] = 0
        self._last = number
        self._heard[number % WINDOW] = band_powers(to_floats(block))
        if number % HOP == 0 and self._played:
            self._forget_before(number - WINDOW - LAGS)
            self._compare()

    def _forget_before(self, first: int) -> None:
        self._played = {n: power for n, power in self._played.items() if n >= first}

    def _compare(self) -> None:
        silence = np.zeros(BANDS, np.float32)
        span = range(self._last + 1 - WINDOW - LAGS, self._last + 1)
        played = np.array([self._played.get(number, silence) for number in span])
        heard = np.roll(self._heard, -(self._last + 1), axis=0)
        sounding = blocks_sounding(played, WINDOW)
        if sounding.max() < ENOUGH:
            return
        match = np.where(sounding >= ENOUGH, envelope_match(played, heard), 0)
        if match.max() >= MATCH:
            self._found(round(int(match.argmax()) * STEP, 2), clear=match.max() >= CLEAR_MATCH)
        elif sounding.min() >= ENOUGH:
            low, high = np.percentile(heard.sum(axis=1), (30, 95))
            self._missed(quiet=high < 4 * low + 1e-8)

    def _found(self, delay: float, clear: bool) -> None:
        confirmed = self._proposed is not None and abs(delay - self._proposed) <= SAME
        if confirmed or (clear and delay >= (self.delay or 0)):
            self.delay = delay
        self._proposed, self._misses = delay, 0

    def _missed(self, quiet: bool) -> None:
        self._proposed = None
        if self.delay is None:
            self._misses += QUIET_MISS if quiet else 1
        elif quiet:  # a loud room can hide an echo that is known to be there
            self._misses += QUIET_MISS
        if self._misses >= (MISSES_UNKNOWN if self.delay is None else MISSES_KNOWN):
            self.delay, self._misses = 0.0, 0
