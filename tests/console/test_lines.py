import io
import os
import subprocess
import sys
import tracemalloc

import pytest

from voicehost.console.line_reader import read_lines
from voicehost.host.events import LONGEST_LINE

FULL = "x" * LONGEST_LINE


class Trickle(io.BytesIO):
    def read(self, size=-1):
        return super().read(1)


@pytest.mark.parametrize("source", [io.BytesIO, Trickle])
@pytest.mark.parametrize(
    ("data", "lines"),
    [
        (b"", []),
        (b"ready\n\npass", ["ready", "", "pass"]),
        (b"\xef\xbb\xbfready\r\npass\r\n", ["ready", "pass"]),
        ("Zoë\r\n千尋\r\n".encode("utf-16"), ["Zoë", "千尋"]),
        ("Zoë\n".encode(), ["Zoë"]),
        (b"\xff\npa\0ss\n\xc3", ["\ufffd", "pass", "\ufffd"]),
        (f"{FULL}\r\nok\n".encode(), [FULL, "ok"]),
        (f"{FULL}yz\r\nok\n".encode(), [FULL + "y", "ok"]),
        (f"{FULL}yz".encode(), [FULL + "y"]),
    ],
    ids=range(9),
)
def test_damaged_bytes_become_lines_however_they_arrive(source, data, lines):
    assert list(read_lines(source(data))) == lines


def test_a_huge_line_is_never_held():
    writer = "import os\nfor _ in range(200): os.write(1, b'x' * 2**20)\nos.write(1, b'\\nok\\n')"
    with subprocess.Popen([sys.executable, "-c", writer], stdout=subprocess.PIPE) as child:
        tracemalloc.start()
        lines = list(read_lines(child.stdout))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert lines == [FULL + "x", "ok"]
    assert peak < 5_000_000


def test_a_line_is_given_while_the_pipe_is_still_open():
    reading, writing = os.pipe()
    with os.fdopen(reading) as stream, os.fdopen(writing, "wb", buffering=0) as pipe:
        lines = read_lines(stream)
        pipe.write(b"\n")
        assert next(lines) == ""
        pipe.write(b"ready\n")
        assert next(lines) == "ready"


def test_a_program_can_exit_while_a_thread_waits_for_a_line():
    program = (
        "import sys, threading, time\n"
        "from voicehost.console.line_reader import read_lines\n"
        "threading.Thread(target=list, args=[read_lines(sys.stdin)], daemon=True).start()\n"
        "time.sleep(0.2)"
    )
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as child:
        assert child.wait(60) == 0
        assert child.stderr.read() == b""
