"""Typed play from a pipe, where the clock stands still until `/wait` moves it."""

import math
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from queue import Empty
from typing import TYPE_CHECKING

from voicehost.core.table import Players
from voicehost.host.events import Closed, Event, Opened, Pressed, Submitted, Ticked, Typed
from voicehost.runtime.loop import Inbox, Session

if TYPE_CHECKING:
    from voicehost.audio.files import WavSink

LONGEST_WAIT = 86_400  # seconds
LINES_AHEAD = 64
_PLAYBACK_STEP = 0.02  # seconds
_WAKE_SECONDS = 0.2


def private(line: str, players: Players) -> Typed | None:
    """Reads `/as NAME TEXT`. A name may have spaces in it, so the longest that fits is meant."""
    word, _, rest = line.strip().partition(" ")
    rest = rest.lstrip()
    if word.lower() != "/as":
        return None
    for name in sorted(players, key=len, reverse=True):
        if f"{rest.casefold()} ".startswith(f"{name.casefold()} "):
            return Typed(rest[len(name) :].strip(), name)
    return None


def _next(inbox: Inbox) -> object:
    """A signal that lands on another thread, or just before the wait, does not end the wait."""
    while True:
        with suppress(Empty):
            return inbox.get(timeout=_WAKE_SECONDS)


class TypedPlay:
    """Drives a session line by line. Each call returns once the host is silent again."""

    def __init__(self, session: Session, recording: "WavSink | None" = None) -> None:
        self._session, self._recording = session, recording
        self._played = 0.0  # seconds of the recording, which also run while the host speaks

    def send(self, event: Event) -> None:
        self._session.handle(event)
        self._settle()

    def type(self, line: str) -> None:
        """One line of input: words, `/as` or `/wait`. A wrong use is told on standard error."""
        word, _, rest = line.strip().partition(" ")
        if event := private(line, self._session.host.players):
            self.send(event)
        elif word.lower() == "/as":
            self._refuse("/as takes the name of a player at this table, and then their words.")
        elif word.lower() == "/wait":
            self._wait(rest)
        else:
            self.send(Typed(line))

    def run(self, opening: Opened, lines: Iterable[str], inbox: Inbox) -> None:
        """Until the session is over. `lines` are read on a thread, and their end closes it."""
        read_ahead = threading.Semaphore(LINES_AHEAD)

        def read() -> None:
            for line in lines:
                read_ahead.acquire()
                inbox.put(line)
            inbox.put(Closed())

        self.send(opening)
        threading.Thread(target=read, name="typed lines", daemon=True).start()
        while not self._session.over:
            arrived = _next(inbox)
            if isinstance(arrived, str):
                read_ahead.release()
                self.type(arrived)
            elif isinstance(arrived, Event):
                asked = self._session.host.active.id
                self._session.handle(arrived)
                # A phone that only comes or goes must not put a bot out of step with its lines.
                is_input = isinstance(arrived, Typed | Pressed | Submitted)
                self._settle(is_input or self._session.host.active.id != asked)

    def _wait(self, text: str) -> None:
        try:
            seconds = float(text)
        except ValueError:
            seconds = math.nan
        if not 0 <= seconds <= LONGEST_WAIT:
            self._refuse(f"/wait takes a number of seconds, from 0 to {LONGEST_WAIT}.")
            return
        host = self._session.host
        deadline = host.timer.deadline if host.timer else None
        until = min(host.now + seconds, math.inf if deadline is None else deadline)
        self._play_for(until - host.now)
        self.send(Ticked(until))

    def _refuse(self, sentence: str) -> None:
        print(sentence, file=sys.stderr)
        self._settle()

    def _play_for(self, seconds: float) -> None:
        self._played += seconds
        if self._recording:
            self._recording.advance(seconds)

    def _settle(self, then_listen: bool = True) -> None:
        self._session.poll(self._played)
        while self._session.speech_queue.busy:
            self._play_for(_PLAYBACK_STEP)
            self._session.poll(self._played)
        if then_listen:
            self._session.report_listening(always=True)
