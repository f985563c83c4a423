"""Say My Name in teams: each rule and example of the rulebook, and each ruling."""

import pytest

from tests.games.say_my_name_steps import GAME, key_word, tied, to_round, win_round
from tests.support.speech import DECK
from voicehost.errors import BadInput

SIX = "Ana Ben Cy Di Eve Flo"


def test_teams_are_pairs_spread_round_the_table(table):
    table.start(GAME, SIX)
    teams = table.of("started")[0]["teams"]
    assert list(teams.values()) == [["Ana", "Di"], ["Ben", "Eve"], ["Cy", "Flo"]]


def test_five_who_decline_everyone_vs_everyone_have_a_team_of_three(table):
    table.open(GAME, "Ana Ben Cy Di Eve")
    assert "Everyone versus Everyone" in table.said
    while table.phase == "lobby":
        table.default()
    assert sorted(map(len, table.of("started")[0]["teams"].values())) == [2, 3]


def test_six_players_have_thirty_cards_and_six_for_the_lightning_round(table):
    table.start(GAME, SIX)
    assert len(set(win_round(table))) == 30
    win_round(table)
    flashes = 0
    while table.phase == "lightning":
        flashes += 1
        table.wait(15)
    assert flashes == 6


def test_each_drafts_five_of_eight_and_only_those_are_played(table):
    table.start(GAME, draft=True)
    hands = {player: table.secret_of(player)["cards"] for player in table.host.players}
    assert {len(hand) for hand in hands.values()} == {8}
    table.tell("Ana", "drop 1 2 3")
    table.tell("Ben", "keep 2 3 4 5 8")
    for line in ("drop 8", "drop 8", "7", "drop six"):
        table.tell("Cy", line)
    table.say("keep the first five")
    assert table.phase == "draft"
    table.tell("Di", "keep the first five")
    kept = hands["Ana"][3:] + hands["Ben"][1:5] + hands["Ben"][7:] + hands["Cy"][:5]
    assert sorted(win_round(table)) == sorted(kept + hands["Di"][:5])


@pytest.mark.parametrize(("size", "drafted", "played"), [(24, 6, 20), (12, 0, 12), (5, 0, 4)])
def test_a_short_deck_shrinks_the_draft_and_then_the_hands(table, deck, size, drafted, played):
    table.start(GAME, draft=True, deck=deck(f"Card {n}" for n in range(size)))
    assert (len(table.secret_of("Ana")["cards"]) if table.phase == "draft" else 0) == drafted
    while table.phase == "draft":
        table.default()
    assert len(win_round(table)) == played


def test_names_that_sound_alike_are_never_dealt_together(table, deck):
    with pytest.raises(BadInput, match="only 3 different names"):
        table.start(GAME, deck=deck(["Knight", "Night", "Jaws", "Shrek"]))


def test_the_clue_giver_is_told_the_name_its_hint_and_the_key_word(table):
    table.start(GAME, deck=DECK, category="character")
    table.say("ready")
    card = table.host.match.cards[table.state.pile[0]]
    text = table.secret_of("Ana")["text"]
    for column in ("character", "character_hint", "key_word"):
        assert card[column].partition(" (")[0] in text


@pytest.mark.parametrize(
    ("name", "guess"),
    [
        ("The Lion King", "lion king"),
        ("Lion King", "is it the LION KING?"),
        ("Amélie", "amelie"),
        ("Rocky II", "rocky 2"),
        ("Rocky II", "rocky ii"),
        ("1984", "nineteen eighty-four"),
        ("Dr. No", "doctor no"),
        ("Tom & Jerry", "tom and jerry"),
        ("Spider-Man", "spiderman"),
        ("Jaws (Tiburón)", "Tiburon!"),
        ("Wrong Turn", "wrong turn"),
        ("千と千尋", "千と千尋"),
    ],
)
def test_any_form_of_a_name_counts(table, deck, name, guess):
    table.start(GAME, deck=deck([name, "Shrek", "Frozen", "Moana"]))
    table.say("ready")
    while table.card in ("Shrek", "Frozen", "Moana"):
        table.say(table.card)
    before = table.scores["Foxes"]
    table.say(guess)
    assert table.scores["Foxes"] == before + 1


