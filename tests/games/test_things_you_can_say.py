"""Things You Can Say, rule by rule, at a table that types."""

from collections import Counter

import pytest

from tests.support.evenings import Table
from voicehost.errors import BadInput

GAME = "things-you-can-say"


@pytest.fixture
def plain(deck):
    return deck(f"parcel {n}" for n in range(10, 40))


def hand(table, player):
    return table.secret_of(player)["cards"]


def phrase(table):
    return table.display.screens.table.headline


def white(table):
    return "but not" if "but not" in phrase(table) else "and"


def go_to(table, phase):
    while table.phase != phase:
        if table.listening["free"]:
            table.say(f"{table.player}'s joke")
        else:
            table.default()


def win(table, player=None):
    """Gives the round to this player, or, if they deal, to the first who responded."""
    go_to(table, "choose")
    answers = table.listening["answers"]
    table.say(str(next((each["number"] for each in answers if each["player"] == player), 1)))


def test_whoever_kissed_last_deals_first(table):
    table.open(GAME, "Ana Ben Cy", rules=False)
    assert "kiss" in table.said
    table.say("Ben")
    assert (table.phase, table.player) == ("play", "Ben")
    fits = {"and": "two things at once", "but not": "one thing, but not another"}[white(table)]
    assert f"Answers must fit {fits}." in table.said


def test_everyone_is_dealt_five_cards_that_the_room_does_not_hear(table, plain):
    table.start(GAME, deck=plain)
    table.say("hey host repeat", "hey host help")
    hands = [hand(table, player) for player in ("Ana", "Ben", "Cy", "Di")]
    assert [len(cards) for cards in hands] == [5] * 4
    assert len({card for cards in hands for card in cards}) == 20
    public = [event for event in table.events if event["type"] != "secret"]
    assert "parcel" not in str(public) + str(table.display.screens.table)


def test_a_deck_too_short_for_five_each_is_refused(table, deck):
    with pytest.raises(BadInput, match="needs 20 red cards"):
        table.start(GAME, deck=deck(f"parcel {n}" for n in range(19)))


def test_a_round_from_the_dealers_card_to_the_point(table, plain):
    table.start(GAME, deck=plain, first="Cy")
    link, cards = white(table), {}
    for player, number in (("Cy", 2), ("Di", 5), ("Ana", 1), ("Ben", 3)):
        assert {move["by"] for move in table.moves("play")} == {player}
        cards[player] = hand(table, player)[number - 1]
        table.tell(player, str(number))
    assert f"One, {cards['Di']}. Two, {cards['Ana']}. Three, {cards['Ben']}." in table.said
    table.say("two")
    assert f"Things you can say about {cards['Cy']}, {link} {cards['Ana']}." in table.said
    table.say("keep", "It squeaks", "Too heavy", "Mine is bigger")
    responses = [(each["player"], each["text"]) for each in table.listening["answers"]]
    assert responses == [("Di", "It squeaks"), ("Ana", "Too heavy"), ("Ben", "Mine is bigger")]
    table.say("three")
    assert table.scores == {"Ana": 0, "Ben": 1, "Cy": 0, "Di": 0}
    assert (table.phase, table.player, table.listening["round"]) == ("play", "Di", 2)
    for player, card in cards.items():
        assert len(hand(table, player)) == 5
        assert card not in hand(table, player)


def test_only_the_player_whose_turn_it_is_can_play_and_only_the_dealer_can_choose(table, plain):
    table.start(GAME, deck=plain)
    table.tell("Ben", "one")
    assert table.player == "Ana"
    go_to(table, "choose")
    table.tell("Ben", "one")
    assert table.phase == "choose"


def test_the_dealer_may_swap_the_two_red_cards(table, plain):
    table.start(GAME, deck=plain)
    link, lover, skiing = white(table), hand(table, "Ana")[0], hand(table, "Ben")[0]
    go_to(table, "pair")
    table.say("one")
    assert f"{lover}, {link} {skiing}." in table.said
    table.say("swap")
    assert f"{skiing}, {link} {lover}." in table.said
    assert table.phase == "respond"


