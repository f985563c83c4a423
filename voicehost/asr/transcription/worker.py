"""A transcriber in a child process of low priority, so that nothing in the game waits for it.

`python -m voicehost.asr.transcription.worker FAMILY FOLDER` reads sounds, each a SIZE and then
that many bytes of floats, and answers each with a line of JSON. It ends with its input.
"""

import json
import os
import struct
import sys
import threading
from contextlib import suppress
from pathlib import Path

import numpy as np

from voicehost.asr.transcription.child import start_child
from voicehost.asr.transcription.transcriber import Family, Model
from voicehost.audio.resample import Floats

SIZE = struct.Struct("<I")
LONGEST_SECONDS = 120.0  # for loading the model and one answer, on the slowest machine
NICENESS = 5


class WorkerFailed(Exception):
    """The child could not start, died or hung."""


class Worker:
    """The parent's end. It loads the model at once. Raises WorkerFailed."""

    def __init__(self, model: Model) -> None:
        self.model = model
        try:
            self._process = start_child(__name__, model.family, str(model.folder))
        except OSError as error:
            raise WorkerFailed from error

    def transcribe(self, sound: Floats) -> str:
        """Blocks, and is for one thread."""
        requests, answers = self._process.stdin, self._process.stdout
        assert requests is not None and answers is not None
        watchdog = threading.Timer(LONGEST_SECONDS, self.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            body = sound.astype("<f4").tobytes()
            requests.write(SIZE.pack(len(body)) + body)
            requests.flush()
            return str(json.loads(answers.readline()))
        except (OSError, ValueError) as error:
            raise WorkerFailed from error
        finally:
            watchdog.cancel()

    def kill(self) -> None:
        """On any thread. A `transcribe` that is under way fails."""
        self._process.kill()

    def close(self) -> None:
        """On the thread that transcribes."""
        with suppress(OSError), self._process:
            self._process.kill()
        self._process.wait()


def main(family: str, folder: str) -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # libraries print
    transcriber = Model(Family(family), Path(folder)).open()
    while header := sys.stdin.buffer.read(SIZE.size):
        sound = np.frombuffer(sys.stdin.buffer.read(*SIZE.unpack(header)), "<f4")
        print(json.dumps(transcriber.transcribe(sound)), file=answers, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
