"""Say Anything, rule by rule, at a table that types."""

from dataclasses import replace

import pytest

from tests.games.say_anything_steps import answer, asked, play_round
from tests.support.evenings import Table
from voicehost.core.moves import CommonMove, Move
from voicehost.errors import BadInput
from voicehost.games.say_anything.game import SAY_ANYTHING

NAMES = ["Ana", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal"]


@pytest.fixture
def twelve(deck):
    return deck(f"What is in box {n}?" for n in range(10, 22))


def answers(table):
    return [(each["player"], each["text"]) for each in table.listening["answers"]]


@pytest.mark.parametrize(("edition", "who"), [("original", "shortest"), ("2013", "youngest")])
def test_each_printing_has_its_own_first_player(table, edition, who):
    table.open("say-anything", "Ana Ben Cy", rules=False, edition=edition)
    assert who in table.said
    table.say("Cy")
    assert (table.phase, table.player) == ("question", "Cy")


def test_five_questions_are_read_one_by_one_and_then_the_host_waits(table, twelve):
    table.start("say-anything", deck=twelve)
    read = []
    for _ in range(5):
        read.append(asked(table))
        assert read[-1] in table.said
        table.wait(10)
    assert len(set(read)) == 5
    assert "Which number?" in table.said
    assert [move["numbers"] for move in table.moves("ask")] == [[1], [2], [3], [4], [5]]
    table.say("again", "next", "next", "go back", "that one")
    assert (table.phase, asked(table)) == ("answer", read[1])


def test_a_question_can_be_taken_by_number_after_it_has_gone_by(table):
    table.start("say-anything")
    first = asked(table)
    table.say("next", "next", "number one")
    assert asked(table) == first


def test_the_question_is_said_once_and_again_on_request(table):
    table.start("say-anything")
    table.say("three")
    question = asked(table)
    assert question in table.said
    table.say("a hat")
    assert question not in table.said
    table.say("hey host repeat")
    assert question in table.said


def test_no_question_is_asked_twice_until_the_deck_runs_out(table, twelve):
    table.start("say-anything", deck=twelve)
    questions = []
    while not table.over:
        questions.append(asked(table))
        play_round(table)
    assert len(set(questions)) == 12


def test_a_deck_needs_five_questions_and_then_always_offers_five(table, deck):
    with pytest.raises(BadInput, match="needs 5 questions"):
        table.start("say-anything", deck=deck(["A?", "B?", "C?", "D?"]))
    table.start("say-anything", deck=deck(["A?", "B?", "C?", "D?", "E?"]))
    for _ in range(7):
        assert len({tuple(move["numbers"]) for move in table.moves("ask")}) == 5
        play_round(table)


def test_everyone_but_the_judge_answers_and_the_answers_are_read_back_numbered(table):
    table.start("say-anything", first="Cy")
    answer(table, "soup", "a llama", "Mondays")
    assert answers(table) == [("Di", "soup"), ("Ana", "a llama"), ("Ben", "Mondays")]
    assert "Two, Ana: a llama." in table.said
    assert {move["by"] for move in table.moves("choose")} == {"Cy"}


def test_the_judge_cannot_answer(table):
    table.start("say-anything")
    table.say("one")
    table.tell("Ana", "my own idea")
    table.say("soup", "a llama", "Mondays")
    assert [player for player, _ in answers(table)] == ["Ben", "Cy", "Di"]


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Pizza", "pizza!", True),
        ("the moon", "Moon", True),
        ("3 ducks", "three ducks", True),
        ("crème brûlée", "Creme Brulee", True),
        ("🍕", "🍕", True),
        ("🍕", "🐶", False),
        ("I love 🍕", "I love 🐶", False),
        ("receiving a salary", "earning a paycheck", False),
    ],
)
def test_of_two_typed_answers_that_are_the_same_the_later_is_given_again(
    table, first, second, same
):
    table.start("say-anything")
    table.say("one", first, second)
    assert table.player == ("Cy" if same else "Di")


@pytest.mark.parametrize(
    ("one", "other"),
    [("receiving a salary", "earning a paycheck"), ("food fight", "throw pies in their face")],
)
def test_the_judge_can_rule_that_similar_answers_are_the_same(table, one, other):
    table.start("say-anything")
    answer(table, one, other, "soup")
    table.say("one and two are the same")
    assert (table.phase, table.player) == ("answer", "Cy")
    table.say("a llama")
    assert answers(table) == [("Ben", one), ("Di", "soup"), ("Cy", "a llama")]


def test_the_first_answer_given_is_never_the_copy(table):
    table.start("say-anything")
    answer(table)
    assert [move["numbers"] for move in table.moves("same")] == [[2], [3]]


