"""Live play. The clock counts the microphone's samples, or follows the wall when there are none."""

import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty
from typing import TYPE_CHECKING

import numpy as np

from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples
from voicehost.audio.zeros import MUTED
from voicehost.evening.ears import Moment, Take
from voicehost.evening.hearer import Hearer
from voicehost.evening.leak import Leak
from voicehost.evening.loop import Evening, Inbox
from voicehost.host.events import Broke, Closed, Event, Heard, Leaked, Mended, Opened, Part, Ticked

if TYPE_CHECKING:
    from voicehost.audio.echo import Echo
    from voicehost.audio.files import Tape

TICK = BLOCK / HEARING_RATE
LONGEST_TICK = 0.25  # seconds; a longer one means that the machine was asleep
UNANSWERED = 8.0  # seconds of waiting, before a microphone that has never made a sound is blamed


class Live:
    def __init__(
        self,
        evening: Evening,
        inbox: Inbox,
        hearer: Hearer | None,
        echo: "Echo | None" = None,
        tapes: Sequence["Tape"] = (),
        leak: Leak | None = None,
    ) -> None:
        self._evening, self._inbox, self._hearer = evening, inbox, hearer
        self._echo, self._tapes, self._leak = echo, tapes, leak
        self._now = 0.0
        self._ticked = time.monotonic()
        self._unheard = False  # the microphone is broken, and delivers nothing
        self._ever_heard = False
        self._for_the_tick: list[Heard] = []
        self._suspicion: Broke | None = None
        self._waiting_since = 0.0  # for the players

    def run(self, opening: Opened) -> None:
        evening = self._evening
        evening.handle(opening)
        while not evening.over:
            with suppress(Empty):
                self._receive(self._inbox.get(timeout=TICK))
            for _ in range(self._inbox.qsize()):  # so that the mouth acts in the present
                self._receive(self._inbox.get())
            since = time.monotonic() - self._ticked
            if since >= TICK and self._on_the_wall(since):
                self._tick(min(since, LONGEST_TICK))
            evening.poll(self._now, self._hearer is not None and self._hearer.voice)
            self._voice_suspicion()
            if self._hearer is None or self._hearer.loaded:
                evening.report_listening()

    def _on_the_wall(self, since: float) -> bool:
        """Without a microphone the host must still be able to finish its sentence."""
        host = self._evening.host
        if self._hearer is None:
            return True
        if Part.MICROPHONE in host.faults or host.leaving:
            self._unheard = self._unheard or since >= LONGEST_TICK
        return self._unheard

    def _voice_suspicion(self) -> None:
        """Behind a noise gate, a room that is listening to the host gives only zeros too."""
        if self._evening.mouth.busy or self._evening.whispering:
            self._waiting_since = self._now
        stalled = time.monotonic() - self._ticked >= UNANSWERED
        if self._suspicion and (stalled or self._now - self._waiting_since >= UNANSWERED):
            self._evening.handle(self._suspicion)
            self._suspicion = None

    def _receive(self, arrived: object) -> None:
        if isinstance(arrived, np.ndarray):
            self._hear(arrived)
        elif isinstance(arrived, Heard) and self._evening.host.clock is None:
            self._for_the_tick.append(arrived)  # a turn that starts on a tick ends on time
        elif isinstance(arrived, Take):
            self._evening.take(arrived)
        elif isinstance(arrived, Exception):
            self._evening.handle(Closed())
            raise arrived
        elif arrived == Broke(Part.MICROPHONE, MUTED) and not self._ever_heard:
            self._suspicion = Broke(Part.MICROPHONE, MUTED)
        elif isinstance(arrived, Event):
            if arrived == Mended(Part.MICROPHONE):
                self._suspicion = None
            self._evening.handle(arrived)

    def _hear(self, block: Samples) -> None:
        self._unheard = False
        self._ever_heard = self._ever_heard or bool(block.any())
        self._tick(TICK)
        mouth = self._evening.mouth
        if self._echo:
            self._echo.heard(block, self._now)
        if self._leak and self._leak.found_in(block, self._now):
            self._evening.handle(Leaked())
        leaking = self._leak is not None and self._leak.audible
        if self._hearer:
            moment = Moment(block, self._now, mouth.deaf or leaking, mouth.busy)
            self._hearer.offer(moment, self._evening.listen)

    def _tick(self, seconds: float) -> None:
        self._ticked = time.monotonic()
        self._now = round(self._now + seconds, 6)
        for tape in self._tapes:
            tape.advance(seconds)
        hearer = self._hearer
        voice, answering = (hearer.voice, hearer.answering) if hearer else (False, False)
        self._evening.handle(Ticked(self._now, voice, answering))
        while self._for_the_tick:
            self._evening.handle(self._for_the_tick.pop(0))
