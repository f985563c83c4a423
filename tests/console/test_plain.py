from dataclasses import replace

import pytest

from tests.console.screens import ANSWERS, BANNER, CODE, READY, turn
from voicehost.console.plain import WIPE
from voicehost.dialogue.speech import Tone
from voicehost.host.events import Closed, Interrupted, Typed
from voicehost.host.views import SeatScreen, TextField


@pytest.mark.parametrize("options", [{"plain": True}, {"TERM": "dumb"}])
def test_a_turn_is_lines_and_each_is_printed_once(open_window, options):
    window = open_window(**options)
    window.call("caption", "Welcome.")
    window.call("show", READY)
    window.call("show", turn(left=30, running=True))
    window.call("show", turn(left=20, running=True))
    window.call("flash", Tone.RIGHT)
    window.call("show", turn("Jaws"))
    window.call("caption", "Well\x1b[31m done.")
    window.call("show", READY)
    window.end()
    before, after = window.written.decode().split(WIPE)
    assert before.splitlines() == [
        "Welcome.",
        "Moves: ready.",
        "For Ana only: Your card is Titanic.",
        "Moves: score it; pass; wrong; foul.",
        "[Right!]",
        "For Ana only: Your card is Jaws.",
        "Well[31m done.",
    ]
    assert after.splitlines() == ["[Right!]", "Well[31m done.", "Moves: ready."]


def test_lines_are_sent_for_whoever_has_the_screen_and_leave_with_them(open_window):
    window = open_window(plain=True)
    window.show(
        replace(READY, screen=SeatScreen("Ben", field=TextField("Your answer"))), "Your answer, Ben"
    )
    window.press("a walrus\n")
    assert window.event() == Typed("a walrus", "Ben")
    window.press("a zeb")
    window.sees("a zeb")
    window.show(READY, "Moves: ready.")
    assert window.text.strip() == "Moves: ready."
    for keys, event in [("ready\n", Typed("ready")), ("\n", Interrupted()), ("\x04", Closed())]:
        window.press(keys)
        assert window.event() == event


def test_a_secret_is_wiped_at_exit_even_from_the_scrollback(open_window):
    window = open_window(plain=True, size=(80, 5))
    window.call("show", turn())
    for number in range(10):
        window.call("caption", f"Line {number}")
    window.sees("Titanic", "Line 9")
    window.end("crash")
    assert "Titanic" not in window.text


def test_the_qr_code_waits_to_be_asked_for_and_many_moves_are_cut_short(open_window):
    window = open_window(plain=True, banner=BANNER, size=(120, 24))
    window.show(ANSWERS, "TIGER", "number 8; and 20 more.")
    assert "█" not in window.text
    window.press("/qr\n")
    window.sees(CODE[1])