def test_an_answer_can_be_changed_only_while_someone_else_is_thinking(table):
    table.start("say-anything")
    table.say("one", "soup", "a llama", "change Ben", "stew")
    table.tell("Cy", "an alpaca")
    table.say("Mondays")
    table.tell("Ben", "too late")
    table.say("change Ben")
    assert table.phase == "choose"
    assert dict(answers(table)) == {"Ben": "stew", "Cy": "an alpaca", "Di": "Mondays"}


def test_a_redo_takes_the_last_answer_again_and_loses_nothing(table):
    table.start("say-anything")
    table.say("one", "soup", "redo", "stew", "a llama", "redo", "keep it", "Mondays")
    assert answers(table) == [("Ben", "stew"), ("Cy", "a llama"), ("Di", "Mondays")]


def test_a_player_can_answer_later_or_out_of_turn(table):
    table.start("say-anything")
    table.say("one", "later")
    table.tell("Di", "Mondays")
    assert table.player == "Cy"
    table.say("a llama", "later")
    assert "Answer now" in table.said
    table.say("soup")
    assert [player for player, _ in answers(table)] == ["Di", "Cy", "Ben"]


def test_a_player_with_no_answer_still_bets(table):
    table.start("say-anything")
    answer(table, "soup", "a llama", "skip")
    table.tell("Ana", "two")
    table.say("one", "one", "two")
    assert table.scores == {"Ana": 2, "Ben": 0, "Cy": 1, "Di": 2}


def test_with_fewer_than_two_answers_the_judge_gets_a_new_question(table):
    table.start("say-anything")
    first = asked(table)
    table.say("one", "soup", "skip", "skip")
    assert (table.phase, table.player, table.listening["round"]) == ("question", "Ana", 1)
    assert asked(table) != first


def test_one_player_who_never_answers_cannot_hold_a_table_of_three(table):
    table.start("say-anything", "Ana Ben Cy")
    table.say(*["one", "soup", "skip"] * 3)
    assert (table.phase, table.player) == ("question", "Ben")


def test_the_room_learns_nothing_of_the_choice_until_the_bets_are_in(monkeypatch, tmp_path):
    seen = []
    for choice in ("one", "three"):
        monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / choice))
        table = Table()
        table.start("say-anything")
        answer(table)
        table.tell("Ana", choice)
        table.say("one", "two", "hey host repeat", "again", "hey host score")
        screens = table.display.screens
        public = [event for event in table.events if event["type"] != "secret"]
        seen.append((public, screens.table, screens.seats["Di"]))
        assert {event["player"] for event in table.of("secret")} == {"Ana"}
    assert seen[0] == seen[1]


def test_only_the_judge_chooses_and_never_aloud(table):
    table.start("say-anything")
    answer(table)
    table.say("two")
    table.tell("Ben", "one")
    assert table.phase == "choose"


@pytest.mark.parametrize(
    ("choice", "bets", "points"),
    [
        ("two", ("one", "three", "one and three"), (0, 0, 1, 0)),
        ("two", ("one and two", "one", "three"), (1, 1, 1, 0)),
        ("two", ("two", "one", "three"), (2, 2, 1, 0)),
        ("two", ("three and two", "two", "one"), (3, 1, 3, 0)),
        ("three", ("3", "both on three", "three and three"), (3, 2, 2, 3)),
    ],
    ids=["author only", "split", "both tokens", "at the cap", "six tokens"],
)
@pytest.mark.parametrize("edition", ["original", "2013"])
def test_scoring(table, edition, choice, bets, points):
    table.start("say-anything", edition=edition)
    play_round(table, choice, bets)
    assert tuple(table.scores.values()) == points


def test_a_bet_is_repeated_to_the_room_and_is_final(table):
    table.start("say-anything")
    answer(table)
    table.tell("Ana", "two")
    table.say("three and one")
    assert "One and three." in table.said
    table.tell("Ben", "two")
    table.say("four", "one and two and three")
    assert table.player == "Cy"
    table.say("one", "one")
    assert table.scores["Ben"] == 0


def test_a_question_that_was_picked_as_it_was_read_is_not_read_twice(table):
    table.start("say-anything")
    question = asked(table)
    table.say("that one")
    assert (asked(table), question in table.said) == (question, False)
    table.say("hey host repeat")
    assert question in table.said


def test_a_game_resumes_with_its_answers_its_choice_and_its_bets(table):
    table.start("say-anything")
    answer(table)
    table.tell("Ana", "two")
    table.say("two")
    table.resume()
    table.say("resume", "one", "one")
    assert table.scores == {"Ana": 2, "Ben": 2, "Cy": 1, "Di": 0}


def judges_to_the_end(table):
    judges = []
    while table.phase == "question":
        judges.append(table.player)
        play_round(table)
    return judges


