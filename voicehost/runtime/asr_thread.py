"""Hears in a thread of its own, so that no tone ever waits for the recogniser."""

import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue

from voicehost.host.effects import Listen
from voicehost.host.events import Component, Failed, Recovered
from voicehost.runtime.capture import Capture, InputBlock
from voicehost.runtime.loop import Inbox

MOST_BEHIND = 100  # blocks: 2 s
CAUGHT_UP = 5
PROOF_BLOCKS = 100  # heard on time, before the game goes on
BEHIND = "I can't keep up with the room, so I've stopped the clock: close other programs."


class AsrThread:
    """The model loads in the thread too, while the host says hello."""

    def __init__(self, open_capture: Callable[[], Capture], inbox: Inbox) -> None:
        self.voice = self.answering = False
        self._open_capture, self._inbox = open_capture, inbox
        self._moments: SimpleQueue[tuple[InputBlock, Listen] | None] = SimpleQueue()
        self._loaded = threading.Event()
        self._on_time: int | None = None  # counts blocks, from falling behind until mended
        self._hole = False
        self._deaf_to: Listen | None = None
        self._thread = threading.Thread(target=self._run, name="hearing", daemon=True)
        self._thread.start()

    @property
    def loaded(self) -> bool:
        return self._loaded.is_set()

    def offer(self, moment: InputBlock, asked: Listen) -> None:
        # While the host speaks there is time to build a grammar, and nothing to fall behind on.
        if not self.loaded or (moment.deaf and asked is self._deaf_to):
            return
        self._deaf_to = asked if moment.deaf else None
        waiting = self._moments.qsize()
        if waiting >= MOST_BEHIND:
            self._drop_all()
            if self._on_time is None:
                self._inbox.put(Failed(Component.HEARING, BEHIND))
            self._on_time = 0
        elif self._on_time is not None and not moment.deaf:
            self._on_time = self._on_time + 1 if waiting <= CAUGHT_UP else 0
            if self._on_time >= PROOF_BLOCKS:
                self._on_time = None
                self._inbox.put(Recovered(Component.HEARING))
        self._moments.put((moment, asked))

    def close(self) -> None:
        self._drop_all()
        self._moments.put(None)
        self._thread.join(5)

    def _drop_all(self) -> None:
        self._hole = True
        try:
            while True:
                self._moments.get_nowait()
        except Empty:
            pass

    def _run(self) -> None:
        try:
            capture = self._open_capture()
            self._loaded.set()
            while (job := self._moments.get()) is not None:
                moment, asked = job
                if self._hole:
                    self._hole = False
                    capture.interrupt()
                capture.expect(asked)
                for finding in capture.hear(moment):
                    self._inbox.put(finding)
                self.voice, self.answering = capture.voice, capture.answering
        except Exception as failure:  # the loop raises it again, and saves first
            self._inbox.put(failure)
