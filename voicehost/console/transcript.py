"""What the room hears, as lines for a pipe or a log. It reads no screen, so it knows no secret."""

from typing import TextIO

from voicehost.console.sanitize import sanitize
from voicehost.console.writer_thread import WriterThread
from voicehost.dialogue.speech import Tone
from voicehost.host.views import Screens


class Transcript:
    """A `Display`. Close it before exit, so that its last lines are written."""

    def __init__(self, stream: TextIO) -> None:
        self._outlet = WriterThread(stream)

    def show(self, screens: Screens) -> None:
        """Does nothing: whatever is public on the screens is also said."""

    def caption(self, text: str) -> None:
        self._outlet.write(f"{sanitize(text)}\n")

    def flash(self, tone: Tone) -> None:
        self._outlet.write(f"[{tone.value}]\n")

    def close(self) -> None:
        self._outlet.close()
