"""What the host tells the table in Say Anything, so that it can be followed by ear alone."""

import pytest

from tests.games.say_anything_steps import answer, asked, play_round
from tests.support.evenings import Table

GAME = "say-anything"


def test_the_answers_are_played_back_after_their_question(table):
    table.start(GAME)
    question = asked(table)
    answer(table)
    assert table.said.startswith(f"{question} One, Ben:")
    table.say("again")
    assert table.said.startswith(f"{question} One, Ben:")


def test_a_short_deck_reads_a_new_question_before_one_that_was_passed_over(table, deck):
    table.start(GAME, deck=deck(f"What is in box {n}?" for n in range(5)))
    passed_over = asked(table)
    table.say("next")
    heard = {passed_over, asked(table)}
    table.say("that one", "A hat", "A cat", "A bat")
    table.tell("Ana", "one")
    table.say("one", "one", "one")
    assert (table.phase, asked(table) in heard) == ("question", False)


def test_the_judge_has_the_screen_before_being_told_to_choose():
    table = Table(own_ways=False)
    table.start(GAME)
    answer(table)
    assert (table.phase, "favorite" in table.said) == ("handover", False)
    table.say("ready")
    assert table.said.startswith("Ana, choose your favorite in secret.")


def test_the_bets_are_explained_and_every_gain_is_told(table):
    table.start(GAME)
    answer(table)
    table.tell("Ana", "one")
    assert "one number, or two to split your tokens" in table.said
    table.say("two", "one", "one")
    assert "3 for Ana, 2 for Cy and Di, 1 for Ben." in table.said


def test_all_the_scores_are_read_every_third_round_and_before_the_last(table):
    table.start(GAME, "Ana Ben Cy Di Eve Flo Gus Hal")
    in_full = []
    for number in range(1, 8):
        play_round(table)
        if "Scores:" in table.said:
            in_full.append(number)
            assert all(name in table.said.partition("Scores:")[2] for name in table.scores)
    assert in_full == [3, 6, 7]


def test_a_newcomer_to_a_table_that_is_too_small_plays_at_once(table):
    table.start(GAME, "Ana Ben Cy")
    table.say("one", "hey host Cy leaves", "no", "hey host Di joins")
    assert "fresh round" in table.said
    answer(table)
    assert [each["player"] for each in table.listening["answers"]] == ["Ben", "Di"]


def test_a_round_whose_bets_are_open_is_finished_before_the_newcomer_plays(table):
    table.start(GAME, "Ana Ben Cy")
    answer(table)
    table.tell("Ana", "one")
    table.say("hey host Di joins", "hey host Cy leaves", "one")
    assert table.scores == {"Ana": 2, "Ben": 3, "Di": 0}


def test_mine_is_the_answer_of_whoever_is_betting(table):
    table.start(GAME)
    answer(table)
    table.tell("Ana", "one")
    table.say("mine", "both on mine")
    assert [bet.numbers for bet in table.state.round.bets] == [(1, 1), (2, 2)]


@pytest.mark.parametrize("words", ["can you repeat the question", "hey host what was the question"])
def test_asking_for_the_question_gives_only_the_question(table, words):
    table.start(GAME)
    play_round(table)
    question = asked(table)
    for lines in ((), ("that one",), ("A hat", "A cat", "A bat"), ("/as Ben one",)):
        table.say(*lines)
        table.say(words)
        assert table.said == question
    assert table.phase == "bet"


def test_a_plain_repeat_still_gives_the_result(table):
    table.start(GAME)
    play_round(table)
    table.say("say that again")
    assert "for Ana" in table.said
