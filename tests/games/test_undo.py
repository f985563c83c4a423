"""Undo never lets anyone play again on what the room has been told."""

import pytest

from tests.games.say_anything_steps import answer, play_round
from tests.games.say_my_name_steps import key_word, to_round, win_round
from voicehost.core.cards import first_form

UNDO = "hey host undo"


def total(table):
    return sum(table.scores.values())


def character(table):
    return first_form(table.host.match.cards[table.state.to_come[0]]["character"])


def test_a_guess_undone_within_its_turn_keeps_its_card(table):
    table.start("say-my-name")
    table.say("ready")
    card = table.card
    table.say(card, UNDO)
    assert table.said == "Undone: the guess."
    assert (table.card, total(table)) == (card, 0)


@pytest.mark.parametrize("game", ["say-my-name", "everyone-vs-everyone"])
def test_each_card_of_a_recap_is_replaced_however_far_back_the_undos_go(table, game):
    table.start(game)
    table.say("ready")
    named = []
    for _ in range(3):
        named.append(table.card)
        table.say(f"{table.card} Cy")
    table.wait(30)
    for _ in named:
        table.say(UNDO)
        assert "That answer is out" in table.said
        assert table.card not in named
    table.say(*named)
    assert total(table) == 0
    table.say(UNDO, "ready")
    while table.phase == "turn":
        assert table.card not in named
        table.say("score it")


def test_the_point_of_a_replaced_card_can_be_given_and_taken_back(table):
    table.start("say-my-name")
    table.say("ready")
    card = table.card
    table.say(card, "/wait 30", UNDO, "/wait 30", f"we also got {card}")
    assert total(table) == 1
    table.say(f"not {card}")
    assert total(table) == 0
    assert card not in win_round(table)


def test_with_no_spare_a_named_card_sits_out_the_round(table, deck):
    table.start("say-my-name", deck=deck(["Jaws", "Shrek", "Frozen", "Moana"]))
    *_, last = win_round(table)
    table.say(UNDO)
    assert (total(table), table.phase, table.listening["round"]) == (3, "ready", 2)
    table.say(f"we also got {last}")
    assert total(table) == 4
    assert last in win_round(table)


def test_a_lightning_card_is_replaced_once_its_word_is_out(table):
    to_round(table, 2)
    win_round(table)
    word, before = key_word(table), total(table)
    table.say("we give up", UNDO)
    assert (table.phase, key_word(table) == word) == ("lightning", False)
    table.say(f"{word} Ana")
    assert total(table) == before


def test_a_lightning_point_given_to_the_wrong_player_can_be_moved(table):
    to_round(table, 2)
    win_round(table)
    before = table.scores
    table.say(key_word(table), "Ana", UNDO, "Ben")
    assert table.scores == {**before, "Owls": before["Owls"] + 1}


def test_where_the_host_gives_the_clues_a_named_card_is_replaced(table):
    table.start("host-gives-clues", "Ana", cards=2)
    table.say("ready")
    name = character(table)
    table.say("pass", UNDO)
    assert "Undone: the pass. You've heard that one" in table.said
    table.say(name)
    assert (total(table), table.listening["round"]) == (0, 1)
    table.say(f"we got {name}")
    assert (total(table), table.listening["round"]) == (3, 2)


def test_a_guess_that_the_host_missed_can_be_claimed_once(table):
    table.start("host-gives-clues", "Ana Ben", teams="pairs")
    table.say("ready")
    name = character(table)
    table.say("next clue", "pass", f"we got {name}", f"we got {name}")
    assert table.scores == {"Foxes": 2, "Owls": 0}


def test_a_clue_once_read_is_never_worth_the_points_of_the_one_before(table):
    table.start("host-gives-clues", "Ana")
    table.say("ready")
    name = character(table)
    table.say("next clue", UNDO, name)
    assert total(table) == 0


def test_with_no_spare_the_clue_stays_read_and_the_named_card_is_passed_over(table, tmp_path):
    deck = tmp_path / "two.csv"
    deck.write_text("character,clue_1,clue_2,clue_3\nShrek,a,b,c\nMoana,d,e,f\n")
    table.start("host-gives-clues", "Ana", deck=deck)
    table.say("ready")
    name = character(table)
    table.say("next clue", UNDO, name)
    assert total(table) == 2
    table.say(UNDO, name)
    assert (total(table), character(table) == name) == (0, False)


def test_a_bet_can_be_undone_until_the_choice_is_out(table):
    table.start("say-anything")
    answer(table)
    table.tell("Ana", "one")
    table.say("two", UNDO)
    assert ("Undone: Ben's bet." in table.said, table.player) == (True, "Ben")
    table.say("two", "two", "two", "next", UNDO)
    scores = table.scores
    table.say(UNDO)
    assert table.said == "Ana's choice is out, so the bets stand."
    assert (table.scores, table.phase) == (scores, "question")


def test_a_misheard_reveal_is_said_again_but_the_bets_stand(table):
    table.start("say-anything", loudspeaker_only="yes")
    answer(table)
    table.say("locked", "one", "one", "one", "two", UNDO, UNDO)
    assert (table.phase, "the bets stand" in table.said) == ("reveal", True)
    table.say("one")
    assert table.scores["Ana"] == 3


def test_an_undo_names_no_secret_choice(table):
    table.start("say-anything")
    play_round(table)
    answer(table)
    table.tell("Ben", "two")
    table.say(UNDO)
    assert table.said.startswith("Undone: Ben's choice.")
