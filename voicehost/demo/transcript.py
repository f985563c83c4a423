"""The demo in print: what the room hears, with who says it. It is never shown a secret."""

from typing import TextIO

from voicehost.console.writer_thread import WriterThread
from voicehost.dialogue.speech import Tone
from voicehost.host.views import Screens


class DemoTranscript:
    """A `Display`."""

    def __init__(self, stream: TextIO) -> None:
        self._outlet = WriterThread(stream)

    def tell(self, line: str) -> None:
        self._outlet.write(f"    {line}\n")

    def show(self, screens: Screens) -> None:
        """Whatever is public on a board is also said."""

    def caption(self, text: str) -> None:
        self._outlet.write(f"Host: {text}\n")

    def flash(self, tone: Tone) -> None:
        self._outlet.write(f"[{tone.value}]\n")

    def close(self) -> None:
        self._outlet.close()
