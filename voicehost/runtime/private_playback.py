"""Speaks secrets. It is given the earpiece and no other way out."""

from collections import deque
from concurrent.futures import Future

from voicehost.audio.samples import Sound
from voicehost.host.preferences import Preferences
from voicehost.runtime.playback import AudioOutput


class PrivatePlayback:
    """For the loop's thread. A new secret cuts off the last, and an empty one only does that."""

    def __init__(self, audio_output: AudioOutput) -> None:
        self._audio_output = audio_output
        self._sounds: deque[Future[Sound | None]] = deque()
        self._serial: int | None = None

    @property
    def busy(self) -> bool:
        return self._serial is not None

    def whisper(self, serial: int, text: str, preferences: Preferences) -> None:
        while self._sounds:
            self._sounds.pop().cancel()
        self._audio_output.speaker.hush()
        self._serial = serial if text else None
        self._sounds += self._audio_output.voice.render_phrases(text, preferences.speed)

    def poll(self) -> int | None:
        """The serial of a secret that has just been read to its end."""
        while self._sounds and (self._audio_output.patient or self._sounds[0].done()):
            if (sound := self._sounds.popleft().result()) is not None:
                self._audio_output.speaker.play(sound)
        if self._sounds or self._audio_output.speaker.busy:
            return None
        serial, self._serial = self._serial, None
        return serial
