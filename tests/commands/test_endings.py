"""A closed stream, a full disk and an early Ctrl-C end without a traceback."""

import os
import subprocess
import sys

import pytest

from tests.support.commands import NO_LOBBY, VOICEHOST

PLAY = ["play", "say-my-name", *NO_LOBBY, "--typed"]

# Presses Ctrl-C as a module is about to be imported.
INTERRUPTED = """
import signal, sys

def press():
    signal.raise_signal(signal.SIGINT)

def in_a_finalizer():
    type("Doomed", (), {{"__del__": lambda self: press()}})()

def in_an_extension():
    try:
        press()
    except KeyboardInterrupt:
        raise ImportError("could not initialise") from None

class Finder:
    def find_spec(self, name, *_):
        if name == {module!r}:
            sys.meta_path.remove(self)
            {how}()

sys.meta_path.insert(0, Finder())
from voicehost.cli import main
main()
"""


def ending(command, **options):
    options = {"stdin": subprocess.DEVNULL, "stderr": subprocess.PIPE} | options
    done = subprocess.run(command, text=True, timeout=120, **options)
    return done.returncode, done.stderr


@pytest.mark.parametrize("arguments", [PLAY, [*PLAY, "--events", "-"], ["deck", "check"]], ids=str)
def test_with_standard_output_closed_a_command_does_its_work(arguments):
    assert ending([*VOICEHOST, *arguments], preexec_fn=lambda: os.close(1)) == (0, "")


def test_with_every_stream_closed_the_game_is_dealt_and_saved_whole(table):
    assert ending([*VOICEHOST, *PLAY], preexec_fn=lambda: os.closerange(0, 3))[0] == 0
    table.resume()
    assert table.phase == "paused"


@pytest.mark.parametrize("arguments", [PLAY, ["--help"], ["deck", "check", "--json"]], ids=str)
def test_a_reader_that_has_gone_gets_no_complaint(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    status, printed = ending([*VOICEHOST, *arguments], stdout=writing)
    os.close(writing)
    assert (status in (0, 1), printed) == (True, "")


def test_output_to_a_full_disk_is_one_sentence():
    full = os.open("/dev/full", os.O_WRONLY)
    status, printed = ending([*VOICEHOST, "deck", "check", "--json"], stdout=full)
    os.close(full)
    assert (status, printed) == (1, "The disk is full: make room on it, and try again.\n")


@pytest.mark.parametrize(
    ("module", "how"),
    [
        ("click", "press"),
        ("msgspec", "press"),
        ("numpy", "in_an_extension"),
        ("click", "in_a_finalizer"),
    ],
)
def test_ctrl_c_while_it_starts(module, how):
    reading, writing = os.pipe()  # the input stays open, so only Ctrl-C can end it
    command = [sys.executable, "-c", INTERRUPTED.format(module=module, how=how), *PLAY]
    status, printed = ending(command, stdin=reading, stdout=subprocess.DEVNULL)
    os.close(reading)
    os.close(writing)
    assert status in (0, 1)
    assert printed.split() in ([], ["Aborted!"])
