"""The wake-word commands, silence, and input that is wrong."""

import pytest

from tests.support.evenings import Table
from voicehost.host.commands import options


@pytest.fixture
def turn(table):
    table.start("say-my-name")
    table.say("ready")
    return table


def test_undo_restores_the_score_and_the_clock_across_the_end_of_a_turn(turn):
    card = turn.card
    turn.say("/wait 12", card, "/wait 30", "hey host undo")
    assert (turn.phase, turn.player, turn.listening["seconds_left"]) == ("turn", "Ana", 18)
    assert [event["card"] for event in turn.of("secret", new=True)][-1] != card
    assert turn.of("scores")[-1]["scores"] == {"Foxes": 0, "Owls": 0}


def test_a_pause_stops_the_clock_and_the_guessing(turn):
    card = turn.card
    turn.say("/wait 5", "hey host pause", "/wait 500", card)
    assert (turn.phase, turn.listening["moves"][0]["move"]) == ("paused", "resume")
    turn.say("Hey host, resume!")
    assert (turn.listening["seconds_left"], turn.scores["Foxes"]) == (25, 0)


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("score", "Foxes, 1. Owls, 0."),
        ("whose turn", "Ana is giving clues, with 19 cards left."),
        ("time left", "23 seconds."),
        ("what can I say", "score it or foul"),
        ("explain the rules", "Each card is a point"),
        ("who's playing", "Foxes: Ana and Cy."),
        ("make tea", "I don't know that one."),
    ],
)
def test_questions_are_answered_and_cost_no_time(turn, command, reply):
    turn.say(turn.card, "/wait 7", f"hey host {command}")
    assert reply in turn.said
    assert turn.listening["seconds_left"] == 23


@pytest.mark.parametrize("where", ["lobby", "draft", "turn", "paused"])
def test_every_command_gets_a_response_at_any_moment(where, monkeypatch, tmp_path):
    for number, option in enumerate(options.options("hey host", ("Ana",), False)):
        monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / str(number)))
        table = Table()
        if where == "lobby":
            table.open(players="Ana Ben Cy Di")
        else:
            table.start("say-my-name", draft=where == "draft", cards=1)
        table.say(*{"turn": ["ready"], "paused": ["hey host pause"]}.get(where, []))
        table.say(option.says[0])
        assert table.said or table.tones or table.of("secret", new=True), option.says


def test_repeat_says_the_last_lines_again(table):
    table.start("say-my-name")
    table.say("ready")
    table.wait(30)
    recap = table.said
    table.say("hey host repeat")
    assert table.said == recap


def test_the_voice_and_each_players_time_are_remembered(turn):
    turn.say("hey host slower", "hey host louder", "hey host more time for Ana")
    assert turn.listening["seconds_left"] == 45
    later = Table()
    later.start("say-my-name")
    later.say("ready")
    assert (later.host.preferences.speed, later.host.preferences.volume) == (0.85, 1.0)
    assert later.listening["seconds_left"] == 45
    later.say("/wait 45", "ready")
    assert later.listening["seconds_left"] == 30


def test_the_clock_can_be_switched_off_and_on(turn):
    turn.say("hey host clock off")
    assert turn.listening["seconds_left"] is None
    turn.say("hey host clock on")
    assert turn.listening["seconds_left"] == 30


def test_below_the_minimum_the_host_offers_to_end_the_game(turn):
    turn.say("hey host someone leaves", "Di")
    assert "Shall we end it here?" in turn.said
    turn.say("yes")
    assert turn.over


def test_a_full_table_takes_nobody_else(table):
    table.start("say-anything", "A B C D E F G H")
    table.say("hey host someone joins", "Zoe")
    assert "room for 8 players" in table.said


def test_chatter_gets_no_reply_and_silence_gets_two_reminders(table):
    table.start("say-my-name")
    table.say("who wants more tea", "")
    assert table.said == ""
    replies = []
    for _ in range(6):
        table.wait(60)
        replies.append(table.said)
    assert replies[:2] == ["Ana, say ready when you are.", "Ana? Or say: hey host, skip them."]
    assert replies[2:] == [""] * 4


def test_a_silent_player_is_skipped_but_an_empty_room_is_waited_for(table):
    table.start("say-anything", "Ana Ben Cy Di Eve")
    table.say("that one", *["/wait 60"] * 3)
    assert table.player == "Cy"
    table.say(*["/wait 60"] * 50)
    assert (table.phase, table.player) == ("answer", "Di")


@pytest.mark.parametrize(
    "line", ["/wait", "/wait -1", "/wait nan", "/wait 1e99", "/as", "/as Zoe hello", "x" * 5000]
)
def test_a_bad_line_changes_nothing_and_ends_in_one_listening(turn, line):
    before = turn.listening
    turn.say(line)
    assert turn.of("listening", new=True) == [before]


def test_repeat_after_an_undo_does_not_sound_like_a_second_undo(turn):
    turn.say("hey host undo", "hey host repeat")
    assert turn.said.count("Undone") == 1


@pytest.mark.parametrize("name", ["Hey Host", "Hey Host Quit", "The Host", "Hey Hostess"])
def test_a_card_that_is_named_like_the_wake_word_can_be_won(table, tmp_path, name):
    deck = tmp_path / "names.txt"
    deck.write_text(f"{name}\nJaws\nFrozen\nTitanic")
    table.start("say-my-name", deck=deck, cards=1)
    table.say("ready")
    while table.card != name:
        table.say(table.card)
    points = table.scores["Foxes"]
    table.say("hey host time left")
    assert (table.said, table.scores["Foxes"]) == ("30 seconds.", points)
    table.say(name)
    assert table.scores["Foxes"] == points + 1


def test_a_guessers_name_can_be_typed_on_the_line_after_the_guess(table):
    table.start("everyone-vs-everyone", "Ana Ben Cy")
    table.say("ready", "Cy")
    table.say(table.card, "Cy", "/wait 30")
    assert (table.phase, table.scores["Cy"]) == ("ready", 1)


@pytest.mark.parametrize(
    "words",
    [
        "can we stop now and see who won",
        "let's stop here and find out who's won",
        "it's late so stop the game and tell us who won",
    ],
)
def test_stopping_to_see_who_won_is_an_offer_to_finish(table, words):
    table.start("say-anything")
    table.say("that one")
    table.say(f"hey host {words}")
    assert (table.said, table.phase) == ("Finish the game?", "answer")
    table.say("yes")
    assert "That's the game!" in table.said


@pytest.mark.parametrize(
    ("words", "paused", "less_chat"),
    [
        ("stop talking so much", False, True),
        ("can you stop chatting so much", False, True),
        ("please don't talk so much", False, True),
        ("stop beeping", False, False),
        ("can you stop calling me that", False, False),
        ("stop", True, False),
        ("stop the game", True, False),
        ("stop everything", True, False),
        ("stop talking", True, False),
        ("can we stop and have dinner", True, False),
    ],
)
def test_what_follows_stop_says_whether_it_is_a_pause(table, words, paused, less_chat):
    table.start("say-anything")
    table.say("that one", f"hey host {words}")
    assert (table.phase == "paused", table.host.preferences.less_chat) == (paused, less_chat)
