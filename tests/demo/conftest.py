import json
import os
import subprocess
import sys
from dataclasses import dataclass

import pytest

NO_PORTAUDIO = "import ctypes.util as u; find = u.find_library\n" + (
    "u.find_library = lambda name: None if 'portaudio' in name else find(name)"
)


@dataclass
class Shown:
    events: list
    printed: str

    def of(self, kind):
        return [event for event in self.events if event["type"] == kind]


@pytest.fixture
def demo(tmp_path):
    """Runs the demo to its end, on a machine with no PortAudio. `setup` is code to run first."""

    def demo(*args, setup="", **env):
        program = f"{NO_PORTAUDIO}\n{setup}\nfrom voicehost.cli import main\nmain()"
        done = subprocess.run(
            [sys.executable, "-c", program, "demo", *args, "--events", "-"],
            env=os.environ | env,
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=900,
        )
        assert done.returncode == 0, done.stderr
        shown = Shown([json.loads(line) for line in done.stdout.splitlines()], done.stderr)
        assert len(shown.of("game_over")) == 1, done.stderr
        return shown

    return demo
