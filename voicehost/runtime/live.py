"""Live play. The clock counts the microphone's samples, or follows the wall when there are none."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from queue import Empty
from typing import TYPE_CHECKING

import numpy as np

from voicehost.audio.dsp.aec.control import DuplexBlock, EchoControl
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
BEHIND, CAUGHT_UP = 15, 1  # blocks that wait in the inbox
MICROPHONE_GRACE = 3.0  # seconds for it to follow the loudspeaker back, after a fault of both


class Live:
    """Drives a session from the inbox, in the caller's thread.

    With an `echo_control` the microphone's blocks come as `DuplexBlock`s, and the host listens
    while it speaks wherever that allows. Without one they are bare samples, and it never does.
    """

    def __init__(
        self,
        session: Session,
        inbox: Inbox,
        asr_thread: AsrThread | None,
        echo: "DelayEstimator | None" = None,
        wav_sinks: Sequence["WavSink"] = (),
        leak: LeakDetector | None = None,
        echo_control: EchoControl | None = None,
    ) -> None:
        self._session, self._inbox, self._asr_thread = session, inbox, asr_thread
        self._echo, self._wav_sinks, self._leak = echo, wav_sinks, leak
        self._echo_control = echo_control
        self._overloaded = False
        self._barge_in = False  # as last reported
        self._loudspeaker_back_at: float | None = None  # and the host has not been told yet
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
            for _ in range(self._inbox.qsize()):  # so that playback acts in the present
                self._receive(self._inbox.get())
            since = time.monotonic() - self._ticked
            if since >= TICK and self._on_the_wall(since):
                self._tick(min(since, LONGEST_TICK))
            session.poll(self._now, self._asr_thread is not None and self._asr_thread.voice)
            self._voice_suspicion()
            self._welcome_loudspeaker()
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

    def _welcome_loudspeaker(self) -> None:
        """The host says that it is back only if it can hear too, and otherwise why it cannot."""
        if self._loudspeaker_back_at is None:
            return
        can_hear = Component.MICROPHONE not in self._session.host.interruptions.faults
        if can_hear or self._now >= self._loudspeaker_back_at + MICROPHONE_GRACE:
            self._loudspeaker_back_at = None
            self._session.handle(Recovered(Component.LOUDSPEAKER))

    def _receive(self, arrived: object) -> None:
        if isinstance(arrived, np.ndarray):
            self._hear(arrived, arrived, full_duplex=False)
        elif isinstance(arrived, DuplexBlock) and self._echo_control:
            self._hear_over_echo(arrived, self._echo_control)
        elif isinstance(arrived, Recognized):
            self._recognized(arrived)
        elif arrived == Recovered(Component.LOUDSPEAKER):
            self._loudspeaker_back_at = self._now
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
            elif isinstance(arrived, Failed) and arrived.part is Component.LOUDSPEAKER:
                self._loudspeaker_back_at = None
            self._session.handle(arrived)

    def _recognized(self, event: Recognized) -> None:
        unasked = self._session.speech_queue.precedes_question(event.recognition.began)
        event = replace(event, unasked=unasked)
        if self._session.host.timer is None:
            self._for_the_tick.append(event)  # a turn that starts on a tick ends on time
        else:
            self._session.handle(event)

    def _hear_over_echo(self, block: DuplexBlock, control: EchoControl) -> None:
        """A machine that falls behind is spared the canceller, and so goes back to half duplex."""
        self._overloaded = self._inbox.qsize() > (CAUGHT_UP if self._overloaded else BEHIND)
        clean = control.skip(block) if self._overloaded else control.process(block)
        self._hear(block.microphone, clean, control.full_duplex)
        if control.allows_barge_in != self._barge_in:
            self._barge_in = control.allows_barge_in
            self._session.report("barge_in", on=self._barge_in)

    def _hear(self, block: Samples, clean: Samples, full_duplex: bool) -> None:
        """`clean` is the block with the loudspeaker's echo taken out."""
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
            deaf = leaking or (speech_queue.deaf and not full_duplex)
            heard = InputBlock(clean, self._now, deaf, speech_queue.busy)
            self._asr_thread.offer(heard, self._session.listen)

    def _tick(self, seconds: float) -> None:
        self._ticked = time.monotonic()
        self._now = round(self._now + seconds, 6)
        for sink in self._wav_sinks:
            sink.advance(seconds)
        asr_thread = self._asr_thread
        voice, answering = (
            (asr_thread.voice, asr_thread.answering) if asr_thread else (False, False)
        )
        self._session.handle(Ticked(self._now, voice, answering))
        while self._for_the_tick:
            self._session.handle(self._for_the_tick.pop(0))
