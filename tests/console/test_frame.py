from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.console import screens
from voicehost.console import keys
from voicehost.console.banner import read_banner
from voicehost.console.fullscreen.big_text import large
from voicehost.console.fullscreen.layout import Page, frame
from voicehost.console.fullscreen.scene import Scene
from voicehost.console.fullscreen.styled_text import cells
from voicehost.console.sanitize import sanitize
from voicehost.dialogue.prompts import Answer, Secret
from voicehost.dialogue.speech import Tone
from voicehost.host.views import Button, Screens, SeatScreen


def drawn(shown, width=80, height=23, now=0, page=Page.GAME):
    scene = shown if isinstance(shown, Scene) else Scene().showing(shown, 0)
    rows = frame(scene, page, now, width, height)
    return "\n".join("".join(text for _, text in row) for row in rows)


@pytest.mark.parametrize("place", ["answers", "spoken"])
def test_a_caption_is_marked_as_a_guess_even_when_it_is_cut_short(place):
    captions = (Answer(1, "Ben", "goose " * 150, guessed=True), Answer(2, "Cy", "a hat"))
    shown = drawn(Screens(replace(screens.TABLE, **{place: captions})))
    assert "Ben (host's guess): goose" in shown
    assert "Cy: a hat" in shown


@settings(
    derandomize=True, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
@given(
    text=st.text(max_size=60) | st.sampled_from(["-", "´", "W" * 1000, "千尋 " * 50]),
    width=st.integers(0, 140),
    height=st.integers(0, 45),
    count=st.integers(0, 20),
    phase=st.sampled_from(["lobby", "turn"]),
    page=st.sampled_from(Page),
)
def test_any_text_fills_any_window_exactly_and_inertly(text, width, height, count, phase, page):
    names = tuple(f"{text}{n}" for n in range(count))
    table = replace(
        screens.turn().table,
        phase=phase,
        title=text,
        headline=text,
        player=text,
        scores=dict.fromkeys(names, 3),
        teams=dict.fromkeys(names[:2], names),
        winners=names[:1],
        answers=tuple(Answer(n, text, text) for n in range(count % 9)),
        buttons=tuple(Button(name, text, name, "pass") for name in names),
        commands=(Button(f"{text} undo", text, f"{text} undo"),),
    )
    for secret in (None, Secret(text), Secret(text, text, notes=names), Secret(text, cards=names)):
        shown = Screens(table, screen=secret and SeatScreen(text, secret))
        scene = Scene(read_banner(screens.BANNER + text)).showing(shown, 0).captioned(text)
        rows = frame(scene, page, 0, width, height)
        lines = ["".join(text for _, text in row) for row in rows]
        assert [cells(line) for line in lines] == [width] * height
        assert lines == [sanitize(line) for line in lines]


@pytest.mark.parametrize("size", [(80, 23), (120, 39), (200, 55)])
@pytest.mark.parametrize("name", ["Jaws", "Amélie", "Arnold Schwarzenegger", "The Lion King"])
def test_a_card_is_large_and_also_spelt_out_beside_the_clock_and_scores(name, size):
    text = drawn(screens.turn(name), *size)
    assert all(part in text for part in (name, "A film", "Key Word: ship", "30 s", "Owls", "12"))
    assert sum(map(text.count, "▀▄█")) > 150


def test_letters_grow_with_the_window_and_give_up_on_scripts_that_the_font_lacks():
    assert 0 < len(large("Jaws", 30, 6)) < len(large("Jaws", 60, 12)) < len(large("Jaws", 150, 30))
    assert large("Jaws", 10, 2) == large("千と千尋", 150, 30) == large("Чебурашка", 150, 30) == ()
    assert "千と千尋" in drawn(screens.turn("千と千尋"))


@pytest.mark.parametrize("size", [(80, 23), (120, 39), (50, 14)])
@pytest.mark.parametrize("count", [5, 8, 20])
def test_every_card_of_a_hand_is_shown_with_its_number(count, size):
    text = drawn(screens.hand(count), *size)
    assert all(f"{n}  {card}" in text for n, card in enumerate(screens.CARDS[:count], 1))


def test_the_table_sees_every_answer_the_winner_and_no_phone_s_secret():
    assert all(f"{n}  Ben: answer {n}" in drawn(screens.ANSWERS) for n in range(1, 8))
    assert "Winner: Owls" in drawn(screens.WON)
    seat = screens.turn().screen
    assert drawn(replace(screens.READY, seats={"Ana": seat}, passed=seat)) == drawn(screens.READY)


def test_all_sixteen_players_scores_are_shown():
    scores = {f"Player {letter}": 5 for letter in "ABCDEFGHIJKLMNOP"}
    shown = screens.turn()
    text = drawn(replace(shown, table=replace(shown.table, teams={}, scores=scores)))
    assert all(part in text for part in (*scores, "Titanic"))


def test_a_long_speech_is_shown_whole_to_those_who_cannot_hear_it():
    scene = Scene().showing(screens.READY, 0).captioned("Once " + "more and " * 80 + "done.")
    assert "done." in drawn(scene)


@pytest.mark.parametrize("tone", Tone)
def test_every_tone_flashes_without_hiding_the_card(tone):
    scene = Scene().showing(screens.turn(), 0).flashing(tone, 0).flashing(Tone.NOTED, 0)
    assert tone.value in drawn(scene)
    assert "Titanic" in drawn(scene)
    assert tone.value not in drawn(scene, now=5)


def test_a_new_card_does_not_wind_the_clock_back():
    scene = Scene().showing(screens.turn(running=True), 100)
    scene = scene.showing(screens.turn("Jaws", running=True), 110)
    assert "18 s left" in drawn(scene, now=112.5)
    assert scene.changes_in(112.5) == 0.5
    stopped = scene.showing(screens.turn("Jaws", left=17), 113)
    assert "17 s (stopped)" in drawn(stopped, now=500)
    assert stopped.changes_in(500) is None


def test_space_scores_only_in_a_turn_and_a_seat_s_buttons_replace_the_table_s():
    assert (
        keys.pressed(Screens(replace(screens.TABLE, buttons=screens.TURN_BUTTONS)), "space") is None
    )
    assert keys.pressed(replace(screens.READY, screen=SeatScreen("Ana")), "space") is None


def test_lines_that_come_at_once_are_all_shown():
    scene = Scene().showing(Screens(), 0).captioned("Long ago.", 1)
    lines = [f"Line {n}." for n in range(12)]
    for line in lines:
        scene = scene.captioned(line, 5)
    assert all(line in drawn(scene) for line in lines)
