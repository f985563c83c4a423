"""The parent's end of a worker process. Every wait has a limit, and `kill` works on any thread."""

import json
import os
import queue
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import voicehost
from voicehost.tts.worker import HEADER

if sys.platform == "win32":
    _OWN_PROCESS_GROUP = subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _OWN_PROCESS_GROUP = 0


class Failed(Exception):
    """The child died, hung or gave up. It has been killed."""


class Refused(Failed):
    """The child said why it could not go on."""


class WorkerClient:
    """Starts a worker for a job: "pyttsx3", "piper" or "download". Raises Failed."""

    def __init__(self, job: str, argument: str = "") -> None:
        self._answers: queue.SimpleQueue[tuple[bool, bytes] | None] = queue.SimpleQueue()
        self._writing = threading.Lock()
        paths = [os.environ.get("PYTHONPATH"), str(Path(voicehost.__file__).parent.parent)]
        own = {
            "PYTHONPATH": os.pathsep.join(filter(None, paths)),
            "PULSE_SERVER": f"unix:{os.devnull}",  # eSpeak greets the server, and hangs with it
            "MALLOC_ARENA_MAX": "1",  # glibc can give back only its first arena's memory
            "OPENBLAS_NUM_THREADS": "1",
        }
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "voicehost.tts.worker", job, argument],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | own,
                start_new_session=True,  # Ctrl-C is for the host, which may have more to say
                creationflags=_OWN_PROCESS_GROUP,
            )
        except OSError as error:
            raise Failed(error.strerror) from error
        threading.Thread(target=self._read, name="voice reader", daemon=True).start()

    def ask(self, text: str, speed: float) -> None:
        self._send([text, speed])

    def abandon(self) -> None:
        """The answer to what was last asked may come early, and empty."""
        self._send(None)

    def answer(self, seconds: float) -> bytes:
        """The worker's next answer, within `seconds`. Raises Failed, or Refused."""
        # In steps, so that time which this process spent asleep is not held against the child.
        for _ in range(round(seconds * 10)):
            with suppress(queue.Empty):
                answer = self._answers.get(timeout=0.1)
                break
        else:
            self.kill()
            raise Failed("it hung")
        if answer is not None and answer[0]:
            return answer[1]
        self.kill()
        if answer is None:
            raise Failed("it crashed")
        raise Refused(" ".join(answer[1].decode().split())[:120])

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
        with self._writing, suppress(OSError):
            assert self._process.stdin is not None
            self._process.stdin.close()

    def _send(self, message: object) -> None:
        """A request is far smaller than a pipe, so this never blocks."""
        assert self._process.stdin is not None
        with self._writing, suppress(OSError, ValueError):  # `answer` tells of a dead child
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()

    def _read(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as pipe:
            while len(header := pipe.read(HEADER.size)) == HEADER.size:
                well, size = HEADER.unpack(header)
                if len(body := pipe.read(size)) < size:
                    break
                self._answers.put((well, body))
        self._answers.put(None)
