"""What the host tells the table unasked, and how it helps one that is lost."""

from dataclasses import replace

import pytest

from tests.support.evenings import Table
from tests.support.rulings import RuledTable
from voicehost.games.catalogue import GAMES


def all_said(table):
    return " ".join(event["text"] for event in table.of("said"))


def judging(**config):
    table = RuledTable(**config)
    table.start("say-anything", "Ana Ben Cy")
    table.say("that one", "soup", "cake")
    return table


# Remembered times


@pytest.mark.parametrize(
    ("command", "notice"),
    [
        ("clock off", "The clock is off. To have it back, say: hey host, clock on."),
        ("more time", "Turns last 45 seconds."),
        ("more time for Ben", "Ben gets 15 extra seconds."),
    ],
)
def test_a_remembered_time_is_mentioned_once_an_evening_where_it_matters(table, command, notice):
    table.start("say-my-name")
    table.say(f"hey host {command}", "hey host finish the game")
    later = RuledTable()
    later.start("say-anything")
    assert notice not in all_said(later)
    for _ in range(2):
        later.say("hey host switch game", "say my name")
        while later.phase == "lobby":
            later.default()
    assert all_said(later).count(notice) == 1


def test_the_usual_time_is_not_mentioned(table):
    table.start("say-my-name")
    assert "seconds" not in all_said(table)


def test_more_time_in_the_lobby_adds_to_the_flag_and_is_not_said_again(table):
    table.open("say-my-name", "Ana Ben Cy Di", turn_seconds=60)
    table.say("hey host more time")
    while table.phase == "lobby":
        table.default()
    assert all_said(table).count("Turns last 75 seconds.") == 1


# Help


@pytest.mark.parametrize("game", GAMES)
def test_help_is_short_and_offers_more(table, game):
    table.open(game, "Ana Ben Cy Di")
    for _ in range(14):
        table.say("hey host help")
        assert table.said.endswith("For more, say: hey host, more help.")
        assert len(table.said.split()) <= 45
        table.default()


def test_help_says_what_to_do_now_and_more_help_lists_the_commands(table):
    table.start("say-my-name")
    table.say("hey host help")
    assert table.said.startswith("Ana, say ready")
    table.say("ready", "hey host help")
    assert "Guess aloud, or say: score it or foul." in table.said
    assert "undo" not in table.said
    table.say("hey host more help")
    assert all(command in table.said for command in ("undo", "end turn", "clock off"))


# Going on with a game


def left_in_a_turn():
    table = Table()
    table.start("say-my-name")
    table.say("ready", "score it", "/wait 11", "hey host quit")


def test_resume_says_where_the_game_stands_and_ready_goes_on(table):
    left_in_a_turn()
    table.resume()
    assert table.said.startswith(
        "Back to Say My Name, round 1. Foxes, 1. Owls, 0. It's Ana's turn, with 19 seconds left."
    )
    table.say("ready")
    assert (table.phase, table.listening["seconds_left"]) == ("turn", 19)


@pytest.mark.parametrize(("own_ways", "phase"), [(True, "paused"), (False, "handover")])
def test_a_turn_taken_up_from_the_lobby_waits_for_one_ready(own_ways, phase):
    left_in_a_turn()
    table = RuledTable(own_ways=own_ways)
    table.open()
    table.say("yes")
    assert "19 seconds left" in table.said
    table.pass_time(10)
    assert table.phase == phase
    table.say("ready")
    assert (table.phase, table.listening["seconds_left"]) == ("turn", 19)


def test_a_game_is_said_to_be_set_aside_when_that_is_decided(table):
    left_in_a_turn()
    table.open()
    table.say("no")
    assert table.said.startswith("Then I'll set it aside.")
    while table.phase == "lobby":
        table.default()
    assert all_said(table).count("aside") == 1
    table.say("hey host switch game")
    assert table.said.startswith("I'll set this game aside.")
    table.open("say-anything")
    assert "set the unfinished game aside" in table.said


# Answers that are not open


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("no", "Ana, say ready when you are."),
        ("Ben", "Ana, say ready when you are."),
        ("undo", "For that, begin with: hey host."),
        ("yes I would like some tea", ""),
    ],
)
def test_a_typed_answer_that_is_not_open_gets_a_hint_and_changes_nothing(table, line, hint):
    table.start("say-my-name")
    match = table.host.match
    table.say(line)
    assert (table.said, table.host.match, table.of("heard", new=True)) == (hint, match, [])


def test_a_number_that_is_not_open_is_explained():
    table = judging()
    table.say("two")
    assert table.said == "Make that choice in private."
    table.tell("Ben", "two")
    assert table.said.startswith("Ana, ")
    table.tell("Ana", "two")
    table.say("one and five")
    assert table.said == "The numbers only go up to two."


def test_a_spoken_stray_gets_one_hint_and_only_just_after_the_question():
    table = RuledTable()
    table.start("say-my-name")
    replies = []
    for pause in (1, 1):
        table.pass_time(pause)
        table.hear("yes")
        replies.append(table.said)
    table.say("hey host skip them")
    table.pass_time(10)
    table.hear("yes")
    assert [*replies, table.said] == ["Ana, say ready when you are.", "", ""]


