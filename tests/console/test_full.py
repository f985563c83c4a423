import re
from dataclasses import replace

import pytest

from tests.console.screens import BANNER, CODE, LOBBY, READY, hand, turn
from voicehost.dialogue.speech import Tone
from voicehost.host.events import LONGEST_LINE, Closed, Interrupted, Pressed, Typed
from voicehost.host.views import Screens, SeatScreen, TextField

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
F1, F2, F3, F5 = "\x1bOP", "\x1bOQ", "\x1bOR", "\x1b[15~"


def test_a_turn_is_played_by_single_keys(open_window):
    window = open_window()
    window.show(READY, "Space", '"ready"')
    window.press(" ")
    assert window.event() == Pressed("ready", None, 7)
    window.show(turn(), "Titanic", "Key Word: ship", "██")
    for key, say in [(RIGHT, "pass"), (" ", "score it"), (DOWN, "wrong"), (UP, "foul")]:
        window.press(key)
        assert window.event() == Pressed(say, "Ana", 8)
    window.press(F5)
    assert window.event() == Pressed("hey host undo", "Ana", 8)


def test_a_key_held_down_does_not_score_card_after_card(open_window):
    window = open_window()
    window.show(turn(), "Titanic")
    window.press(" " * 20 + "\r")
    assert len(list(iter(window.event, Interrupted()))) in (1, 2, 3)


def test_typing_makes_no_move_and_goes_to_whoever_has_the_screen(open_window):
    window = open_window()
    window.show(turn(), "Titanic")
    window.press(f"star wrs{LEFT}{LEFT}{LEFT}{RIGHT}a\r")
    assert window.event() == Typed("star wars", "Ana")
    window.show(READY, "Ana's turn")
    for keys, event in [
        ("Zoë\r", Typed("Zoë")),
        ("\t\r", Typed("ready")),
        ("\x1b[200~one\ntwo\x07\x1b[201~\r", Typed("one two")),
        (f"\x1b[200~{'x' * 5000}\x1b[201~\r", Typed("x" * (LONGEST_LINE + 1))),
        ("\r", Interrupted()),
        ("\x1b", Interrupted()),
        ("half\x03", Closed()),
        ("\x04", Closed()),
    ]:
        window.press(keys)
        assert window.event() == event


def test_nothing_of_a_player_is_left_when_the_screen_leaves_them(open_window):
    window = open_window()
    window.show(hand(8), "Card H")
    window.press("tiger\r")
    assert window.event() == Typed("tiger", "Ana")
    window.press("zebra\x15walrus")  # Ctrl-U cuts the first word
    window.sees("walrus")
    window.show(READY, "Ana's turn")
    assert not re.search("Card|walrus", window.text)
    assert b"\x1b[3J" in window.written
    window.press(f"\x19\x1f\x10{UP}ok\r")  # paste, undo and both ways into a history
    assert window.event() == Typed("ok")


@pytest.mark.parametrize(("how", "status"), [("exit", 0), ("crash", 3)])
def test_the_terminal_is_given_back_with_the_last_words_and_no_secret(open_window, how, status):
    window = open_window()
    window.show(turn(), "Titanic")
    assert not window.restored
    window.call("caption", "The game is saved.")
    assert window.end(how) == status
    assert window.text.strip() == "The game is saved."
    assert window.restored
    assert not window.screen.cursor.hidden
    assert b"\x1b[?1049l" in window.written


def test_it_can_be_closed_as_soon_as_it_is_opened(open_window):
    window = open_window()
    assert window.end() == 0
    assert window.restored
    assert window.text.strip() == ""


@pytest.mark.parametrize("plain", [False, True])
def test_a_terminal_that_takes_nothing_holds_nobody_up(open_window, plain):
    window = open_window(plain=plain)
    window.show(READY, "ready")
    window.stop_output()
    for number in range(300):
        window.call("show", turn(f"Card {number}"))
        window.call("caption", "la " * 300)
    window.link.send("ping")
    assert window.event() == "pong"
    assert window.end() == 0
    assert window.restored


def test_the_clock_runs_and_a_flash_fades_with_no_word_from_the_host(open_window):
    window = open_window()
    window.show(turn(left=2, running=True), "0 s left")
    window.call("flash", Tone.TIME)
    window.until(lambda: b"Time!" in window.written)
    window.until(lambda: "Time!" not in window.text)


def test_the_pages_open_and_close_and_a_new_card_comes_first(open_window):
    window = open_window(banner=BANNER)
    window.show(LOBBY, "Who is playing?", "TIGER", CODE[1])
    window.call("caption", "Welcome, all.")
    window.show(READY, "Ana's turn", '"ready"')
    assert "TIGER" not in window.text
    window.press(F2)
    window.sees("TIGER", CODE[1])
    window.press(F3)
    window.until(lambda: "TIGER" not in window.text and "Welcome, all." in window.text)
    window.press(F1)
    window.sees("hey host undo")
    window.show(turn(), "Titanic")


def test_it_follows_the_size_of_the_window(open_window):
    window = open_window(size=(120, 40))
    window.show(turn(), "Titanic", "██")
    window.resize(24, 6)
    window.until(lambda: "Titanic" in window.text and "█" not in window.text)


def test_text_cannot_command_the_terminal(open_window):
    window = open_window()
    nasty = "<b>[red]{x}\x1b]0;owned\x07\x9b"
    table = replace(READY.table, headline=nasty, title=nasty, scores={nasty: 1})
    window.call("caption", nasty)
    window.show(
        Screens(table, screen=SeatScreen(nasty, field=TextField(nasty))), "<b>[red]{x}]0;owned"
    )
    window.end()
    assert not re.search(b"\x1b]|\x07|\xc2\x9b", window.written)


def test_a_terminal_without_unicode_still_gets_large_letters(open_window):
    window = open_window(PYTHONIOENCODING="ascii")
    window.show(turn("Amélie"), "Am?lie", "##", ">")
    assert window.written.isascii()


@pytest.mark.parametrize("plain", [False, True])
def test_piped_input_is_left_unread_and_ctrl_c_still_closes(open_window, plain):
    window = open_window(plain=plain, keyboard=False)
    window.child.stdin.write(b"ready\n")
    window.child.stdin.flush()
    window.show(turn(), "Titanic")
    assert window.restored
    window.press("\x03")
    assert window.event() == Closed()
    window.show(turn("Jaws"), "Jaws")
    assert window.end() == 0
