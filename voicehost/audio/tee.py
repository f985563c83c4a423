"""Plays on the loudspeaker, and records the same sound for `--output`."""

from voicehost.audio.mixer import Speaker
from voicehost.audio.samples import Sound


class Tee:
    """A Speaker made of two. The loudspeaker sets the pace, and either may have a warning."""

    def __init__(self, loudspeaker: Speaker, recording: Speaker) -> None:
        self._speakers = (loudspeaker, recording)

    def play(self, sound: Sound) -> None:
        for speaker in self._speakers:
            speaker.play(sound)

    def chime(self, sound: Sound) -> None:
        for speaker in self._speakers:
            speaker.chime(sound)

    def hush(self) -> None:
        for speaker in self._speakers:
            speaker.hush()

    @property
    def busy(self) -> bool:
        return self._speakers[0].busy

    @property
    def warning(self) -> str | None:
        return self._speakers[0].warning or self._speakers[1].warning

    def close(self) -> None:
        """Each is closed by whoever opened it."""
