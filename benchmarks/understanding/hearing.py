"""Plays sound to the game's own capture and recognizer."""

import os
from functools import cache
from pathlib import Path

from benchmarks.understanding.situations import Situation
from voicehost.asr.recognizer import Recognizer
from voicehost.asr.registry import open_engine
from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples
from voicehost.host.events import Recognized
from voicehost.runtime.capture import Capture, InputBlock, Recording


@cache
def engine():
    return open_engine(Path(os.environ["VOICEHOST_MODEL"]))


def findings(at: Situation, sound: Samples) -> list[tuple[float, Recognized | Recording]]:
    """Each with the seconds of sound that had been fed. The room is new to the recognizer."""
    capture, found = Capture(Recognizer(engine())), []
    capture.expect(at.listen)
    for number, block in enumerate(sound.reshape(-1, BLOCK), 1):
        seconds = number * BLOCK / HEARING_RATE
        heard = capture.hear(InputBlock(block, at.host.now + seconds, False, False))
        found += [(seconds, finding) for finding in heard]
    return found
