import fcntl
import os
import termios
import threading
from contextlib import ExitStack, suppress

import pytest

from tests.support.live import LiveHost
from voicehost.host.preferences import Preferences
from voicehost.storage.settings import save_preferences


@pytest.fixture
def start(card, tmp_path):
    """Starts the product. The host talks fast, since these tests have to wait for it."""
    with ExitStack() as stack:

        def start(*args, speed=2.0, **options):
            save_preferences(Preferences(speed=speed))
            return stack.enter_context(LiveHost(card, tmp_path, *args, **options))

        yield start


class Terminal:
    """A pseudo-terminal. `options` make it the controlling terminal of a `LiveHost`."""

    def __init__(self):
        self._keys, self._line = os.openpty()
        termios.tcsetwinsize(self._line, (30, 100))
        self.shown = ""
        self.options = dict.fromkeys(("stdin", "stdout", "stderr"), self._line) | {
            "env": {"TERM": "xterm"},
            "preexec_fn": lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        }
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with suppress(OSError):
            while data := os.read(self._keys, 65536):
                self.shown += data.decode(errors="replace")

    @property
    def modes(self):
        return termios.tcgetattr(self._keys)

    def type(self, keys):
        os.write(self._keys, keys.encode())

    def read_to_the_end(self):
        if self._line is not None:
            os.close(self._line)
            self._line = None
        self._reader.join(5)
        return self.shown

    def close(self):
        self.read_to_the_end()
        os.close(self._keys)


@pytest.fixture
def terminal():
    terminal = Terminal()
    yield terminal
    terminal.close()
