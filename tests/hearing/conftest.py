import pytest

from tests.support.speech import scene
from voicehost.audio.samples import BLOCK, HEARING_RATE
from voicehost.hearing.listener import Listener


class Room:
    """A listener with a clock, which hears scenes one after another."""

    def __init__(self, engine, wanted):
        self.listener = Listener(engine)
        self.listener.expect(wanted)
        self.now = 100.0

    def rulings(self, *parts):
        sound, made = scene(*parts), []
        for start in range(0, len(sound) - BLOCK + 1, BLOCK):
            self.now += BLOCK / HEARING_RATE
            made += self.listener.feed(sound[start : start + BLOCK], self.now)
        return made

    def hears(self, *parts):
        return [ruling.key for ruling in self.rulings(0.6, *parts, 1.3)]


@pytest.fixture
def listening(vosk_engine):
    return lambda wanted, engine=vosk_engine: Room(engine, wanted)
