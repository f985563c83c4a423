"""What the host tells the table in Say My Name, so that it can be followed by ear alone."""

import pytest

from tests.games.say_my_name_steps import GAME, key_word, tied, to_round, win_round
from voicehost.host.preferences import PlayerPreferences, Preferences
from voicehost.storage.settings import save_preferences


def cannot_see(*names):
    save_preferences(Preferences(people={name: PlayerPreferences(sees=False) for name in names}))


def lesson(table):
    table.say("hey host explain the rules")
    return table.said


def test_the_last_card_of_a_round_is_announced_once_and_before_the_next_round(table):
    to_round(table, 2)
    assert table.said.startswith("That's round one!")
    assert table.said.index("Foxes, 8.") < table.said.index("Round two.")
    assert "End of round" not in table.said


def test_a_round_that_ends_with_no_last_card_is_closed_too(table):
    table.start(GAME)
    table.say(*["ready", "/wait 30"] * 4, "no", "ready")
    while table.state.pile[1:]:
        table.say(table.card)
    last = table.card
    table.wait(30)
    assert "1 to go." in table.said
    table.say(f"we also got {last}")
    assert "End of round one." in table.said


def test_a_turn_that_runs_out_of_cards_does_not_pass_for_the_end_of_the_round(table):
    to_round(table, 2, cards=1)
    table.say("ready", *["pass"] * 4)
    assert table.said.startswith("No more cards this turn.")


def test_a_recap_is_a_sentence(table):
    table.start(GAME)
    table.say("ready")
    won = []
    for _ in range(2):
        won.append(table.card)
        table.say(table.card)
    table.wait(30)
    assert f"You got {won[0]} and {won[1]}" in table.said


def test_a_foul_is_not_called_bad_luck(table):
    table.start(GAME)
    table.say("ready", "foul")
    assert table.said == "Foul! That ends the turn. Ben, clues to Di. Ready?"


def test_each_clue_giver_is_told_once_who_guesses_and_always_asked_for_ready(table):
    table.start(GAME)
    calls = [table.said]
    for _ in range(7):
        table.say("ready")
        table.say(table.card, "/wait 30")
        calls.append(table.said)
    for call, pair in zip(calls, ("Ana Cy", "Ben Di", "Cy Ana", "Di Ben"), strict=False):
        assert "{}, clues to {}.".format(*pair.split()) in call.replace("you give ", "")
    assert not any("clues to" in call for call in calls[4:])
    assert all("ready" in call[-25:].lower() for call in calls)


def test_no_clock_is_promised_where_there_is_none(table):
    table.start(GAME, turn_seconds=0)
    assert "clock starts" not in table.said
    assert "clock" not in lesson(table)


def test_the_lesson_covers_the_key_word_and_the_lightning_round(table):
    table.start(GAME)
    assert "the key word that I give you" in lesson(table)
    assert "lightning round" in table.said


@pytest.mark.parametrize(
    ("unsighted", "how"),
    [("", "mime."), ("Di", "mime, or sounds for Di."), ("Ana Ben Cy Di", "sounds.")],
)
def test_round_three_is_described_for_those_at_the_table(table, unsighted, how):
    cannot_see(*unsighted.split())
    to_round(table, 3)
    assert f"no words, just {how}" in table.said
    assert f"then with {how}" in lesson(table)


def test_only_the_clue_giver_of_one_who_cannot_see_is_asked_for_sounds(table):
    cannot_see("Di")
    to_round(table, 3)
    assert (table.player, "make sounds" in table.said) == ("Cy", False)
    table.say("hey host skip them", "hey host skip them", "hey host skip them")
    assert table.said.endswith("Ben, make sounds for Di, but no words. Say ready.")


@pytest.mark.parametrize("game", [GAME, "everyone-vs-everyone"])
def test_with_own_cards_the_lesson_promises_no_secrets_and_one_card_is_a_sentence(table, game):
    table.start(game, loudspeaker_only="yes", pile=8)
    assert "say correct" in lesson(table)
    assert "secret" not in table.said
    table.say("ready", "correct Cy", "/wait 30")
    assert f"{'You' if game == GAME else 'Cy'} got one." in table.said


def test_a_lightning_card_is_a_question_and_its_scorer_is_named(table):
    to_round(table, 2)
    win_round(table)
    assert "What links these three?" in table.said
    word = key_word(table)
    table.say(f"{word}, Di")
    assert table.said.lower().startswith(f"{word}. Di scores for Owls.".lower())
    table.wait(15)
    assert "scores" not in table.said
    assert "Last card" not in table.said
    table.say(key_word(table), "Ana")
    assert "Ana scores for Foxes. Last card! What links these?" in table.said


def test_a_tie_break_gives_the_score_and_the_rule_and_warns_of_its_last_card(table):
    tied(table)
    assert "Foxes and Owls have 6 points each." in table.said
    assert "the word that links three names, then their own name, wins." in table.said
    table.wait(15)
    assert "Last card" not in table.said
    table.wait(15)
    assert "Last card, or you share the win!" in table.said


def test_the_first_recap_teaches_a_correction_that_works_as_it_is_said(table):
    table.start("say-my-name")
    table.say("ready")
    card = table.card
    table.say(card, "/wait 30")
    assert f"If I misheard, say: not {card}." in table.said
    table.say(f"not {card}")
    assert table.scores["Foxes"] == 0


def test_the_draft_is_explained_in_words_that_fit_a_single_card(table):
    table.start("say-my-name", draft=True, cards=1)
    table.say("hey host help")
    assert "drop cards by their number, and keep 1." in table.said
