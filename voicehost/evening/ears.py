"""Takes the microphone's blocks to the listener and the recorder, except while the host speaks."""

from dataclasses import dataclass

from voicehost.audio.recorder import Recorder
from voicehost.audio.samples import Samples, Sound
from voicehost.hearing.listener import Listener
from voicehost.host.effects import Listen
from voicehost.host.events import Heard


@dataclass(frozen=True)
class Take:
    """An answer, not yet kept."""

    sound: Sound
    prompt: int


@dataclass(frozen=True)
class Moment:
    """One block of sound, and what the host was doing."""

    block: Samples
    now: float
    deaf: bool
    talking: bool  # also in a gap between two lines, which is no time for an answer


class Ears:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._recorder = Recorder()
        self._asked = Listen((), None)
        self._recording: int | None = None
        self._was_deaf = False

    @property
    def voice(self) -> bool:
        return self._listener.voice

    @property
    def answering(self) -> bool:
        return self._recorder.begun

    def expect(self, asked: Listen) -> None:
        if asked is not self._asked:
            self._asked = asked
            self._listener.expect(asked.wanted)

    def interrupt(self) -> None:
        """There is a hole in the sound."""
        if not self._was_deaf:
            self._listener.reset()
        self._was_deaf = True
        self._record(None)

    def hear(self, moment: Moment) -> list[Heard | Take]:
        if moment.deaf:
            self.interrupt()
            return []
        self._was_deaf = False
        rulings = self._listener.feed(moment.block, moment.now)
        # What was ruled on was said to the host, and is no part of an answer.
        self._record(None if rulings or moment.talking else self._asked.record)
        return [*map(Heard, rulings), *self._taken(self._recorder.feed(moment.block))]

    def finish(self) -> list[Heard | Take]:
        """The sound has ended."""
        rulings = self._listener.flush()
        return [*map(Heard, rulings)] or [*self._taken(self._recorder.finish())]

    def _record(self, prompt: int | None) -> None:
        if prompt != self._recording:
            self._recording = prompt
            if prompt is None:
                self._recorder.stop()
            else:
                self._recorder.start()

    def _taken(self, sound: Sound | None) -> list[Take]:
        if sound is None or self._recording is None:
            return []
        return [Take(sound, self._recording)]
