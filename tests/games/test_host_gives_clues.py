"""The host gives the clues."""

import pytest

from tests.support.evenings import Table
from voicehost.core.cards import first_form

GAME = "host-gives-clues"


def card(table):
    return table.host.match.cards[table.state.to_come[0]]


def guess(table):
    table.say(f"Are you {first_form(card(table)['character'])}?")


def test_an_earlier_guess_is_worth_more(table):
    table.start(GAME, "Ana", cards=4)
    table.say("ready")
    assert card(table)["clue_1"] in table.said
    guess(table)
    table.say("next clue")
    assert card(table)["clue_2"] in table.said
    guess(table)
    table.say("/wait 10", "/wait 10")
    guess(table)
    name = first_form(card(table)["character"])
    table.say("pass")
    assert name in table.said
    assert table.over["scores"] == {"Everyone": 3 + 2 + 1}
    assert table.of("secret") == []


def test_teams_take_turns(table):
    table.start(GAME, "Ana Ben", teams="pairs", cards=2)
    table.say("ready")
    for _ in range(2):
        guess(table)
        table.say("pass")
    assert (table.over["scores"], table.over["winners"]) == ({"Foxes": 6, "Owls": 0}, ["Foxes"])


def test_the_best_score_is_remembered_and_beaten(table):
    table.start(GAME, cards=1)
    table.say("ready", "next clue")
    guess(table)
    later = Table()
    later.start(GAME, cards=1)
    assert "Your best is 2." in later.said
    later.say("ready")
    guess(later)
    assert "your best yet" in later.said


def test_silence_does_not_play_the_game_out(table):
    table.start(GAME)
    table.say("ready", *["/wait 10"] * 40)
    assert (table.phase, table.state.card) == ("ready", 2)
    assert "It's gone quiet, so I'll wait." in table.said


@pytest.mark.parametrize("words", ["I don't know", "we don't know", "I give up"])
def test_not_knowing_is_a_pass(table, words):
    table.start(GAME)
    table.say("ready", words)
    assert table.state.card == 1


def test_the_last_clue_is_announced_and_so_is_asking_beyond_it(table):
    table.start(GAME)
    name = first_form(card(table)["character"])
    table.say("ready", "next clue")
    assert "Last clue." not in table.said
    table.say("next clue")
    assert table.said.startswith("Last clue.")
    assert table.moves("next_clue") == []
    table.say("next clue")
    assert table.said.startswith(f"I'm out of clues! I was {name}")


def test_the_table_hears_how_far_it_has_got(table):
    table.start(GAME, cards=7)
    table.say("ready")
    for _ in range(5):
        guess(table)
    assert "That makes 15. 2 to go." in table.said
    guess(table)
    assert "Last card!" in table.said


def test_a_team_is_introduced_before_its_first_card(table):
    table.start(GAME, teams="pairs")
    table.say("ready", "pass")
    assert "Over to Owls: that's Ben and Di." in table.said


def test_a_game_with_no_points_ends_kindly(table):
    table.start(GAME, cards=1)
    table.say("ready", "pass")
    assert "I was well disguised today." in table.said
    assert "no points" not in table.said
