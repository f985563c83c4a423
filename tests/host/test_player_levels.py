import pytest

from tests.support import commands
from voicehost.core.levels import Level
from voicehost.games.say_my_name.schema import SCHEMA
from voicehost.host.config import CardPool
from voicehost.host.input import grammar
from voicehost.host.play import deck_order
from voicehost.host.preferences import Preferences
from voicehost.storage.settings import load_preferences

PLAYERS = "Lily Grandma Ben Di"


def remembered():
    return load_preferences()[0].levels_of(tuple(PLAYERS.split()))


@pytest.mark.parametrize("opening", ["", "hey host "])
def test_a_level_is_read_back_and_the_question_stays_open(table, opening):
    table.open("", PLAYERS)
    table.say(f"{opening}easy cards for Lily")
    assert table.said.startswith("Easy cards for Lily. Which game")
    table.say(f"{opening}classics for Grandma")
    assert remembered() == {"Lily": Level.EASY, "Grandma": Level.CLASSIC}
    assert table.host.lobby.choices == {}
    table.say(f"{opening}all the cards for Lily")
    assert remembered() == {"Grandma": Level.CLASSIC}


@pytest.mark.parametrize(
    "line", ["no more easy cards for Lily", "Lily doesn't need easy cards anymore"]
)
def test_the_way_back_may_hold_the_words_of_the_way_there(table, line):
    table.open("", PLAYERS)
    table.say("easy cards for Lily", line)
    assert (remembered(), table.host.lobby.choices) == ({}, {})


def test_a_level_from_another_evening_is_mentioned_once_and_honoured(table):
    table.open("", PLAYERS)
    table.say("easy cards for Lily", "hey host quit")
    table.start("say-anything", PLAYERS)
    assert [event["text"] for event in table.of("said")].count("Easy cards for Lily.") == 2
    assert table.host.match.setup.levels == {"Lily": Level.EASY}
    table.start("say-anything", "Grandma Ben Di")
    assert not table.host.match.setup.has_children


def test_naming_a_level_does_not_answer_who_starts(table):
    table.open("things-you-can-say", PLAYERS)
    assert "kiss" in table.said
    table.say("easy cards for Lily")
    assert table.said == "Easy cards for Lily. Who last had a hug?"


@pytest.mark.parametrize("flags", [["--easy"], ["--levels", "lily=Easy"], ["--listeners", "Lily"]])
def test_where_there_may_be_children_nobody_is_asked_about_kissing(flags):
    arguments = ["things-you-can-say", "--typed", "--players", "Lily,Ben,Di", *flags]
    said = commands.run("play", *arguments).stdout
    assert "Who last had a hug?" in said
    assert "kiss" not in said


@pytest.mark.parametrize(("text", "cause"), [("Lily=hard", "easy, classic"), ("Zoe=easy", "Zoe")])
def test_a_bad_level_flag_is_refused(text, cause):
    done = commands.run("play", "--typed", "--players", "Lily,Ben,Di", "--levels", text)
    assert done.returncode == 2
    assert cause in done.stderr


def test_a_level_asked_for_in_play_changes_the_next_questions_and_outlasts_undo(table):
    table.start("say-anything", PLAYERS)
    table.default()
    table.say("hey host easy cards for Lily", "hey host undo")
    assert all("easy" in table.host.match.cards[card] for card in table.state.pile[:30])
    table.say("hey host quit")
    table.resume()
    assert table.host.match.setup.has_children


def test_a_game_whose_cards_are_fixed_says_that_the_level_waits(table):
    table.start("host-gives-clues", PLAYERS)
    table.say("hey host classics for Grandma")
    assert "Classics for Grandma, from the next game." in table.said


def test_a_deck_with_too_few_easy_cards_says_what_to_do(table, tmp_path):
    deck = tmp_path / "questions.csv"
    deck.write_text("question,easy\nWhy?,x\n" + "".join(f"What is {n}?,\n" for n in range(9)))
    table.open("", PLAYERS, deck=deck, first="Lily", rules=False)
    table.say("easy cards for Lily", "say anything")
    assert "ask for all the cards for Lily" in table.said


def test_a_seen_card_stays_seen_when_its_name_gains_a_form():
    cards = [{"title": f"Film {n}", "character": "Hook (Hooky)", "anything": ""} for n in range(9)]
    seen = Preferences().with_seen(deck_order.fingerprint(SCHEMA, card) for card in cards[1:])
    grown = tuple(
        {**card, "title": f"{card['title']} (Flick)", "character": "Hook (Hooky; Captain)"}
        for card in cards
    )
    for seed in range(5):
        assert deck_order.in_order(CardPool(grown), SCHEMA, seen, seed)[0] == grown[0]


def test_the_live_card_alone_is_heard_leniently_and_only_while_a_child_may_guess(table):
    def lenient():
        return [entry.forms[0] for entry in grammar.entries(table.host) if entry.lenient]

    table.start("everyone-vs-everyone", "Ben Lily Grandma Di")
    while table.phase != "turn":
        table.default()
    assert lenient() == []
    table.say("hey host easy cards for Ben")  # who is giving the clues
    assert lenient() == []
    table.say("hey host easy cards for Lily")
    assert lenient() == [table.card]
