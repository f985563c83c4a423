import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from multiprocessing import Pipe
from pathlib import Path

import pyte
import pytest

PATIENCE = 60
TAKE_TERMINAL = (
    "import fcntl, runpy, sys, termios; fcntl.ioctl(1, termios.TIOCSCTTY, 0);"
    "runpy.run_path(sys.argv.pop(1))"
)


class Window:
    """A console in a child process, on a real pseudo-terminal that an emulator reads.

    The emulator has no alternate screen, like the terminals on which a secret is hardest to erase.
    """

    def __init__(self, plain=False, banner="", size=(80, 24), keyboard=True, **environment):
        self.master, self.slave = pty.openpty()
        self.screen = pyte.HistoryScreen(*size, history=1000)
        self.stream = pyte.ByteStream(self.screen)
        self.written = b""
        self.resize(*size)
        self.modes = termios.tcgetattr(self.slave)
        self.link, far = Pipe()
        driver = Path(__file__).with_name("driver.py")
        self.child = subprocess.Popen(
            [sys.executable, "-c", TAKE_TERMINAL, driver, str(far.fileno())],
            stdin=self.slave if keyboard else subprocess.PIPE,
            stdout=self.slave,
            stderr=self.slave,
            pass_fds=[far.fileno()],
            start_new_session=True,
            env={**os.environ, "TERM": "xterm-256color", "PYTHONUTF8": "1", **environment},
        )
        far.close()
        self.link.send((plain, banner))

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def call(self, *call):
        self.link.send(call)

    def press(self, keys):
        os.write(self.master, keys.encode())

    def stop_output(self):
        termios.tcflow(self.slave, termios.TCOOFF)

    def read(self, seconds=0.02):
        while select.select([self.master], [], [], seconds)[0]:
            data = os.read(self.master, 65536)
            self.written += data
            self.stream.feed(data)

    @property
    def text(self):
        """The screen and its scrollback."""
        rows = [
            *self.screen.history.top,
            *(self.screen.buffer[y] for y in range(self.screen.lines)),
        ]
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while self.read() or not condition():
            assert time.monotonic() < deadline, self.text

    def sees(self, *texts):
        self.until(lambda: all(text in self.text for text in texts))

    def show(self, screens, *texts):
        self.call("show", screens)
        self.sees(*texts)

    def event(self):
        self.until(self.link.poll)
        return self.link.recv()

    def end(self, how="exit"):
        self.link.send(how)
        self.until(lambda: self.child.poll() is not None)
        self.read()
        return self.child.returncode

    @property
    def restored(self):
        return termios.tcgetattr(self.slave) == self.modes

    def discard(self):
        with self.child:
            self.child.kill()
        self.link.close()
        os.close(self.master)
        os.close(self.slave)


@pytest.fixture
def open_window():
    windows = []

    def open_one(**options):
        windows.append(Window(**options))
        return windows[-1]

    yield open_one
    for window in windows:
        window.discard()
