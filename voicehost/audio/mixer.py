"""What every way out for sound has in common: a queue of speech, and chimes mixed over it."""

import threading
from collections import deque
from typing import Protocol

import numpy as np

from voicehost.audio.samples import Sound


class Speaker(Protocol):
    """No call waits for the sound to be played."""

    def play(self, sound: Sound) -> None:
        """Queue speech behind what is already queued."""

    def chime(self, sound: Sound) -> None:
        """Start a sound at once, over whatever else is playing. It does not count as busy."""

    def hush(self) -> None:
        """Drop the queued speech. Chimes ring out."""

    @property
    def busy(self) -> bool:
        """Some queued speech has not been played yet."""

    @property
    def warning(self) -> str | None:
        """A sentence for the room, about a failure that does not stop the game."""

    def close(self) -> None: ...


FADE = 128  # samples: speech that stops dead makes a click


class Mixer:
    """One thread fills it and another pulls from it. Sounds are never changed in place."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._speech: deque[Sound] = deque()
        self._chimes: list[Sound] = []
        self._speaking = False

    def play(self, sound: Sound) -> None:
        if len(sound):
            with self._lock:
                self._speech.append(sound)

    def chime(self, sound: Sound) -> None:
        with self._lock:
            self._chimes.append(sound)

    def hush(self) -> None:
        with self._lock:
            if self._speaking and self._speech:
                rest = self._speech[0][:FADE]
                self._chimes.append(rest * np.linspace(1, 0, len(rest), dtype=np.float32))
            self._speech.clear()
            self._speaking = False

    def clear(self) -> None:
        with self._lock:
            self._speech.clear()
            self._chimes.clear()
            self._speaking = False

    @property
    def busy(self) -> bool:
        with self._lock:
            return bool(self._speech)

    @property
    def left(self) -> int:
        """How many samples there are until silence."""
        with self._lock:
            return max([sum(map(len, self._speech)), *map(len, self._chimes)])

    def pull(self, count: int) -> Sound:
        """The next `count` samples, with silence where there is nothing to play."""
        mixed = np.zeros(count, np.float32)
        with self._lock:
            filled = 0
            while self._speech and filled < count:
                sound = self._speech.popleft()
                taken = min(len(sound), count - filled)
                mixed[filled : filled + taken] = sound[:taken]
                filled += taken
                if taken < len(sound):
                    self._speech.appendleft(sound[taken:])
            self._speaking = bool(self._speech)
            for chime in self._chimes:
                mixed[: len(chime)] += chime[:count]
            self._chimes = [chime[count:] for chime in self._chimes if len(chime) > count]
        return np.clip(mixed, -1, 1, out=mixed)
