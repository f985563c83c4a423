"""Takes the microphone's blocks to the recognizer and the recorder, unless the host is deaf."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from voicehost.asr.recognizer import Recognizer
from voicehost.audio.dsp.recorder import Recorder
from voicehost.audio.samples import Samples, Sound
from voicehost.dialogue.grammar import Recognition
from voicehost.dialogue.patterns import UNPARSED
from voicehost.host.effects import Listen
from voicehost.host.events import Recognized

RECENT_BLOCKS = 75  # a sentence is recognized within this many of its end
ECHO_SECONDS = 0.25  # after a sentence, in which the room still rings with it


@dataclass(frozen=True)
class Recording:
    """An answer, not yet kept."""

    sound: Sound
    prompt: int
    draft: Sound | None = None  # the same words, as they were given to `on_draft`


@dataclass(frozen=True)
class InputBlock:
    """One block of sound, and what the host was doing."""

    block: Samples
    now: float  # seconds on the host's clock, at the block's end
    deaf: bool  # it may hold the host's own voice
    talking: bool  # also in a gap between two lines, which is no time for an answer


class Capture:
    """For one thread. `voice`: someone is speaking. `answering`: a recorded answer has begun.

    `on_draft` is given the answer so far at each pause in it, well before it counts as finished.
    """

    def __init__(
        self, recognizer: Recognizer, on_draft: Callable[[Sound], None] | None = None
    ) -> None:
        self._recognizer, self._on_draft = recognizer, on_draft
        self._recorder = Recorder()
        self._listen = Listen((), None)
        self._recording: int | None = None
        self._was_deaf = False
        self._recent: deque[InputBlock] = deque(maxlen=RECENT_BLOCKS)
        self._silent_until = 0.0  # the last time at which no answer had begun

    @property
    def voice(self) -> bool:
        return self._recognizer.voice

    @property
    def answering(self) -> bool:
        return self._recorder.begun

    def expect(self, listen: Listen) -> None:
        """May take a second or more, where the grammar is new and large."""
        if listen is not self._listen:
            self._listen = listen
            self._recognizer.expect(listen.entries, listen.sentences)

    def interrupt(self) -> None:
        """There is a hole in the sound."""
        if not self._was_deaf:
            self._recognizer.reset()
        self._was_deaf = True
        self._record(None)

    def hear(self, heard: InputBlock) -> list[Recognized | Recording]:
        if heard.deaf:
            self.interrupt()
            return []
        self._was_deaf = False
        recognitions = self._recognizer.feed(heard.block, heard.now)
        # What was recognized was said to the host, and is no part of an answer.
        is_keyphrase = any(recognition.key for recognition in recognitions)
        self._record(None if is_keyphrase or heard.talking else self._listen.record)
        for sentence in filter(self._voids_the_answer, recognitions):
            self._record_again_from(sentence.ended + ECHO_SECONDS)
        self._recent.append(heard)
        if not self._recorder.begun:
            self._silent_until = heard.now
        earlier = self._recorder.draft
        answer = self._recorder.feed(heard.block)
        if self._on_draft and (draft := self._recorder.draft) is not None and draft is not earlier:
            self._on_draft(draft)
        return [*map(Recognized, recognitions), *self._taken(answer)]

    def finish(self) -> list[Recognized | Recording]:
        """The sound has ended."""
        recognitions = self._recognizer.flush()
        if any(each.key or self._voids_the_answer(each) for each in recognitions):
            self._record(None)
        return [*map(Recognized, recognitions), *self._taken(self._recorder.finish())]

    def _voids_the_answer(self, sentence: Recognition) -> bool:
        """A sentence such as "let me think" does. An "um" does only before the answer."""
        if self._recording is None or sentence.text == UNPARSED:
            return False
        return " " in sentence.text or self._silent_until >= sentence.began

    def _record_again_from(self, moment: float) -> None:
        """The answer may already have begun, by the time a hesitation is recognized."""
        self._recorder.start()
        for heard in self._recent:
            if heard.now > moment:
                self._recorder.feed(heard.block)

    def _record(self, prompt: int | None) -> None:
        if prompt != self._recording:
            self._recording = prompt
            if prompt is None:
                self._recorder.stop()
            else:
                self._recorder.start()

    def _taken(self, sound: Sound | None) -> list[Recording]:
        if sound is None or self._recording is None:
            return []
        return [Recording(sound, self._recording, self._recorder.draft)]
