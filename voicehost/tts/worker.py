"""The voice's child process: `python -m voicehost.tts.worker JOB [ARGUMENT]`.

It reads one JSON request a line, `[text, speed]`, or `null` to abandon the one in hand. It answers
once on starting and once for each request, with a HEADER and then a sound file or a reason.
It ends when its parent does, and imports no more than its engine needs.
"""

import ctypes
import json
import os
import queue
import signal
import struct
import sys
import threading
from contextlib import suppress
from typing import Protocol

HEADER = struct.Struct("<?I")  # whether it went well, and how many bytes follow
PR_SET_PDEATHSIG = 1


class Engine(Protocol):
    def speak(self, text: str, speed: float, unwanted: threading.Event) -> bytes:
        """A sound file, or nothing where it gave up because the line became unwanted."""

    def interrupt(self) -> None:
        """Called from another thread, once `unwanted` is set."""


Request = tuple[str, float, threading.Event]


def _start(job: str, argument: str) -> Engine | None:
    if job == "pyttsx3":
        from voicehost.tts.system_engine import SystemEngine

        return SystemEngine()
    if job == "piper":
        from voicehost.tts.piper_engine import PiperEngine

        return PiperEngine(argument)
    from voicehost.tts.piper_voices import download

    download(argument)
    return None


def _listen(requests: queue.SimpleQueue[Request], engines: list[Engine]) -> None:
    unwanted = threading.Event()
    # Not sys.stdin, whose lock would be held when the interpreter ends.
    for line in open(0, "rb", closefd=False):  # noqa: SIM115
        if request := json.loads(line):
            unwanted = threading.Event()
            requests.put((request[0], request[1], unwanted))
        else:
            unwanted.set()
            for engine in engines:
                engine.interrupt()
    os._exit(0)  # the parent has gone, however it went


def main(job: str, argument: str = "") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":  # this ends even an engine that is stuck holding the GIL
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # pyttsx3 prints

    def answer(well: bool, body: bytes) -> None:
        answers.write(HEADER.pack(well, len(body)) + body)
        answers.flush()

    requests: queue.SimpleQueue[Request] = queue.SimpleQueue()
    engines: list[Engine] = []
    request_reader = threading.Thread(target=_listen, args=(requests, engines), daemon=True)
    try:
        if job == "download":
            request_reader.start()
        # On Windows, loading a library can deadlock while another thread reads standard input.
        engine = _start(job, argument)
        answer(True, b"")
        if engine is not None:
            engines.append(engine)
            request_reader.start()
            while True:
                answer(True, engine.speak(*requests.get()))
    except Exception as error:  # each engine has errors of its own
        answer(False, (str(error) or type(error).__name__).encode(errors="replace"))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
