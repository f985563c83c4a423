"""Everyone vs. Everyone: each rule and example of the rulebook, and each ruling."""

import pytest

from voicehost.core.cards import first_form

GAME = "everyone-vs-everyone"


def play_round(table):
    """Every card is guessed by the clue-giver's left-hand neighbour. Returns each one's names."""
    number, names, players = table.listening["round"], {}, table.host.players
    while table.phase == "ready" and table.listening["round"] == number:
        giver = table.player
        table.say("ready")
        while table.phase == "turn":
            names.setdefault(giver, []).append(table.card)
            table.say(f"{table.card}, {players[(players.index(giver) + 1) % len(players)]}")
    return names


def rows(table, names, column):
    cells = [first_form(card[column]) for card in table.host.match.cards]
    return sorted(cells.index(name) for hand in names.values() for name in hand)


@pytest.mark.parametrize(("players", "dealt", "kept"), [(3, 7, 5), (5, 9, 7)])
def test_each_is_dealt_five_and_one_for_every_other_player_and_returns_two(
    table, players, dealt, kept
):
    table.start(GAME, " ".join(["Ana", "Ben", "Cy", "Di", "Eve"][:players]), draft=True)
    hand = table.secret_of("Ana")["cards"]
    while table.phase == "draft":
        table.default()
    assert len(hand) == dealt
    assert sorted(play_round(table)["Ana"]) == sorted(hand[:kept])


def test_the_same_cards_come_round_as_titles_characters_and_anything_goes(table):
    table.start(GAME, "Ana Ben Cy")
    rounds = [play_round(table) for _ in range(3)]
    titles = rows(table, rounds[0], "title")
    assert titles == rows(table, rounds[1], "character") == rows(table, rounds[2], "anything")
    assert {len(hand) for names in rounds for hand in names.values()} == {5}
    assert table.scores == {"Ana": 30, "Ben": 30, "Cy": 30}
    assert table.phase == "lightning"


def test_a_deck_with_one_category_deals_fresh_names(table, deck):
    table.start(GAME, "Ana Ben Cy", deck=deck(f"Card {n}" for n in range(60)))
    names = [name for _ in range(3) for hand in play_round(table).values() for name in hand]
    assert len(set(names)) == 45
    assert table.over["winners"] == ["Ana", "Ben", "Cy"]


def test_the_host_asks_who_guessed_only_after_the_turn_and_only_about_the_gaps(table):
    table.start(GAME)
    table.say("ready")
    table.say(f"{table.card}, Ben")
    table.tell("Cy", table.card)
    nameless = table.card
    table.say(nameless)
    assert (table.said, table.scores) == ("", {"Ana": 3, "Ben": 1, "Cy": 1, "Di": 0})
    table.wait(30)
    assert f"Who got {nameless}?" in table.said
    assert [move["player"] for move in table.moves("credit")] == ["Ben", "Cy", "Di"]
    table.say("Di")
    assert (table.phase, table.player, table.scores["Di"]) == ("ready", "Ben", 1)


def test_the_clue_giver_cannot_guess_their_own_card(table):
    table.start(GAME)
    table.say("ready")
    table.tell("Ana", table.card)
    assert set(table.scores.values()) == {0}


def test_a_passed_card_stays_aside_and_an_empty_hand_ends_the_turn(table):
    table.start(GAME, "Ana Ben Cy")
    table.say("ready", *["pass"] * 5)
    assert (table.phase, table.player) == ("ready", "Ben")
    assert "Ana" not in play_round(table)


def test_a_foul_ends_the_turn(table):
    table.start(GAME)
    table.say("ready", "foul")
    assert (table.phase, table.player) == ("ready", "Ben")


def test_a_card_taken_back_costs_both_their_point(table):
    table.start(GAME)
    table.say("ready")
    card = table.card
    table.say(f"{card} Ben", "/wait 30", f"not {card}")
    assert set(table.scores.values()) == {0}


def test_with_own_cards_the_guessers_name_follows_correct(table):
    table.start(GAME, "Ana Ben Cy", loudspeaker_only="yes")
    table.say("ready", "correct, Cy", "correct", "/wait 30")
    assert "Who got card 2?" in table.said
    table.say("Ben")
    assert table.scores == {"Ana": 2, "Ben": 1, "Cy": 1}
    assert table.of("secret") == []


def test_each_credit_is_confirmed_and_the_recap_names_a_guesser_once(table):
    table.start(GAME)
    table.say("ready")
    cards = []
    for name in ("Ben", "", ""):
        cards.append(table.card)
        table.say(f"{table.card} {name}")
    table.say("/wait 30")
    table.say("Cy")
    assert table.said.startswith("Point to Cy.")
    table.say("Ben")
    assert table.said.startswith(f"Ben got {cards[0]} and {cards[2]}")
    assert f"Cy got {cards[1]}" in table.said
    assert table.said.count("Ben got") == 1


def test_a_guess_with_the_clue_givers_name_counts_and_is_asked_about(table):
    table.start(GAME)
    table.say("ready")
    card = table.card
    table.say(f"{card}, Ana", "/wait 30")
    assert (table.scores["Ana"], table.said) == (1, f"Who got {card}?")


def test_an_empty_hand_and_the_end_of_a_round_are_announced(table):
    table.start(GAME, "Ana Ben Cy", cards=1)
    play_round(table)
    assert "That was Ana's last card." in [event["text"] for event in table.of("said")]
    assert table.said.startswith("All done!")
    assert "All level on 2. Round two: characters." in table.said


def test_a_name_on_the_next_line_is_credited_once(table):
    table.start(GAME)
    table.say("ready")
    table.say(table.card, "Ben", "Cy", "/wait 30")
    assert (table.phase, table.scores) == ("ready", {"Ana": 1, "Ben": 1, "Cy": 0, "Di": 0})