def test_a_turn_lasts_thirty_seconds_and_passes_to_the_left(table):
    table.start(GAME)
    table.say("ready")
    assert (table.tones, table.listening["seconds_left"]) == (["go"], 30)
    table.wait(20)
    assert table.tones == ["ten_seconds"]
    table.wait(9.9)
    table.say(table.card)
    table.wait(5)
    assert table.tones == ["time"]
    assert (table.phase, table.player, table.scores["Foxes"]) == ("ready", "Ben", 1)


def test_round_one_has_no_pass_and_no_limit_on_guesses(table):
    table.start(GAME)
    table.say("ready")
    card = table.card
    other = table.host.match.cards[table.state.pile[1]]["title"]
    table.say("pass", other, "wrong")
    assert table.card == card
    assert (table.said.startswith("No passing in round one."), table.tones) == (True, ["go"])
    table.say(f"{other}, or {card}")
    assert table.scores["Foxes"] == 1


def test_a_foul_in_round_one_ends_the_turn_and_the_points_stand(table):
    table.start(GAME)
    table.say("ready")
    table.say(table.card)
    unguessed = table.card
    table.say("foul")
    assert (table.phase, table.player, table.scores["Foxes"]) == ("ready", "Ben", 1)
    assert unguessed not in table.said
    assert unguessed in win_round(table)


def test_each_round_has_the_same_cards_and_begins_left_of_the_last_clue_giver(table):
    deck = to_round(table, 2)
    assert (table.listening["round"], table.player) == (2, "Ben")
    assert sorted(win_round(table)) == sorted(deck)
    while table.phase == "lightning":
        table.wait(15)
    assert (table.listening["round"], table.player) == (3, "Cy")
    assert sorted(win_round(table)) == sorted(deck)
    assert table.over["scores"] == {"Foxes": 16, "Owls": 8}
    assert table.over["winners"] == ["Foxes"]


@pytest.mark.parametrize("number", [2, 3])
@pytest.mark.parametrize("call", ["pass", "wrong", "foul", "a card that is won"])
def test_later_rounds_set_a_card_aside_until_the_next_turn(table, number, call):
    to_round(table, number)
    table.say("ready")
    won = table.card
    table.say(won)
    aside, scores = table.card, table.scores
    table.say(won if call == "a card that is won" else call)
    assert (table.phase, table.scores) == ("turn", scores)
    while table.phase == "turn":
        assert table.card != aside
        table.say(table.card)
    assert table.listening["round"] == number
    assert win_round(table) == [aside]


def test_pass_inside_a_sentence_is_a_clue(table):
    to_round(table, 2)
    table.say("ready")
    card = table.card
    table.say("you pass the ball")
    assert table.card == card


def test_the_lightning_round_gives_a_point_to_the_guessers_team(table):
    to_round(table, 2)
    win_round(table)
    card, before = table.host.match.cards[table.state.lightning.card], table.scores
    assert (table.listening["round"], table.listening["seconds_left"]) == (None, 15)
    for column in ("title", "character", "anything"):
        assert card[column].partition(" (")[0] in table.said
    table.say(f"{key_word(table)}, Di")
    table.tell("Ana", key_word(table))
    table.say(key_word(table))
    assert [move["player"] for move in table.moves("credit")] == ["Ana", "Ben", "Cy", "Di"]
    table.say("player two")
    table.wait(15)
    assert table.scores == {"Foxes": before["Foxes"] + 1, "Owls": before["Owls"] + 2}
    assert table.listening["round"] == 3


def test_a_tie_is_broken_by_a_lightning_card(table):
    tied(table)
    table.say(f"{key_word(table)} Ben")
    assert (table.over["winners"], table.over["scores"]) == (["Owls"], {"Foxes": 6, "Owls": 7})


def test_after_three_unguessed_cards_the_win_is_shared(table):
    tied(table)
    for _ in range(3):
        assert table.phase == "lightning"
        table.wait(15)
    assert table.over["winners"] == ["Foxes", "Owls"]


def test_a_plain_list_has_no_lightning_round_and_shares_a_tie(table, deck):
    tied(table, deck=deck(["Jaws", "Shrek", "Frozen", "Moana"]))
    assert "lightning" not in {event["phase"] for event in table.of("listening")}
    assert table.over["winners"] == ["Foxes", "Owls"]


