"""Play from recorded sound, which waits while the host speaks. The clock counts its samples."""

import time
from collections.abc import Iterable, Sequence

import numpy as np

from voicehost.audio.files import Tape
from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples
from voicehost.evening.ears import Ears, Moment, Take
from voicehost.evening.loop import Evening, Inbox
from voicehost.host.events import Closed, Event, Heard, Opened, Ticked

_NOTHING = np.zeros(BLOCK, np.int16)


class Replay:
    """Goes as fast as it can, unless a real device is playing."""

    def __init__(
        self,
        evening: Evening,
        ears: Ears,
        tapes: Sequence[Tape],
        inbox: Inbox,
        in_real_time: bool = False,
    ) -> None:
        self._evening, self._ears, self._tapes, self._inbox = evening, ears, tapes, inbox
        self._began = time.monotonic() if in_real_time else None
        self._blocks = 0

    def run(self, opening: Opened, blocks: Iterable[Samples]) -> None:
        self._evening.handle(opening)
        self.play(blocks)
        self._pass_on(self._ears.finish())
        while self._evening.mouth.busy:
            self._tick(None)
        self._evening.handle(Closed())

    def play(self, blocks: Iterable[Samples]) -> None:
        """Returns when they have all been heard, or the evening is over."""
        self.wait_for_host()
        for block in blocks:
            if self._evening.over:
                return
            self._tick(block)
            self.wait_for_host()

    def wait_for_host(self) -> None:
        """Until it can hear again, which may be in a gap between two of its lines."""
        evening = self._evening
        self._attend()
        while not evening.over and (evening.mouth.deaf or evening.whispering or evening.exit):
            self._tick(None)

    @property
    def _now(self) -> float:
        return self._blocks * BLOCK / HEARING_RATE

    def _tick(self, block: Samples | None) -> None:
        evening, ears = self._evening, self._ears
        self._blocks += 1
        for tape in self._tapes:
            tape.advance(BLOCK / HEARING_RATE)
        if self._began is not None:
            time.sleep(max(0.0, self._began + self._now - time.monotonic()))
        evening.handle(Ticked(self._now, ears.voice, ears.answering))
        ears.expect(evening.listen)
        sound = _NOTHING if block is None else block
        self._pass_on(ears.hear(Moment(sound, self._now, block is None, evening.mouth.busy)))
        self._attend()

    def _attend(self) -> None:
        while not self._inbox.empty():
            if isinstance(event := self._inbox.get(), Event):
                self._evening.handle(event)
        self._evening.poll(self._now, self._ears.voice)
        self._evening.report_listening()

    def _pass_on(self, findings: Iterable[Heard | Take]) -> None:
        for finding in findings:
            if isinstance(finding, Take):
                self._evening.take(finding)
            else:
                self._evening.handle(finding)
