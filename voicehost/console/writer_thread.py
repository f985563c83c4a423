"""Writes to a stream in order, from a thread, so that a reader who stops holds nobody up.

It writes to the descriptor and not the buffered object: Python aborts at exit if a daemon thread
is stuck holding that object's lock, and complains if a closed pipe left text in it.
"""

import io
import os
import threading
import time
from collections import deque
from contextlib import suppress
from typing import TextIO

MOST_WAITING = 20_000  # pieces of text; past this the oldest are dropped
PATIENCE_SECONDS = 2.0  # at the end, for a reader who takes nothing


class WriterThread:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._waiting: deque[str] = deque(maxlen=MOST_WAITING)
        self._changed = threading.Condition()
        self._closed = False
        self._written = 0
        self._thread: threading.Thread | None = None
        with suppress(OSError, ValueError):  # a stream in memory has no descriptor, nor can it jam
            stream.flush()
            raw = open(stream.fileno(), "wb", buffering=0, closefd=False)  # noqa: SIM115
            self._thread = threading.Thread(
                target=self._drain, args=(raw,), name="console-out", daemon=True
            )
            self._thread.start()

    def write(self, text: str) -> None:
        with self._changed:
            if self._closed:
                return
            if self._thread is None:
                with suppress(OSError, ValueError):
                    self._stream.write(text)
                    self._stream.flush()
            else:
                self._waiting.append(text)
                self._changed.notify()

    def close(self) -> None:
        """Waits for what is left, as long as the reader goes on taking it."""
        with self._changed:
            self._closed = True
            self._changed.notify()
        seen = -1
        while self._thread and self._thread.is_alive() and seen != self._written:
            seen = self._written
            self._thread.join(PATIENCE_SECONDS)

    def _drain(self, raw: io.FileIO) -> None:
        with suppress(OSError, ValueError), raw:
            while (text := self._next()) is not None:
                data = text.replace("\n", os.linesep).encode(self._stream.encoding, "replace")
                while data:
                    if count := raw.write(data):
                        data = data[count:]
                        self._written += count
                    else:  # a full descriptor that another program made non-blocking
                        time.sleep(0.02)
        with self._changed:
            self._closed = True
            self._waiting.clear()

    def _next(self) -> str | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed)
            return self._waiting.popleft() if self._waiting else None
