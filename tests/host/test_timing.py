"""People repeat themselves, speak late and speak across the final tone."""

import pytest

from tests.support.rulings import RuledTable
from tests.support.speech import DECK
from voicehost.core.cards import first_form


@pytest.fixture
def table():
    """In the first turn of round two, which is the Owls'."""
    table = RuledTable()
    table.start("say-my-name", deck=DECK, cards=2)
    table.say("ready")
    while table.phase == "turn":
        table.say(table.card)
    table.say("ready")
    table.pass_time(1)
    return table


def clue(table):
    table.pass_time(0.8)
    table.pass_time(0.5, voice=True)
    table.pass_time(0.5)


def another(table):
    return first_form(table.host.match.cards[table.state.pile[-1]]["title"])


def test_a_guess_repeated_three_times_is_one_point_and_no_wrong_guess(table):
    won = table.card
    table.hear(won)
    live = table.card
    clue(table)
    for _ in range(2):
        table.hear(won)
        table.pass_time(2)
    assert (table.scores["Owls"], table.card) == (1, live)


def test_pass_pass_is_one_pass_but_a_later_pass_is_another(table):
    table.hear("pass")
    table.pass_time(0.3)
    table.hear("pass")
    assert len(table.state.turn.aside) == 1
    table.pass_time(1.5)
    table.hear("pass")
    assert len(table.state.turn.aside) == 2


def test_two_cards_can_be_won_within_two_seconds(table):
    for _ in range(2):
        table.hear(table.card)
        table.pass_time(0.3)
    assert table.scores["Owls"] == 2


def test_the_first_word_and_its_repeats_may_be_the_clue(table):
    live, other = table.card, another(table)
    for _ in range(2):
        table.hear(other)
        table.pass_time(5)
    assert table.card == live


def test_after_the_clue_another_name_is_the_one_wrong_guess(table):
    clue(table)
    other = another(table)
    table.hear(other)
    assert table.tones == ["wrong"]
    clue(table)
    table.hear(other)
    assert len(table.state.turn.aside) == 1


def test_a_guess_is_judged_against_the_card_that_was_live_when_it_began(table):
    passed, began = table.card, table.host.now
    table.hear("pass")
    live = table.card
    table.hear(passed, began=began + 0.2)
    assert (table.scores["Owls"], table.card) == (1, live)


@pytest.mark.parametrize("call", ["foul", "wrong"])
def test_a_call_within_two_seconds_is_about_the_card_before(table, call):
    table.hear(table.card)
    live = table.card
    table.pass_time(1.5)
    table.hear(call)
    assert (table.scores["Owls"], table.card) == (0, live)
    table.pass_time(3)
    table.hear(call)
    assert table.card != live


def test_score_it_just_after_the_chime_does_not_score_the_next_card(table):
    table.hear(table.card)
    table.hear("score it")
    assert table.scores["Owls"] == 1


def test_score_it_mends_a_card_that_was_just_set_aside(table):
    table.hear("wrong")
    live = table.card
    table.hear("score it")
    assert (table.scores["Owls"], table.card) == (1, live)


def test_a_guess_across_the_final_tone_counts_and_shows_no_new_card(table):
    table.pass_time(28.8)
    secrets = len(table.of("secret"))
    table.hear(table.card, lasts=0.8)
    assert table.tones == ["time", "right"]
    assert (table.scores["Owls"], table.phase, len(table.of("secret"))) == (1, "ready", secrets)


def test_a_guess_begun_after_the_final_tone_does_not(table):
    card = table.card
    table.pass_time(28.5)
    table.pass_time(0.7, voice=True)
    table.hear(card)
    table.pass_time(2)
    assert (table.scores["Owls"], table.phase) == (0, "ready")


def test_talk_cannot_hold_the_recap_back_for_long(table):
    table.pass_time(31.1, voice=True)
    assert table.phase == "ready"


@pytest.mark.parametrize("command", ["score", "pause", "undo", "end turn", "repeat"])
@pytest.mark.parametrize("before_the_end", [0.9, 0.2])
def test_a_command_in_the_last_second_leaves_one_final_tone_and_the_score(
    table, command, before_the_end
):
    table.hear(table.card)
    table.pass_time(table.host.timer.left_at(table.host.now) - before_the_end)
    mark = len(table.events)
    table.hear(f"hey host {command}")
    if command == "pause":
        table.hear("resume")
    table.pass_time(3)
    tones = [event["tone"] for event in table.events[mark:] if event["type"] == "tone"]
    assert tones.count("time") <= 1
    assert table.scores["Owls"] == (0 if command == "undo" else 1)
    assert table.phase == ("turn" if command == "undo" else "ready")


def test_a_name_counts_as_the_guesser_only_straight_after_a_guess():
    table = RuledTable()
    table.start("everyone-vs-everyone", deck=DECK)
    table.say("ready")
    table.hear("Cy")
    table.hear(table.card)
    table.hear("Ben")
    table.hear(table.card)
    table.pass_time(4)
    table.hear("Di")
    assert table.scores == {"Ana": 2, "Ben": 1, "Cy": 0, "Di": 0}


def test_the_wake_word_may_come_before_a_pause(table):
    table.hear("hey host")
    table.pass_time(1)
    table.hear("pause")
    assert table.phase == "paused"


def test_a_name_straight_after_a_hands_last_card_credits_that_card():
    table = RuledTable()
    table.start("everyone-vs-everyone", deck=DECK, cards=2)
    table.say("ready")
    first = table.card
    table.hear(first)
    table.pass_time(4)
    table.hear(table.card)
    table.hear("Cy", began=table.host.now - 0.1)
    assert (table.scores["Cy"], table.host.prompt.headline) == (1, f"Who got {first}?")


def test_a_pass_is_listened_for_first_but_the_default_move_is_to_score():
    table = RuledTable()
    table.start("everyone-vs-everyone")
    table.say("ready")
    assert table.session.listen.entries[0].forms == ("pass",)
    assert [move["move"] for move in table.listening["moves"][:2]] == ["score", "pass"]
