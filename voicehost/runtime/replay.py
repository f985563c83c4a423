"""Play from recorded sound, which waits while the host speaks. The clock counts its samples."""

import time
from collections.abc import Iterable, Sequence

import numpy as np

from voicehost.audio.files import WavSink
from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples
from voicehost.host.events import Closed, Event, Opened, Recognized, Ticked
from voicehost.runtime.capture import Capture, InputBlock, Recording
from voicehost.runtime.loop import Inbox, Session

_NOTHING = np.zeros(BLOCK, np.int16)


class Replay:
    """Drives a session in the caller's thread, as fast as it can unless `in_real_time`."""

    def __init__(
        self,
        session: Session,
        capture: Capture,
        wav_sinks: Sequence[WavSink],
        inbox: Inbox,
        in_real_time: bool = False,
    ) -> None:
        self._session, self._capture, self._wav_sinks, self._inbox = (
            session,
            capture,
            wav_sinks,
            inbox,
        )
        self._began = time.monotonic() if in_real_time else None
        self._blocks = 0

    def run(self, opening: Opened, blocks: Iterable[Samples]) -> None:
        self._session.handle(opening)
        self.play(blocks)
        self._pass_on(self._capture.finish())
        while self._session.speech_queue.busy:
            self._tick(None)
        self._session.handle(Closed())

    def play(self, blocks: Iterable[Samples]) -> None:
        """Returns when they have all been heard, or the evening is over."""
        self.wait_for_host()
        for block in blocks:
            if self._session.over:
                return
            self._tick(block)
            self.wait_for_host()

    def wait_for_host(self) -> None:
        """Until it can hear again, which may be in a gap between two of its lines."""
        session = self._session
        self._attend()
        while not session.over and (
            session.speech_queue.deaf or session.whispering or session.exit
        ):
            self._tick(None)

    @property
    def _now(self) -> float:
        return self._blocks * BLOCK / HEARING_RATE

    def _tick(self, block: Samples | None) -> None:
        session, capture = self._session, self._capture
        self._blocks += 1
        for sink in self._wav_sinks:
            sink.advance(BLOCK / HEARING_RATE)
        if self._began is not None:
            time.sleep(max(0.0, self._began + self._now - time.monotonic()))
        session.handle(Ticked(self._now, capture.voice, capture.answering))
        capture.expect(session.listen)
        sound = _NOTHING if block is None else block
        self._pass_on(
            capture.hear(InputBlock(sound, self._now, block is None, session.speech_queue.busy))
        )
        self._attend()

    def _attend(self) -> None:
        while not self._inbox.empty():
            if isinstance(event := self._inbox.get(), Event):
                self._session.handle(event)
        self._session.poll(self._now, self._capture.voice)
        self._session.report_listening()

    def _pass_on(self, results: Iterable[Recognized | Recording]) -> None:
        for result in results:
            if isinstance(result, Recording):
                self._session.take(result)
            else:
                self._session.handle(result)
