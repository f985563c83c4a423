"""The host's remarks, its finale, and what it remembers of a game."""

import pytest

from tests.games.say_anything_steps import answer, play_round
from tests.support.evenings import Table
from tests.support.wandering import deal, onward
from voicehost.games.catalogue import GAMES
from voicehost.host.play import finale

FINISH = "hey host finish the game"


def round_won_by(table, winner):
    """Of Things You Can Say. Returns what the host then said."""
    while table.phase != "choose":
        table.say(f"{table.player} jokes" if table.listening["free"] else onward(table))
    table.say(winner)
    return table.said


def test_a_streak_is_noticed_but_not_at_every_step(table):
    table.start("host-gives-clues", "Ana")
    table.say("ready")
    remarks = []
    for _ in range(6):
        table.say("score it")
        remarks.append("in a row" in table.said)
    assert remarks == [False, False, True, False, False, True]


def test_a_miss_or_an_undo_ends_a_streak(table):
    table.start("host-gives-clues", "Ana")
    table.say("ready", "score it", "score it", "pass", "score it", "score it", "hey host undo")
    table.say("score it")
    assert not [event for event in table.of("said") if "in a row" in event["text"]]


@pytest.mark.parametrize(("seconds", "noticed"), [(29, True), (20, False)])
def test_a_card_won_in_the_last_second_is_noticed_after_the_turn(table, seconds, noticed):
    table.start("say-my-name")
    table.say("ready", f"/wait {seconds}", "score it")
    assert table.said == ""
    table.wait(30)
    assert ("Right on the buzzer!" in table.said) == noticed


def test_a_late_first_point_and_a_comeback_are_noticed(table):
    table.start("things-you-can-say", "Ana Ben Cy Di Eve")
    winners = ("Ben", "Cy", "Ben", "Ana", "Di", "Eve", "Ana", "Ana")
    said = [round_won_by(table, winner) for winner in winners]
    assert [n for n, line in enumerate(said) if "on the board" in line] == [3]
    assert [n for n, line in enumerate(said) if "What a comeback, Ana!" in line] == [7]


def test_the_finale_has_the_winner_true_awards_and_the_best_answer(table):
    table.start("say-anything")
    answer(table, "soup", "a llama", "Mondays")
    table.tell("Ana", "two")
    table.say("two", "one and three", "one and two")
    play_round(table, "one", ["two", "two", "two"])
    table.say(FINISH)
    awards = {a.winner: (a.title, a.why) for a in finale.awards(table.host, table.host.match)}
    assert awards == {
        "Ana": ("Open book", "being an easy judge to guess"),
        "Ben": ("Mind reader", "1 right bet"),
        "Cy": ("Crowd pleaser", "2 favorite answers"),
        "Di": ("Red herring", "answers that lured 5 tokens astray"),
    }
    assert table.said.index("wins!") < table.said.index("Crowd pleaser: Cy, for 2 favorite")
    assert "the answer of the game, from Cy." in table.said
    assert table.said.endswith("a llama.")


def test_a_card_that_was_taken_back_earns_no_award(table):
    table.start("say-my-name")
    table.say("ready")
    card = table.card
    table.say(card, "score it", "/wait 30", f"not {card}", FINISH)
    assert "Smooth talker: Ana, for 1 card explained." in table.said


@pytest.mark.parametrize("key", GAMES)
def test_every_player_of_every_game_gets_one_award(table, tmp_path, key):
    deal(table, key, 1, tmp_path)
    while not table.over and sum(table.scores.values()) < 3:
        table.say("score it" if table.moves("score") else onward(table))
    table.say(FINISH)
    given = finale.awards(table.host, table.host.match)
    assert sorted(award.winner for award in given) == sorted(table.host.players)


def short_game(cards, **config):
    table = Table(**config)
    table.start("say-my-name")
    table.say("ready", *["score it"] * cards, FINISH)
    return table


def test_a_record_falls_only_to_a_better_result_of_a_later_evening():
    assert "record" not in short_game(3).said
    assert "Cy! That makes two wins for Ana and Cy. Now, the awards!" in short_game(3).said
    said = short_game(4).said
    assert "A new record: 4 points, by Ana and Cy! The old one was 3." in said
    assert "A new record: 4 cards in a row, by Ana!" in said


def test_a_game_whose_end_is_undone_is_won_only_once():
    table = short_game(2, piped=False)
    table.say("hey host undo", FINISH)
    assert table.host.preferences.record_book.wins == {"Ana": 1, "Cy": 1}


def test_wins_and_records_are_told_on_request_and_forgotten_only_after_a_yes(table):
    short_game(3)
    table.open("say-my-name", "Ana Ben Cy Di")
    table.say("hey host who's won the most?")
    assert "1 win for Ana and Cy." in table.said
    assert "3 points, by Ana and Cy" in table.said
    table.say("hey host forget our records", "no", "hey host records")
    assert "1 win" in table.said
    table.say("hey host forget our records", "yes")
    later = Table()
    later.open()
    later.say("hey host records")
    assert later.said == "No wins or records yet."


def test_less_chat_is_remembered_and_can_be_taken_back(table):
    short_game(3)
    table.open()
    table.say("hey host less chat")
    quiet = short_game(6)
    assert quiet.said.endswith("Foxes win! Well played, Ana and Cy!")
    assert quiet.host.preferences.record_book.wins["Ana"] == 2
    table.start("host-gives-clues", "Ana")
    table.say("ready", *["score it"] * 3)
    assert "in a row" not in table.said
    table.say("hey host more chat", "score it")
    assert "in a row" in table.said


def test_with_less_chat_an_instruction_is_short_at_once_and_whole_on_request(table):
    table.start("say-anything")
    table.say("hey host less chat")
    table.say("three")
    assert table.said.endswith("? Ben, or whoever's ready?")
    table.say("hey host help")
    assert "Ben, give an answer, or say skip." in table.said


def test_a_game_without_points_is_a_draw_and_no_win(table):
    table.start("say-anything")
    table.say(FINISH)
    assert table.said.startswith("That's the game! Nobody scored, so it's a draw.")
    assert "win" not in table.said