def test_a_dealer_who_says_nothing_keeps_the_order(table, plain):
    table.start(GAME, deck=plain)
    go_to(table, "pair")
    table.say("one")
    before = phrase(table)
    table.wait(10)
    assert (table.phase, phrase(table)) == ("respond", before)
    table.say("hey host repeat")
    assert before in table.said


def test_a_player_has_thirty_seconds_to_respond(table, plain):
    table.start(GAME, deck=plain)
    go_to(table, "respond")
    table.wait(29.9)
    assert table.player == "Ben"
    table.wait(0.2)
    assert (table.player, table.listening["seconds_left"]) == ("Cy", 30)
    go_to(table, "choose")
    assert [each["player"] for each in table.listening["answers"]] == ["Cy", "Di"]


def test_later_works_once_a_round_and_responses_are_played_in_seat_order(table, plain):
    table.start(GAME, deck=plain)
    go_to(table, "respond")
    table.say("later", "later")
    table.tell("Ana", "dealers give none")
    table.say("from Di", "later")
    assert table.player == "Ben"
    table.say("from Ben", "redo", "better from Ben", "from Cy")
    texts = [each["text"] for each in table.listening["answers"]]
    assert texts == ["better from Ben", "from Cy", "from Di"]


def test_if_nobody_responds_the_white_card_goes_back(table, plain):
    table.start(GAME, deck=plain)
    whites = table.state.whites
    go_to(table, "respond")
    table.say("skip", "skip", "skip")
    assert (table.phase, table.player, sum(table.scores.values())) == ("play", "Ben", 0)
    assert table.state.whites == (*whites[1:], whites[0])


def test_there_are_23_of_each_white_card_and_then_a_new_set(table, plain):
    table.start(GAME, "Ana Ben Cy", deck=plain, points=20)
    turned = []
    for _ in range(46):
        turned.append(white(table))
        win(table)
    assert Counter(turned) == Counter(table.state.whites) == {"and": 23, "but not": 23}


@pytest.mark.parametrize(("flags", "target"), [({}, 5), ({"points": 2}, 2)])
def test_the_first_to_five_white_cards_wins_or_as_many_as_agreed(table, plain, flags, target):
    table.start(GAME, deck=plain, **flags)
    while table.scores["Cy"] < target:
        assert not table.over
        win(table, "Cy")
    assert table.over["winners"] == ["Cy"]


def test_the_table_can_ask_for_a_shorter_game_in_the_lobby(table):
    table.open(GAME, "Ana Ben Cy", first="Ana")
    table.say("first to one", "play")
    win(table, "Cy")
    assert table.over["winners"] == ["Cy"]


def test_hands_stay_at_five_when_the_pile_is_refilled_from_the_discards(table, deck):
    table.start(GAME, "Ana Ben Cy", deck=deck(f"parcel {n}" for n in range(15)))
    for _ in range(4):
        win(table)
        assert len({card for name in ("Ana", "Ben", "Cy") for card in hand(table, name)}) == 15


def test_anything_goes_is_invented_when_it_is_played(table, deck):
    table.start(GAME, "Ana Ben Cy", deck=deck(["Anything Goes"] * 15))
    link = white(table)
    table.tell("Ana", "one")
    assert (table.phase, table.player, table.listening["free"]) == ("invent", "Ana", True)
    table.say("Uncle Bob", "/as Ben one", "a wet sock", "/as Cy one", "skip")
    assert "One, a wet sock. Two, anything at all." in table.said
    table.say("one")
    assert f"about Uncle Bob, {link} a wet sock." in table.said
    win(table)
    assert hand(table, "Ana") == ["Anything Goes"] * 5


def test_open_hands_are_read_aloud_until_that_one(table, plain):
    table.start(GAME, deck=plain, loudspeaker_only="yes")
    assert table.said.count("Parcel") == 1
    table.wait(10)
    second = table.said.removeprefix("Two. ").removesuffix(".").lower()
    table.say("that one")
    assert f"about {second}," in table.said
    assert table.player == "Ben"
    win(table)
    assert table.scores["Ben"] == 1
    assert not table.of("secret")


