"""The real command, in a process of its own."""

import json
import subprocess
import sys
from contextlib import contextmanager

VOICEHOST = [sys.executable, "-m", "voicehost"]
FOUR = ["--players", "Ana,Ben,Cy,Di"]
NO_LOBBY = [*FOUR, "--teams", "pairs", "--first", "Ana", "--category", "titles", "--no-rules"]


def run(*arguments, lines=(), **options):
    text = "".join(f"{line}\n" for line in lines)
    done = subprocess.run(
        [*VOICEHOST, *map(str, arguments)],
        input=text,
        capture_output=True,
        text=True,
        timeout=300,
        **options,
    )
    assert "Traceback" not in done.stderr
    assert "voicehost has failed" not in done.stderr
    return done


def events_in(text):
    return [json.loads(line) for line in text.splitlines()]


class Piped:
    """Typed play, a line at a time, as a bot would drive it."""

    def __init__(self, process):
        self.process = process
        self.events = []
        self.read()

    def read(self):
        """Up to the next `listening`, or the end."""
        for line in self.process.stdout:
            self.events.append(json.loads(line))
            if self.events[-1]["type"] == "listening":
                return

    def send(self, line):
        self.process.stdin.write(f"{line}\n")
        self.process.stdin.flush()

    def say(self, line):
        self.send(line)
        self.read()

    def last(self, kind):
        return next((event for event in reversed(self.events) if event["type"] == kind), None)

    @property
    def listening(self):
        return self.last("listening")


@contextmanager
def piped(*arguments, **options):
    command = [*VOICEHOST, *map(str, arguments), "--typed", "--events", "-"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes, **options) as process:
        try:
            yield Piped(process)
        finally:
            process.kill()
