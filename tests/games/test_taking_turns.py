"""Whose turn comes next: among teams, and among players with an answer to give."""

import pytest

from tests.games.say_anything_steps import answer


def givers(table, turns):
    order = []
    for _ in range(turns):
        order.append(table.player)
        table.say("ready", "score it", "/wait 30")
    return " ".join(order)


@pytest.mark.parametrize(
    ("players", "teams", "order"),
    [
        ("Ana Ben Cy Di Eve", "Ana+Cy+Eve,Ben+Di", "Ana Ben Cy Di Eve Ben Ana Di Cy Ben Eve Di"),
        ("Ana Ben Cy Di", "Ana+Ben,Cy+Di", "Ana Cy Ben Di Ana Cy"),
        ("Ana Ben Cy Di Eve Flo", "Cy+Flo,Ana+Di,Ben+Eve", "Ana Ben Cy Di Eve Flo Ana"),
    ],
)
def test_teams_take_turns_evenly_and_the_clue_passes_round_within_each(
    table, players, teams, order
):
    table.start("say-my-name", players, teams=teams)
    assert givers(table, len(order.split())) == order


def test_a_team_keeps_its_turn_when_its_clue_giver_leaves(table):
    table.start("say-my-name", "Ana Ben Cy Di Eve", teams="Ana+Cy+Eve,Ben+Di")
    table.say("hey host Ana leaves")
    assert givers(table, 4) == "Cy Di Eve Ben"


@pytest.mark.parametrize("words", ["pass", "I don't know this one"])
def test_a_card_that_is_not_known_in_round_one_can_be_swapped(table, words):
    table.start("say-my-name")
    table.say("ready")
    card, cards = table.card, len(table.state.pile)
    table.say(words)
    assert (table.card, table.said.endswith("Say: swap it.")) == (card, True)
    table.say("swap it")
    assert (table.card != card, len(table.state.pile), table.phase) == (True, cards, "turn")


@pytest.mark.parametrize("yes", ["yes", "yes please", "yeah", "go on then"])
def test_a_yes_takes_up_the_offer_of_a_swap(table, yes):
    table.start("say-my-name")
    table.say("ready", "/wait 10", "I don't know this one")
    card = table.card
    table.say("/wait 2", yes)
    swapped = table.card
    table.say(yes)
    assert card != swapped == table.card
    table.say("hey host undo")
    assert table.said.startswith("Undone: swapping the card.")


@pytest.mark.parametrize(
    "before",
    [
        (),
        ("pass", "/wait 6"),
        ("pass", "it has a dragon in it"),
        ("pass", "no"),
        ("pass", "score it"),
    ],
)
def test_any_other_yes_in_a_turn_does_nothing(table, before):
    table.start("say-my-name")
    table.say("ready", *before)
    state = table.state
    table.say("yes")
    assert (table.state, table.said) == (state, "")


@pytest.fixture(params=["say-anything", "things-you-can-say"])
def thinking(table, request):
    table.start(request.param, "Ana Ben Cy Di Eve")
    while table.phase not in ("answer", "respond"):
        table.make(table.listening["moves"][0])
        if table.phase == "invent":
            table.say("a hat")
    return table


def answers(table):
    return {each["player"]: each["text"] for each in table.listening["answers"]}


@pytest.mark.parametrize("words", ["Di's ready", "Di has got one", "I'm ready, it's Di"])
def test_whoever_is_ready_answers_first_and_the_rest_keep_their_order(thinking, words):
    assert "Everyone, think" in thinking.said
    thinking.say(words)
    assert (thinking.player, thinking.listening["free"]) == ("Di", True)
    thinking.say("first", "second", "third", "fourth")
    assert answers(thinking) == {"Di": "first", "Ben": "second", "Cy": "third", "Eve": "fourth"}


def test_in_private_no_name_is_needed(thinking):
    thinking.tell("Eve", "I'm ready")
    assert thinking.player == "Eve"


def test_a_nameless_voice_is_asked_who_it_is(thinking):
    thinking.say("I've got one")
    assert thinking.said == "Who's ready? Say your name."
    thinking.say("Eve")
    assert thinking.player == "Eve"


def test_where_nobody_owns_up_the_floor_goes_back(thinking):
    thinking.say("I've got one", "/wait 60")
    assert (thinking.player, thinking.said.count("Ben?")) == ("Ben", 1)


def test_a_bare_name_is_an_answer(table):
    table.start("say-anything")
    answer(table, "Di", "Cy", "Ana")
    assert answers(table) == {"Ben": "Di", "Cy": "Cy", "Di": "Ana"}


@pytest.mark.parametrize("words", ["whose go is it", "um, whose turn is it now?", "who's go is it"])
def test_asking_whose_go_it_is_gets_a_reply_and_is_no_answer(thinking, words):
    state = thinking.state
    thinking.say(words)
    assert thinking.state == state
    assert thinking.said.startswith(f"It's {thinking.player}'s turn.")


@pytest.mark.parametrize(
    "words", ["{} it's your turn", "your go, {}", "come on {}, you're up", "it's {}'s go"]
)
def test_a_nudge_is_no_answer(thinking, words):
    state = thinking.state
    thinking.say(words.format(thinking.player))
    assert (thinking.state, thinking.said) == (state, "")


@pytest.mark.parametrize(
    "words", ["whose turn is it to wash up", "it's your turn to walk the dog", "Ana", "hurry up"]
)
def test_an_answer_may_sound_like_talk_about_turns(thinking, words):
    thinking.say(words)
    assert [reply.text for reply in thinking.state.round.answering.replies] == [words]