def test_undo_puts_a_played_card_back_in_the_hand(table, plain):
    table.start(GAME, deck=plain)
    before = hand(table, "Ana")
    table.say("/as Ana three", "hey host undo")
    assert (table.player, hand(table, "Ana")) == ("Ana", before)


def test_a_game_resumes_with_its_phrase_and_its_responses(table, plain):
    table.start(GAME, deck=plain)
    go_to(table, "respond")
    before = phrase(table)
    table.say("It squeaks")
    table.resume()
    table.say("resume")
    assert before in table.said
    go_to(table, "choose")
    assert table.listening["answers"][0]["text"] == "It squeaks"


def test_a_latecomer_is_dealt_in_at_the_next_round(table, plain):
    table.start(GAME, deck=plain)
    table.say("hey host someone joins", "Eve")
    go_to(table, "choose")
    assert len(table.listening["answers"]) == 3
    win(table)
    assert (len(hand(table, "Eve")), table.scores["Eve"]) == (5, 0)


@pytest.mark.parametrize("phase", ["play", "pair", "respond", "choose"])
def test_when_the_dealer_leaves_the_next_player_deals(table, leave, plain, phase):
    table.start(GAME, deck=plain)
    go_to(table, phase)
    leave("Ana")
    assert (table.phase, table.player) == ("play", "Ben")
    assert [len(hand(table, name)) for name in ("Ben", "Cy", "Di")] == [5] * 3


def test_a_leavers_card_comes_off_the_table(table, leave, plain):
    table.start(GAME, deck=plain)
    cys = hand(table, "Cy")[0]
    go_to(table, "pair")
    leave("Ben")
    assert f"One, {cys}." in table.said
    assert len(table.moves("pair")) == 2


def test_a_silent_player_offers_no_card_draws_none_and_may_still_respond(table, plain):
    table.start(GAME, deck=plain)
    before = hand(table, "Ben")
    table.default()
    for _ in range(3):
        table.wait(30)
    assert table.player == "Cy"
    win(table, "Ben")
    assert (table.scores["Ben"], hand(table, "Ben")) == (1, before)


def test_the_white_card_is_never_read_as_a_bare_word(table, plain):
    table.start(GAME, deck=plain)
    win(table)
    assert table.said.startswith("Ben wins the white card.")
    assert f"Ben deals: this {white(table)} that." in table.said


def test_the_dealer_has_the_screen_before_being_told_to_play(plain):
    table = Table(own_ways=False)
    table.start(GAME, deck=plain)
    assert "Ana deals." in table.said
    assert "play a card" not in table.said
    table.say("ready")
    assert table.said == "Ana, play a card by its number."


def test_the_dealer_is_told_that_silence_keeps_the_phrase(table, plain):
    table.start(GAME, deck=plain)
    go_to(table, "pair")
    table.say("one")
    assert "stay quiet to keep them" in table.said


def test_a_bare_name_picks_the_funniest(table, plain):
    table.start(GAME, deck=plain)
    go_to(table, "choose")
    table.say("Ana")
    assert table.phase == "choose"
    table.say("Cy")
    assert table.scores == {"Ana": 0, "Ben": 0, "Cy": 1, "Di": 0}


def test_all_the_scores_are_read_every_fifth_round(table, plain):
    table.start(GAME, deck=plain)
    for winner in ("Di", "Di", "Di", "Ana", "Di"):
        assert "Scores:" not in table.said
        win(table, winner)
    assert "That's four for Di!" in table.said
    assert "Scores: Di, 4. Ana, 1. Ben and Cy, 0." in table.said


def test_a_waiting_newcomer_takes_the_place_of_one_who_leaves_a_table_of_three(table, plain):
    table.start(GAME, "Ana Ben Cy", deck=plain)
    table.say("hey host Di joins", "hey host Cy leaves")
    assert "fresh round" in table.said
    go_to(table, "choose")
    assert [each["player"] for each in table.listening["answers"]] == ["Ben", "Di"]
