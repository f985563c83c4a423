import pytest

from tests.support.speech import scene
from voicehost.asr.recognizer import Recognizer
from voicehost.audio.samples import BLOCK, HEARING_RATE


class Room:
    """A recognizer with a clock, which hears scenes one after another."""

    def __init__(self, engine, wanted):
        self.recognizer = Recognizer(engine)
        self.recognizer.expect(wanted)
        self.now = 100.0

    def recognitions(self, *parts):
        sound, made = scene(*parts), []
        for start in range(0, len(sound) - BLOCK + 1, BLOCK):
            self.now += BLOCK / HEARING_RATE
            made += self.recognizer.feed(sound[start : start + BLOCK], self.now)
        return made

    def hears(self, *parts):
        return [recognition.key for recognition in self.recognitions(0.6, *parts, 1.3)]


@pytest.fixture
def listening(vosk_engine):
    return lambda wanted, engine=vosk_engine: Room(engine, wanted)