def test_no_hint_interrupts_a_turn():
    table = RuledTable()
    table.start("say-my-name")
    table.say("ready")
    table.say("yes", "two")
    assert table.said == ""
    assert ("yes",) not in [entry.forms for entry in table.session.listen.entries]


def test_a_judge_who_says_the_number_however_late_is_told_of_the_code_word():
    table = judging(own_ways=False)
    table.say("ready")
    table.pass_time(15)
    table.hear("two")
    assert (table.phase, table.said) == ("choose", "Ana, say the code word, not the number.")


# Repeat


def test_repeat_leaves_out_what_was_said_in_passing(table):
    table.start("say-my-name")
    table.say("ready", "/wait 30")
    recap = table.said
    table.say("hey host slower", "hey host make tea")
    table.say("hey host repeat")
    assert table.said == recap


def test_repeat_after_a_while_gives_the_question_and_not_the_old_news():
    table = judging()
    table.tell("Ana", "two")
    table.say("one")
    assert "Both on one." in table.said
    table.pass_time(17)
    table.say("hey host repeat")
    assert table.said.startswith("Cy, which did Ana choose?")


# The table changes


def test_a_silent_player_is_not_skipped_without_a_word(table):
    table.start("say-anything")
    table.say("that one", "/wait 60", "/wait 60")
    table.wait(60)
    assert table.said.startswith("I haven't heard from Ben")


def test_a_join_during_judging_does_not_replay_the_answers():
    table = judging()
    table.say("hey host someone joins", "Di")
    assert "Welcome, Di!" in table.said
    assert (table.phase, "soup" in table.said) == ("choose", False)


@pytest.mark.parametrize("lines", [("someone joins", "Di"), ("hey host Di joins",)])
def test_a_table_that_is_short_can_take_someone_in_and_go_on(table, lines):
    table.start("things-you-can-say", "Ana Ben Cy")
    table.say("hey host Cy leaves")
    assert "This game needs 3 players." in table.said
    table.say(*lines)
    assert (table.phase, table.host.players) == ("play", ("Ana", "Ben", "Di"))


def test_the_winning_team_is_named_with_its_members(table):
    table.start("say-my-name")
    table.say("ready", "score it", "hey host finish the game")
    assert "Foxes win! Well played, Ana and Cy!" in table.said


def test_a_table_that_scored_nothing_together_is_not_told_so(table):
    table.start("host-gives-clues", "Ana")
    table.say("hey host finish the game")
    assert table.said.endswith("That's the game!")


# Coming back to a question


@pytest.mark.parametrize("game", ["say-anything", "things-you-can-say"])
def test_the_answers_are_not_replayed_after_a_pause_until_the_table_asks(table, game):
    table.start(game, "Ana Ben Cy")
    while not table.listening["free"] or table.phase == "invent":
        table.default()
    table.say("soup", "cake", "hey host pause")
    table.say("resume")
    assert (table.phase, "Ana" in table.said, "soup" in table.said) == ("choose", True, False)
    table.say("again")
    assert "soup" in table.said


def test_answers_that_a_pause_cut_short_are_played_again():
    table = judging()
    table.session.host = replace(table.host, playback=table.host.playback.started())
    table.say("hey host pause")
    table.say("resume")
    assert "soup" in table.said


def test_the_answers_are_replayed_in_a_game_taken_up_another_day():
    table = judging()
    table.say("hey host quit")
    table.resume()
    table.say("resume")
    assert "soup" in table.said


@pytest.mark.parametrize("lines", [("hey host pause", "resume"), ("two", "hey host undo")])
def test_a_bettor_who_is_asked_again_hears_more_than_their_name(lines):
    table = RuledTable()
    table.start("say-anything")
    table.say("that one", "soup", "cake", "jam", "/as Ana two", "one", lines[0])
    table.say(lines[1])
    assert "Cy, which did Ana choose?" in table.said


def test_repeat_after_help_gives_the_question_once(table):
    table.start("say-anything")
    table.say("that one", "soup", "hey host help")
    table.say("hey host repeat")
    assert table.said.count(table.host.prompt.headline) == 1


def test_repeat_after_help_adds_nothing_to_it():
    table = judging()
    table.say("hey host help")
    helped = table.said
    table.say("hey host repeat")
    assert table.said == helped


def test_repeat_gives_the_news_before_the_handover():
    table = RuledTable(own_ways=False)
    table.start("say-my-name")
    table.say("ready", "score it", "hey host end turn")
    table.say("hey host repeat")
    assert table.said.index("You got") < table.said.index("Turn my screen")


def test_one_who_joins_at_once_is_not_told_to_wait(table):
    table.start("host-gives-clues", "Ana")
    table.say("ready")
    table.say("hey host Ben joins")
    assert (table.said, table.host.players) == ("Welcome, Ben!", ("Ana", "Ben"))
