"""Live play. The clock counts the microphone's samples, or follows the wall when there are none."""

import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty
from typing import TYPE_CHECKING

import numpy as np

from voicehost.audio.dsp.leak import LeakDetector
from voicehost.audio.dsp.mute import MUTED
from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples
from voicehost.host.events import (
    Closed,
    Component,
    Event,
    Failed,
    Leaked,
    Opened,
    Recognized,
    Recovered,
    Ticked,
)
from voicehost.runtime.asr_thread import AsrThread
from voicehost.runtime.capture import InputBlock, Recording
from voicehost.runtime.loop import Inbox, Session

if TYPE_CHECKING:
    from voicehost.audio.dsp.echo_delay import DelayEstimator
    from voicehost.audio.files import WavSink

TICK = BLOCK / HEARING_RATE
LONGEST_TICK = 0.25  # seconds; a longer one means that the machine was asleep
UNANSWERED = 8.0  # seconds of waiting, before a microphone that has never made a sound is blamed


class Live:
    def __init__(
        self,
        session: Session,
        inbox: Inbox,
        asr_thread: AsrThread | None,
        echo: "DelayEstimator | None" = None,
        tapes: Sequence["WavSink"] = (),
        leak: LeakDetector | None = None,
    ) -> None:
        self._session, self._inbox, self._asr_thread = session, inbox, asr_thread
        self._echo, self._tapes, self._leak = echo, tapes, leak
        self._now = 0.0
        self._ticked = time.monotonic()
        self._unheard = False  # the microphone is broken, and delivers nothing
        self._ever_heard = False
        self._for_the_tick: list[Recognized] = []
        self._suspicion: Failed | None = None
        self._waiting_since = 0.0  # for the players

    def run(self, opening: Opened) -> None:
        session = self._session
        session.handle(opening)
        while not session.over:
            with suppress(Empty):
                self._receive(self._inbox.get(timeout=TICK))
            for _ in range(self._inbox.qsize()):  # so that the mouth acts in the present
                self._receive(self._inbox.get())
            since = time.monotonic() - self._ticked
            if since >= TICK and self._on_the_wall(since):
                self._tick(min(since, LONGEST_TICK))
            session.poll(self._now, self._asr_thread is not None and self._asr_thread.voice)
            self._voice_suspicion()
            if self._asr_thread is None or self._asr_thread.loaded:
                session.report_listening()

    def _on_the_wall(self, since: float) -> bool:
        """Without a microphone the host must still be able to finish its sentence."""
        host = self._session.host
        if self._asr_thread is None:
            return True
        if Component.MICROPHONE in host.interruptions.faults or host.interruptions.leaving:
            self._unheard = self._unheard or since >= LONGEST_TICK
        return self._unheard

    def _voice_suspicion(self) -> None:
        """Behind a noise gate, a room that is listening to the host gives only zeros too."""
        if self._session.speech_queue.busy or self._session.whispering:
            self._waiting_since = self._now
        stalled = time.monotonic() - self._ticked >= UNANSWERED
        if self._suspicion and (stalled or self._now - self._waiting_since >= UNANSWERED):
            self._session.handle(self._suspicion)
            self._suspicion = None

    def _receive(self, arrived: object) -> None:
        if isinstance(arrived, np.ndarray):
            self._hear(arrived)
        elif isinstance(arrived, Recognized) and self._session.host.timer is None:
            self._for_the_tick.append(arrived)  # a turn that starts on a tick ends on time
        elif isinstance(arrived, Recording):
            self._session.take(arrived)
        elif isinstance(arrived, Exception):
            self._session.handle(Closed())
            raise arrived
        elif arrived == Failed(Component.MICROPHONE, MUTED) and not self._ever_heard:
            self._suspicion = Failed(Component.MICROPHONE, MUTED)
        elif isinstance(arrived, Event):
            if arrived == Recovered(Component.MICROPHONE):
                self._suspicion = None
            self._session.handle(arrived)

    def _hear(self, block: Samples) -> None:
        self._unheard = False
        self._ever_heard = self._ever_heard or bool(block.any())
        self._tick(TICK)
        speech_queue = self._session.speech_queue
        if self._echo:
            self._echo.heard(block, self._now)
        if self._leak and self._leak.found_in(block, self._now):
            self._session.handle(Leaked())
        leaking = self._leak is not None and self._leak.audible
        if self._asr_thread:
            moment = InputBlock(block, self._now, speech_queue.deaf or leaking, speech_queue.busy)
            self._asr_thread.offer(moment, self._session.listen)

    def _tick(self, seconds: float) -> None:
        self._ticked = time.monotonic()
        self._now = round(self._now + seconds, 6)
        for tape in self._tapes:
            tape.advance(seconds)
        asr_thread = self._asr_thread
        voice, answering = (
            (asr_thread.voice, asr_thread.answering) if asr_thread else (False, False)
        )
        self._session.handle(Ticked(self._now, voice, answering))
        while self._for_the_tick:
            self._session.handle(self._for_the_tick.pop(0))