@pytest.mark.parametrize(("players", "each"), [(3, 3), (4, 3), (5, 2), (6, 2), (7, 1), (8, 1)])
def test_the_length_goes_by_the_number_of_players(table, players, each):
    table.start("say-anything", " ".join(NAMES[:players]), first="Ben")
    assert judges_to_the_end(table) == [*NAMES[1:players], "Ana"] * each


@pytest.mark.parametrize("players", [3, 5, 8])
def test_the_2013_rules_play_twelve_rounds(table, players):
    table.start("say-anything", " ".join(NAMES[:players]), edition=2013)
    assert judges_to_the_end(table) == (NAMES[:players] * 4)[:12]
    assert table.over


def pass_the_rest(table):
    while table.phase == "question":
        answer(table)
        table.say("hey host skip them")


def tie_ana_and_ben(table, **flags):
    table.start("say-anything", **flags)
    play_round(table, "one", ("one", "one", "two"))
    pass_the_rest(table)


def test_the_most_points_wins(table):
    table.start("say-anything")
    play_round(table, "two", ("one", "two", "one"))
    pass_the_rest(table)
    assert table.over["winners"] == ["Cy"]


def test_the_last_player_judges_a_sing_off(table):
    tie_ana_and_ben(table)
    assert table.scores == {"Ana": 3, "Ben": 3, "Cy": 2, "Di": 0}
    assert (table.phase, table.player) == ("tie", "Di")
    assert "Ana and Ben have 3 points each" in table.said
    assert "song" in table.said
    table.say("Cy", "Ben")
    assert table.over["winners"] == ["Ben"]


def test_the_sing_off_is_judged_by_lot_where_several_are_last(table):
    table.start("say-anything")
    for _ in range(2):
        play_round(table, "one", ("two", "two", "two"))
    answer(table)
    last_round = replace(table.state, laps=1, opener="Di")
    ties = (
        SAY_ANYTHING.apply(replace(last_round, seed=seed), Move(CommonMove.SKIP))
        for seed in range(12)
    )
    assert {tie.round.judge for tie in ties} == {"Ana", "Di"}


def test_a_tie_is_shared_under_the_2013_rules(table):
    tie_ana_and_ben(table, edition=2013)
    assert table.over["winners"] == ["Ana", "Ben"]


def test_a_table_that_is_all_level_shares_the_win(table):
    table.start("say-anything", "Ana Ben Cy")
    judges_to_the_end(table)
    assert table.over["winners"] == ["Ana", "Ben", "Cy"]


def test_a_singer_who_leaves_gives_up_the_tie(table, leave):
    tie_ana_and_ben(table)
    leave("Ana")
    assert table.over["winners"] == ["Ben"]


def test_with_the_loudspeaker_alone_the_number_comes_after_the_bets(table):
    table.start("say-anything", loudspeaker_only="yes")
    answer(table)
    table.say("two")
    assert table.phase == "choose"
    table.say("locked", "two", "one", "two and three")
    assert (table.phase, table.player) == ("reveal", "Ana")
    table.say("two")
    assert table.scores == {"Ana": 3, "Ben": 2, "Cy": 1, "Di": 1}
    assert not table.of("secret")


def test_a_latecomer_plays_from_the_next_round_and_gets_to_judge(table):
    table.start("say-anything", "Ana Ben Cy")
    table.say("hey host someone joins", "Eve")
    play_round(table)
    assert table.scores["Eve"] == 0
    assert judges_to_the_end(table) == (["Ana", "Ben", "Cy", "Eve"] * 3)[1:]


def test_when_the_judge_leaves_the_next_player_takes_the_round(table, leave):
    table.start("say-anything")
    answer(table)
    leave("Ana")
    assert (table.phase, table.listening["round"]) == ("question", 1)
    assert judges_to_the_end(table) == ["Ben", "Cy", "Di"] * 3


def test_answers_keep_their_numbers_when_a_bettor_leaves(table, leave):
    table.start("say-anything")
    answer(table)
    table.tell("Ana", "three")
    table.say("three")
    leave("Ben")
    table.say("one and three", "one")
    assert table.scores == {"Ana": 1, "Cy": 1, "Di": 1}


@pytest.mark.parametrize(
    ("lines", "then"),
    [
        ((), ("answer", "Ben")),
        (("one",), ("answer", "Cy")),
        (("one", "a", "b", "c"), ("question", "Ben")),
        (("one", "a", "b", "c", "/as Ana one"), ("bet", "Cy")),
    ],
    ids=["question", "answer", "choose", "bet"],
)
def test_no_round_stalls_on_a_silent_player(table, lines, then):
    table.start("say-anything")
    table.say(*lines)
    before = (table.phase, table.player)
    for _ in range(30):
        table.wait(10)
        if (table.phase, table.player) != before:
            break
    assert (table.phase, table.player) == then
