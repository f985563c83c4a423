"""How the doctor speaks and listens. All that is said is printed, and any device may be missing.

Every wait ends by the wall clock, since the microphone is one of the things in doubt.
"""

import queue
import time
from collections.abc import Iterator
from dataclasses import dataclass

import click
import numpy as np

from voicehost.asr.recognizer import Recognizer
from voicehost.audio.dsp.aec.control import DuplexBlock, EchoControl
from voicehost.audio.dsp.aec.reference import ReferenceTap
from voicehost.audio.dsp.echo_delay import STEP, DelayEstimator
from voicehost.audio.mixer import Speaker
from voicehost.audio.samples import PLAYING_RATE, Samples
from voicehost.dialogue.grammar import GrammarEntry, MatchMode
from voicehost.dialogue.speech import Tone
from voicehost.tts.synthesizer import Synthesizer
from voicehost.tts.tones import tone_sound

PATIENCE = 6.0  # seconds for a reply


@dataclass(frozen=True)
class Reply:
    """Levels are in decibels below full scale."""

    phrase: str | None  # which of the expected ones was heard
    loudest: float
    floor: float
    clipped: bool

    @property
    def spoke(self) -> bool:
        return self.phrase is not None or self.loudest > max(-60, self.floor + 10)


def _reply(phrase: str | None, blocks: list[Samples]) -> Reply:
    if len(blocks) < 5:
        return Reply(phrase, -100, -100, False)
    frames = np.array(blocks, np.float32) / 32768
    levels = np.sort(10 * np.log10(frames.var(axis=1) + 1e-10))
    clipped = np.count_nonzero(np.abs(frames) > 0.99) > 80
    return Reply(phrase, float(levels[-5]), float(levels[len(levels) // 10]), bool(clipped))


class DoctorDialog:
    """For one thread, but for `on_block`, `tap` and `faults`, which the devices feed."""

    def __init__(self, voice: Synthesizer, speed: float) -> None:
        self.voice = voice
        self.loudspeaker: Speaker | None = None
        self.recognizer: Recognizer | None = None
        self.echo = DelayEstimator()
        self.echo_control = EchoControl()
        self.tap = ReferenceTap()
        self.faults: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self.problems: list[str] = []
        self.heard_anything = False
        self._speed = speed
        self._now = 0.0
        self._blocks: queue.SimpleQueue[DuplexBlock] = queue.SimpleQueue()

    def on_block(self, block: Samples) -> None:
        self._blocks.put(DuplexBlock(block, self.tap.take()))

    def say(self, text: str) -> None:
        click.echo(text)
        if self.loudspeaker is not None:
            self.speak(text, self.loudspeaker, self.echo)

    def problem(self, sentence: str) -> None:
        if sentence not in self.problems:
            self.problems.append(sentence)
            self.say(sentence)

    def speak(self, text: str, speaker: Speaker, echo: DelayEstimator) -> None:
        """Without printing."""
        for phrase in self.voice.render_phrases(text, self._speed):
            if (sound := phrase.result()) is None:
                return
            self.pause(0, echo)
            echo.played(sound, self._now)
            speaker.play(sound)
            for _ in self._hear(len(sound) / PLAYING_RATE + 5, echo):
                if not speaker.busy:
                    break

    def pause(self, seconds: float, echo: DelayEstimator | None = None) -> None:
        for _ in self._hear(seconds, echo or self.echo):
            pass

    def listen(self, *phrases: str, mode: MatchMode = MatchMode.ANSWER) -> Reply:
        """Sounds a tone, and listens until one of the phrases is said or patience runs out."""
        assert self.recognizer is not None
        self.recognizer.reset()
        self.recognizer.expect(tuple(GrammarEntry(phrase, (phrase,), mode) for phrase in phrases))
        tone = tone_sound(Tone.RECORD)
        if self.loudspeaker is not None:
            self.loudspeaker.chime(tone)
        click.echo(Tone.RECORD.value)
        self.pause(self.echo.tail + len(tone) / PLAYING_RATE)
        blocks = []
        for block in self._hear(PATIENCE, self.echo):
            if block is not None:
                blocks.append(block)
                if recognitions := self.recognizer.feed(block, self._now):
                    return _reply(recognitions[0].key, blocks)
        return _reply(
            next((recognition.key for recognition in self.recognizer.flush()), None), blocks
        )

    def _hear(self, seconds: float, echo: DelayEstimator) -> Iterator[Samples | None]:
        """Each block for that long, and all that are waiting. None where one is overdue."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline or not self._blocks.empty():
            try:
                duplex = self._blocks.get(timeout=2 * STEP)
            except queue.Empty:
                yield None
                continue
            self.echo_control.process(duplex)
            block = duplex.microphone
            self._now += STEP
            self.heard_anything = self.heard_anything or bool(block.any())
            echo.heard(block, self._now)
            yield block
            if time.monotonic() > deadline + PATIENCE:  # hearing cannot keep up
                return
