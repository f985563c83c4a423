"""Hears in a thread of its own, so that no tone ever waits for the recognizer."""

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
    """Runs a `Capture` off the loop's thread, and posts its results to the inbox.

    `offer` never blocks, and drops sound until the model has loaded. A backlog of 2 s is discarded
    and, unless the host is speaking, posted as `Failed`; `Recovered` follows after 2 s on time.
    """

    def __init__(self, open_capture: Callable[[], Capture], inbox: Inbox) -> None:
        self.voice = self.answering = False
        self._open_capture, self._inbox = open_capture, inbox
        self._blocks: SimpleQueue[tuple[InputBlock, Listen] | None] = SimpleQueue()
        self._loaded = threading.Event()
        self._on_time: int | None = None  # counts blocks, from falling behind until recovered
        self._hole = False
        self._deaf_to: Listen | None = None
        self._thread = threading.Thread(target=self._run, name="hearing", daemon=True)
        self._thread.start()

    @property
    def loaded(self) -> bool:
        return self._loaded.is_set()

    def offer(self, heard: InputBlock, listen: Listen) -> None:
        # While the host speaks there is time to build a grammar, and nothing to fall behind on.
        if not self.loaded or (heard.deaf and listen is self._deaf_to):
            return
        self._deaf_to = listen if heard.deaf else None
        waiting = self._blocks.qsize()
        if waiting >= MOST_BEHIND:
            self._drop_all()
            if self._on_time is not None:
                self._on_time = 0
            elif not heard.talking:  # or else no clock is running, and a grammar is being built
                self._inbox.put(Failed(Component.HEARING, BEHIND))
                self._on_time = 0
        elif self._on_time is not None and not heard.deaf:
            self._on_time = self._on_time + 1 if waiting <= CAUGHT_UP else 0
            if self._on_time >= PROOF_BLOCKS:
                self._on_time = None
                self._inbox.put(Recovered(Component.HEARING))
        self._blocks.put((heard, listen))

    def close(self) -> None:
        self._drop_all()
        self._blocks.put(None)
        self._thread.join(5)

    def _drop_all(self) -> None:
        self._hole = True
        try:
            while True:
                self._blocks.get_nowait()
        except Empty:
            pass

    def _run(self) -> None:
        try:
            capture = self._open_capture()
            self._loaded.set()
            while (job := self._blocks.get()) is not None:
                heard, listen = job
                if self._hole:
                    self._hole = False
                    capture.interrupt()
                capture.expect(listen)
                for finding in capture.hear(heard):
                    self._inbox.put(finding)
                self.voice, self.answering = capture.voice, capture.answering
        except Exception as failure:  # the loop raises it again, and saves first
            self._inbox.put(failure)
