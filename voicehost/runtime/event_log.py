"""The stream of `--events`: one JSON object a line."""

import json
from collections.abc import Callable, Mapping
from typing import TextIO

from voicehost.console.writer_thread import WriterThread

Reported = dict[str, object]
Reader = Callable[[Reported], None]


class EventLines:
    """A Reader that writes each event to a stream, on a thread. Close it to write the last.

    A program that stops reading the stream holds nobody up.
    """

    def __init__(self, stream: TextIO) -> None:
        self._writer = WriterThread(stream)

    def __call__(self, event: Mapping[str, object]) -> None:
        self._writer.write(json.dumps(event) + "\n")

    def close(self) -> None:
        self._writer.close()
