import json
import subprocess

import pytest

from tests.support.live import PATIENCE, SHORT_GAME, VOICEHOST, hiss
from tests.support.soundcard import wait_until

CTRL_C = "\x03"
ENTER_SCREEN, LEAVE_SCREEN = "\x1b[?1049h", "\x1b[?1049l"
HIDE_CURSOR, SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"


def has_loaded(host, library):
    return any(library in each.path for each in host.processes()[0].memory_maps())


def score_a_point(host):
    host.begin_turn()
    host.guess()


MOMENTS = {
    "while importing": lambda host: wait_until(lambda: has_loaded(host, "numpy"), PATIENCE),
    "as the voice starts": lambda host: wait_until(lambda: len(host.processes()) > 1, PATIENCE),
    "while the model loads": lambda host: host.expect("started"),
    "in mid-sentence": lambda host: host.expect("said", containing="Round one"),
    "in a turn": score_a_point,
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_ctrl_c_saves_restores_the_terminal_and_leaves_no_process(card, start, terminal, moment):
    hiss(card)
    modes = terminal.modes
    host = start(*SHORT_GAME, **terminal.options)
    MOMENTS[moment](host)
    started = host.of("started")
    host.processes()
    terminal.type(CTRL_C)
    assert host.process.wait(PATIENCE) in ((0,) if started else (0, 1))
    wait_until(lambda: not host.processes())
    assert terminal.modes == modes
    shown = terminal.read_to_the_end()
    assert "Traceback" not in shown
    assert shown.rfind(LEAVE_SCREEN) >= shown.rfind(ENTER_SCREEN)
    assert shown.rfind(SHOW_CURSOR) >= shown.rfind(HIDE_CURSOR)
    if started:
        command = [*VOICEHOST, "resume", "--typed", "--events", "-"]
        resumed = subprocess.run(command, input="", capture_output=True, text=True, check=True)
        events = map(json.loads, resumed.stdout.splitlines())
        scores = next(event["scores"] for event in events if event["type"] == "scores")
        assert scores == {"Foxes": int(moment == "in a turn"), "Owls": 0}


def test_ctrl_c_is_obeyed_with_the_sound_server_frozen(card, start):
    host = start(*SHORT_GAME)
    host.expect("said", containing="Round one")
    card.freeze()
    assert host.interrupt() == 0
    wait_until(lambda: not host.processes())
