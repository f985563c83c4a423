"""Speaks secrets. It is given the earpiece and no other way out."""

from collections import deque
from concurrent.futures import Future

from voicehost.audio.samples import Sound
from voicehost.evening.mouth import Sounding
from voicehost.host.memory import Memory


class Whisperer:
    def __init__(self, sounding: Sounding) -> None:
        self._sounding = sounding
        self._sounds: deque[Future[Sound | None]] = deque()
        self._serial: int | None = None

    @property
    def busy(self) -> bool:
        return self._serial is not None

    def whisper(self, serial: int, text: str, memory: Memory) -> None:
        while self._sounds:
            self._sounds.pop().cancel()
        self._sounding.speaker.hush()
        self._serial = serial if text else None
        self._sounds += self._sounding.voice.render_phrases(text, memory.speed)

    def poll(self) -> int | None:
        """The serial of a secret that has just been read to its end."""
        while self._sounds and (self._sounding.patient or self._sounds[0].done()):
            if (sound := self._sounds.popleft().result()) is not None:
                self._sounding.speaker.play(sound)
        if self._sounds or self._sounding.speaker.busy:
            return None
        serial, self._serial = self._serial, None
        return serial
