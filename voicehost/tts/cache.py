"""Phrases that have been rendered. In memory only, because secrets pass through."""

import threading
from collections import OrderedDict

from voicehost.audio.resample import to_floats, to_samples
from voicehost.audio.samples import Samples, Sound

MOST_BYTES = 8_000_000  # three minutes of speech
ENTRY_BYTES = 500  # so that phrases with no sound are bounded too

Key = tuple[str, float]  # a phrase and its speed


class Cache:
    """The phrase that has gone longest unused is the first to be dropped."""

    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self.size = 0
        self._most = most_bytes
        self._kept: OrderedDict[Key, Samples] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Key) -> Sound | None:
        with self._lock:
            if key not in self._kept:
                return None
            self._kept.move_to_end(key)
            return to_floats(self._kept[key])

    def put(self, key: Key, sound: Sound) -> Sound:
        """Returns the sound exactly as `get` will."""
        samples = to_samples(sound)
        with self._lock:
            if key not in self._kept:
                self._kept[key] = samples
                self.size += samples.nbytes + ENTRY_BYTES
            while self.size > self._most:
                self.size -= self._kept.popitem(last=False)[1].nbytes + ENTRY_BYTES
        return to_floats(samples)

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
            self.size = 0
