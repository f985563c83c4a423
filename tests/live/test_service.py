"""The command of scripts/voicehost.service, with no terminal, and stopped as systemd stops it."""

import configparser
import shlex
from pathlib import Path

from tests.support.live import PATIENCE, hiss
from tests.support.soundcard import wait_until
from tests.support.speech import scene

UNIT = configparser.ConfigParser(interpolation=None)
UNIT.read(Path(__file__).parents[2] / "scripts" / "voicehost.service")
_, *ARGUMENTS = shlex.split(UNIT["Service"]["ExecStart"])


def test_it_is_silent_until_the_wake_word_and_stops_cleanly(card, start):
    hiss(card)
    with card.record() as room:
        host = start(*ARGUMENTS)
        host.expect("listening")
        card.say(scene("Titanic", 0.5, "ready", 1))
        assert not room.samples.any(), host.story()
        host.say("hey host")
        host.expect("said", containing="Who's playing?")
        wait_until(lambda: room.samples.any())
    host.processes()
    host.process.terminate()
    assert host.process.wait(PATIENCE) == 0
    wait_until(lambda: not host.processes())


def test_with_no_microphone_it_fails_in_print_alone_since_it_will_be_started_again(card, start):
    with card.record() as room:
        host = start(*ARGUMENTS, "--microphone", "trumpet")
        assert host.process.wait(PATIENCE) == 1
    assert "cannot find a microphone" in host.printed
    assert not room.samples.any()
