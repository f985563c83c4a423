"""The real command on the virtual sound card, with no standard input and a synthetic player."""

import json
import subprocess
import sys

import numpy as np
import pytest

from tests.support.soundcard import RATE
from tests.support.speech import clip, scene
from voicehost.cli.checks.dialog import Reply
from voicehost.cli.checks.distance import advice

# The word in the earpiece is drawn by lot, and the test's player cannot understand speech.
LAUNCH = """
import secrets
from voicehost.cli import main
from voicehost.cli.checks import dialog
secrets.choice = lambda words: "tiger"
dialog.PATIENCE = {patience}
{setup}
main()
"""


@pytest.fixture
def doctor(card):
    def run(*flags, replies=(), setup=""):
        """Its exit status and all that it printed. Each reply is said after one tone."""
        launch = LAUNCH.format(patience=10 if replies else 0.3, setup=setup)
        process = card.spawn(
            [sys.executable, "-c", launch, "doctor", "--speed", "2.5", *flags],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        printed, replies = "", iter(replies)
        with process.stdout:
            for line in process.stdout:
                printed += line
                if line == "Speak now\n" and (words := next(replies, None)):
                    card.say(scene(0.7, clip(words), 0.6), wait=False)
        assert "Traceback" not in printed
        return process.wait(), printed

    return run


def remembered(home):
    return json.loads((home / "devices.json").read_text())["devices"]


def test_someone_who_cannot_see_sets_everything_up_by_ear(card, doctor, home):
    card.add_echo(0.05, gain=0.3)
    replies = ("titanic", "pass", "hey host score", "yes", "tiger")
    with card.record("speaker") as room, card.record("earpiece") as ear:
        status, printed = doctor("--loudspeaker", "room", replies=replies)
    assert status == 0, printed
    assert "The microphone is fine." in printed
    assert "You can talk over me" in printed
    assert "Trying Table-Microphone." in printed  # an output that the room hears, like a television
    assert "The earpiece is Wireless-Buds." in printed
    assert "tiger" not in printed
    assert np.count_nonzero(room.samples) > 8 * RATE
    assert np.count_nonzero(ear.samples) > RATE / 2
    devices = remembered(home)
    assert (devices["loudspeaker"], devices["earpiece"]) == ("Room-Speaker", "Wireless-Buds")
    assert 0 < devices["echo_seconds"] < 0.5
    assert "Earpiece in use: Wireless-Buds" in doctor("--list")[1]


def test_it_says_what_to_change_and_remembers_no_bad_choice(doctor, home):
    mute = "dialog.DoctorDialog.speak = lambda *_: None"
    status, printed = doctor("--loudspeaker", "trumpet", "--earpiece", "speaker", setup=mute)
    assert status == 1
    summary = printed.partition("3 things to change.")[2]
    assert 'a loudspeaker called "trumpet"' in summary
    assert "only silence" in summary
    assert 'both "Room-Speaker"' in summary
    assert not any(remembered(home).values())


def test_with_no_portaudio_it_names_the_package(doctor):
    missing = "import ctypes.util; ctypes.util.find_library = lambda name: None"
    status, printed = doctor(setup=missing)
    assert status == 1
    assert "PortAudio is missing" in printed
    assert "portaudio" in printed


def test_with_no_sound_server_it_names_what_is_missing(card, doctor):
    card.kill()
    status, printed = doctor()
    assert status == 1
    assert "cannot find a microphone" in printed
    assert "cannot find a loudspeaker" in printed


def test_the_list_names_the_sound_servers_devices(doctor):
    status, printed = doctor("--list")
    assert status == 0
    assert "  Wireless-Buds\n" in printed.partition("Loudspeakers")[2]


@pytest.mark.parametrize(
    ("reply", "change"),
    [
        (Reply(None, -3, -60, clipped=True), "volume down"),
        (Reply(None, -50, -75, clipped=False), "faint"),
        (Reply("pass", -20, -28, clipped=False), "away from noise"),
    ],
)
def test_the_advice_fits_how_the_reply_sounded(reply, change):
    good = Reply("pass", -20, -60, clipped=False)
    assert advice([good]) is None
    assert change in advice([good, reply])