def test_the_recap_can_be_corrected_both_ways(table):
    table.start(GAME)
    table.say("ready")
    won = table.card
    table.say(won)
    missed = table.card
    table.wait(30)
    assert won in table.said
    table.say(f"we also got {missed}")
    assert table.scores["Foxes"] == 2
    table.say(f"not {won}")
    assert table.scores["Foxes"] == 1
    rest = win_round(table)
    assert (won in rest, missed in rest) == (True, False)


def test_taking_back_a_rounds_last_card_reopens_the_round(table):
    last = to_round(table, 2)[-1]
    table.say(f"not {last}")
    assert (table.listening["round"], table.scores["Foxes"]) == (1, 7)
    assert win_round(table) == [last]


def test_a_thrown_out_card_is_replaced_in_round_one_and_removed_later(table):
    table.start(GAME, cards=2)
    table.say("ready")
    thrown = table.card
    table.say("hey host throw out this card", "hey host end turn")
    deck = win_round(table)
    assert (len(deck), thrown in deck) == (8, False)
    table.say("ready", "hey host throw out this card", "hey host end turn")
    assert len(win_round(table)) == 7


def test_after_a_lap_without_a_point_the_cards_can_be_retired(table):
    table.start(GAME, cards=1)
    table.say("ready")
    won = table.card
    table.say(won, "/wait 30", *["ready", "/wait 30"] * 4)
    assert "retire the last 3 cards" in table.said
    table.say("yes")
    assert win_round(table) == [won]


def test_with_no_clock_a_turn_goes_on_and_its_default_scores(table):
    table.start(GAME, turn_seconds=0)
    table.say("ready", "/wait 999")
    assert (table.phase, table.listening["seconds_left"]) == ("turn", None)
    assert table.listening["moves"][0] == {"move": "score", "say": "score it"}


def test_a_latecomer_joins_the_smallest_team_at_the_next_round(table):
    table.start(GAME, "Ana Ben Cy Di Eve", cards=1)
    table.say("hey host Zoe joins")
    assert "Zoe" not in table.state.players
    win_round(table)
    assert table.state.teams["Owls"] == ("Ben", "Di", "Zoe")
    assert "Owls: Ben, Di and Zoe." in table.said


def test_whoever_is_left_without_a_teammate_joins_the_smallest_team(table):
    table.start(GAME, SIX)
    table.say("ready", "hey host Ana leaves")
    assert table.state.teams == {"Owls": ("Ben", "Eve", "Di"), "Otters": ("Cy", "Flo")}
    assert (table.phase, table.player) == ("ready", "Ben")


def test_a_table_that_falls_to_three_ends_with_the_scores_as_they_stood(table):
    table.start(GAME)
    table.say("ready", "score it", "hey host Ana leaves", "yes")
    assert (table.over["scores"], table.over["winners"]) == ({"Foxes": 1, "Owls": 0}, ["Foxes"])


def test_one_player_can_take_over_from_another(table):
    table.start(GAME, cards=1)
    table.say("hey host Ana leaves", "no", "hey host Eve joins")
    win_round(table)
    assert table.state.teams == {"Foxes": ("Cy", "Eve"), "Owls": ("Ben", "Di")}


def test_two_teams_never_become_one(table):
    table.start(GAME, "Ana Ben Cy Di Eve")
    table.say("hey host Ben leaves")
    assert table.state.teams == {"Foxes": ("Ana", "Cy"), "Owls": ("Di", "Eve")}


def test_own_cards_are_counted_down_and_the_lightning_round_is_built_in(table):
    table.open(GAME, "Ana Ben Cy Di", teams="pairs", first="Ana", loudspeaker_only="yes")
    table.say("six cards", "no", "ready", "correct", "correct", "/wait 30", "one more")
    assert table.scores == {"Foxes": 3, "Owls": 0}
    table.say("ready", *["correct"] * 3, "ready", "pass", *["correct"] * 5)
    assert (table.scores, table.listening["round"]) == ({"Foxes": 8, "Owls": 3}, 2)
    table.say("ready", "correct")
    assert table.phase == "lightning"
    assert table.of("secret") == []
