"""The host gives the clues."""

from tests.support.evenings import Table
from voicehost.core.cards import first_form

GAME = "host-gives-clues"


def card(table):
    return table.host.match.cards[table.state.card]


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
