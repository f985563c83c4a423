"""Beside acting, the host asks back, says that it did not understand, or keeps quiet."""

import pytest

from tests.support.evenings import Table
from tests.support.rulings import RuledTable
from tests.understanding.situations import FIVE, asked, opened
from voicehost.cli.wiring import planning
from voicehost.dialogue.grammar import Recognition
from voicehost.dialogue.templates import pattern_of, rule
from voicehost.games.catalogue import GAMES
from voicehost.host.config import Presets
from voicehost.host.events import Joined, Recognized
from voicehost.lang.en.intents.rules import RULES
from voicehost.lang.phrasing import worded


def hear(table, words, sure=True):
    table.send(Recognized(Recognition("", words, table.host.now, table.host.now, sure)))


def test_every_rule_compiles_and_an_unknown_one_is_an_error():
    assert all(rule(name) for name in RULES)
    with pytest.raises(KeyError):
        pattern_of(worded("<no_such_rule>"))


def test_a_short_reply_that_fits_nothing_is_told_so_once():
    table = opened("say-anything", FIVE, "the tall one")
    assert table.said == f"Sorry, I didn't get that. {table.host.prompt.reminder}"
    table.say("the tall one")
    assert table.said == ""


@pytest.mark.parametrize(
    "line", ["hang on", "was it you Dad", "not Lily", "I finished one in May I think"]
)
def test_chatter_gets_no_reply(line):
    assert opened("say-anything", FIVE, line).said == ""


def test_me_is_a_name_only_in_private():
    assert "say your name" in opened("say-anything", FIVE, "I did").said
    assert opened("say-anything", FIVE, "/as Lily I did").host.lobby.first == "Lily"


@pytest.mark.parametrize(("reply", "first"), [("yeah", "Grandma"), ("no", None), ("Dad", "Dad")])
def test_nearly_sure_it_asks_back(reply, first):
    table = RuledTable(piped=True)
    table.open("say-anything", FIVE)
    hear(table, "grandma did", sure=False)
    assert (table.said, table.host.lobby.first) == ("Grandma?", None)
    table.say(reply)
    assert table.host.lobby.first == first


def test_what_was_asked_back_lapses():
    table = RuledTable(piped=True)
    table.open("say-anything", FIVE)
    hear(table, "grandma", sure=False)
    table.pass_time(16)
    table.say("yes")
    assert table.host.lobby.first is None


def test_a_costly_step_in_loose_words_is_asked_back():
    table = RuledTable()
    table.start("say-anything")
    hear(table, "hey host let's wrap it up")
    assert (table.said, table.over) == ("Finish the game?", None)
    hear(table, "yes please")
    assert table.over


def test_words_that_fit_two_answers_choose_neither():
    table = asked("answer", "cheese cake", "carrot cake", "jam", "tea", "/as Josh two")
    state = table.state
    table.say("the cake one")
    assert (table.said, table.state) == ("One?", state)
    table.say("no", "the carrot one")
    assert table.state != state


def test_a_private_choice_is_never_asked_back_aloud():
    table = asked("answer", "cheese cake", "carrot cake", "jam", "tea")
    table.tell("Josh", "the cake one")
    assert table.phase == "choose"
    assert "One" not in table.said


@pytest.mark.parametrize(
    "answer", ["no idea what", "a second chance", "wait until dark", "Again!?x"]
)
def test_an_answer_that_only_resembles_a_reply_is_an_answer(answer):
    table = asked("answer", answer)
    assert [reply.text for reply in table.state.round.answering.replies] == [answer]


def test_several_spoken_names_are_seated_as_they_are_spelled():
    table = RuledTable(first_names=("Mum", "Dad", "Grandma", "Lily"))
    table.open()
    hear(table, "my name is lily")
    table.pass_time(1)
    hear(table, "mum dad and grandma and that's everyone")
    assert table.host.lobby.players == ("Lily", "Mum", "Dad", "Grandma")
    assert table.host.lobby.complete


def replies_to_the_first_card(table):
    for count in range(4):
        if table.phase in ("turn", "clue", "question", "play"):
            return count
        table.say("four") if table.host.prompt.key == "head count" else table.default()
    raise AssertionError(f"still at {table.host.prompt.key}")


@pytest.mark.parametrize("game", ["", *GAMES])
@pytest.mark.parametrize("own_ways", [True, False])
def test_just_start_reaches_the_first_card_from_any_point(game, own_ways, monkeypatch, tmp_path):
    for steps in range(10):
        monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / str(steps)))
        table = Table(piped=False, own_ways=own_ways)
        table.open(game)
        for line in ("Ana, Ben, Cy, Di", "that's everyone", *[""] * 8)[:steps]:
            if table.phase == "lobby":
                table.say(line) if line else table.default()
        if table.phase != "lobby":
            break
        table.say("just start")
        assert replies_to_the_first_card(table) <= 3
        assert table.host.match.game == (game or "say-my-name")
    assert steps > 2


def test_same_as_last_time_repeats_the_table_on_another_evening():
    first = Table()
    first.start("say-my-name", teams="Ana+Ben,Cy+Di", category="character", cards=2)
    first.say("hey host finish the game")
    table = opened("", "", "same as last time")
    setup = table.host.match.setup
    assert (setup.teams, table.state.category) == (first.host.match.setup.teams, "character")
    assert replies_to_the_first_card(table) == 1


def test_on_a_first_evening_there_is_no_last_time():
    assert "first game" in opened("", "", "same as last time").said


@pytest.mark.parametrize(
    ("players", "lines", "game"),
    [
        ("Ana Ben", (), "host-gives-clues"),
        ("Ana Ben Cy Di", ("what should we play",), "say-my-name"),
        (FIVE, ("what should we play",), "everyone-vs-everyone"),
        (FIVE, ("what can we play with the kids",), "host-gives-clues"),
        (FIVE, ("easy cards for Lily", "what should we play"), "host-gives-clues"),
    ],
)
def test_advice_fits_the_table_and_a_yes_takes_it(players, lines, game):
    assert opened("", players, *lines, "yes").host.lobby.game == game


@pytest.mark.parametrize("name", ["Pass", "foul", "Score it", "Eli, Flo", "Hey host", "Skip"])
def test_a_name_that_is_one_of_the_hosts_words_is_refused_with_the_reason(table, name):
    table.start("everyone-vs-everyone")
    table.send(Joined(name))
    assert len(table.host.players) == 4
    assert name in table.said


def test_a_player_called_after_another_seat_answers_to_their_name():
    table = opened("say-anything", "", "Ana, Player 3, Cy", "player three")
    assert table.host.lobby.first == "Player 3"


def test_everyone_can_be_a_listener_by_flag():
    players = ("Ana", "Ben", "Cy")
    assert planning.plan(Presets(players=players), listeners="Everyone").listeners == players
