"""Lily is six and Grandma is 75. They sit with Ben and Di, who take any card."""

import random

import pytest

from tests.support import wandering
from voicehost.core.cards import first_form
from voicehost.core.levels import Level, suits
from voicehost.decks.loading import built_in
from voicehost.games.say_my_name.schema import CATEGORIES, SCHEMA

PLAYERS = "Lily Grandma Ben Di"
CARDS = built_in(SCHEMA).cards


def names(level, category):
    return {first_form(card[category]) for card in CARDS if suits(card, level, [category])}


def start(table, game, *wishes, players=PLAYERS, **flags):
    table.open(game, players, first=players.split()[0], **flags)
    table.say(*(wishes or ("easy cards for Lily", "classics for Grandma")))
    while table.phase == "lobby":
        table.default()


def drafted(table):
    while table.phase == "draft":
        table.default()


def play_turn(table, most):
    """The names that the clue-giver was shown."""
    table.say("ready")
    giver, shown = table.player, []
    while table.phase == "turn":
        shown.append(table.card)
        if len(shown) > most:
            table.wait(30)
        else:
            guesser = "Di" if giver == "Ben" else "Ben"
            table.say(table.card) if table.state.teams else table.tell(guesser, table.card)
    return shown


@pytest.mark.parametrize("category", CATEGORIES)
def test_the_draft_suits_each_player_and_their_teammate(table, category):
    start(table, "say-my-name", category=category)
    hand = {player: set(table.secret_of(player)["cards"]) for player in PLAYERS.split()}
    assert [len(cards) for cards in hand.values()] == [8] * 4
    assert hand["Lily"] | hand["Ben"] <= names(Level.EASY, category)
    assert hand["Grandma"] | hand["Di"] <= names(Level.CLASSIC, category)
    assert not hand["Grandma"] | hand["Di"] <= names(Level.EASY, category)


def test_a_child_and_a_grandparent_as_teammates_get_what_both_know(table):
    start(table, "say-my-name", category="character", teams="Lily+Grandma,Ben+Di")
    both = names(Level.EASY, "character") & names(Level.CLASSIC, "character")
    assert {*table.secret_of("Lily")["cards"], *table.secret_of("Grandma")["cards"]} <= both


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_child_never_meets_a_strange_name_while_she_may_not_pass(table, seed):
    start(table, "say-my-name", "easy cards for Lily", category="title", seed=seed)
    drafted(table)
    census, ours = sorted(table.host.game_of(table.host.match).census(table.state)), []
    while table.state.round == 1:
        in_her_team = table.player in ("Lily", "Ben")
        shown = play_turn(table, 8 if in_her_team else 1)
        ours += shown if in_her_team else []
    assert len(ours) >= 18
    assert set(ours) <= names(Level.EASY, "title")
    assert len(set(table.state.deck)) == 20
    assert sorted(table.host.game_of(table.host.match).census(table.state)) == census


def test_in_later_rounds_her_turn_begins_with_the_names_she_knows(table):
    start(table, "say-my-name", "easy cards for Lily", category="title")
    drafted(table)
    while table.state.round == 1 or table.player != "Lily":
        play_turn(table, 0 if table.state.round > 1 or table.player in ("Lily", "Ben") else 20)
    known = [name in names(Level.EASY, "title") for name in play_turn(table, 20)]
    assert known == sorted(known, reverse=True)
    assert 10 <= sum(known) < 20


def test_everyone_knows_all_three_names_of_a_lightning_card(table):
    start(table, "say-my-name")
    flashes = [table.host.match.cards[card] for card in table.state.flashes]
    assert len(flashes) == 4
    assert all(suits(card, level, CATEGORIES) for card in flashes for level in Level)


def test_without_teams_each_hand_suits_its_holder_and_half_suits_everyone(table):
    start(table, "everyone-vs-everyone")
    drafted(table)
    checked = []
    while table.phase == "ready":
        giver, category = table.player, table.state.category
        shown = set(play_turn(table, 6))
        easy, classic = names(Level.EASY, category), names(Level.CLASSIC, category)
        assert len(shown) == 6
        assert shown <= {"Lily": easy, "Grandma": classic}.get(giver, shown)
        assert len(shown & easy & classic) >= 3
        checked.append(category)
    assert sorted(checked) == sorted(CATEGORIES * 4)


def test_the_host_gives_each_team_clues_to_someone_they_know(table):
    start(table, "host-gives-clues", players="Grandma Lily Di Ben", teams="Lily+Ben,Grandma+Di")
    characters = [first_form(card["character"]) for card in table.host.match.cards[:10]]
    assert table.state.to_come == tuple(range(10))
    assert set(characters[0::2]) <= names(Level.CLASSIC, "character")
    assert set(characters[1::2]) <= names(Level.EASY, "character")


@pytest.mark.parametrize("game", ["say-anything", "things-you-can-say"])
def test_a_child_answers_every_question_and_red_card_so_all_are_easy(table, game):
    start(table, game)
    assert all("easy" in card for card in table.host.match.cards)


def test_easy_cards_for_the_table_are_easy_in_the_chosen_category(table):
    table.start("say-my-name", easy="yes", category="character")
    assert all(suits(card, Level.EASY, ["character"]) for card in table.host.match.cards)


def test_a_deck_with_no_marks_suits_everyone(table, deck):
    start(table, "say-my-name", deck=deck(first_form(card["title"]) for card in CARDS[:40]))
    assert len(table.secret_of("Lily")["cards"]) == 8


def test_the_few_marked_cards_of_a_short_deck_go_to_the_child(table, deck):
    titles = [first_form(card["title"]) for card in CARDS[:32]]
    rows = [f"{title},{'x' * (place < 6)}" for place, title in enumerate(titles)]
    start(table, "say-my-name", deck=deck(["title,easy", *rows]))
    assert set(titles[:6]) < set(table.secret_of("Lily")["cards"])


def test_a_level_asked_for_in_play_counts_from_the_next_card(table):
    table.start("say-my-name", PLAYERS, category="title")
    table.say("hey host easy cards for Lily")
    assert set(play_turn(table, 14)) <= names(Level.EASY, "title")


def test_a_name_that_sounds_like_a_player_is_not_dealt_to_teams(table, deck):
    others = [first_form(card["title"]) for card in CARDS[:80]]
    for seed in range(3):
        table.start("say-my-name", deck=deck(["Princess Anna (Ana)", *others]), seed=seed)
        assert all("Anna" not in card["title"] for card in table.host.match.cards)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("game", ["say-my-name", "everyone-vs-everyone"])
def test_no_card_is_lost_or_doubled_while_levels_and_players_change(table, game, seed):
    chance = random.Random(seed)
    start(table, game, players="Lily Grandma Ben Di Eve Flo", seed=seed, cards=2)
    for _ in range(120):
        if table.over:
            break
        wish = chance.choice(["easy cards", "classics", "all the cards"])
        change = f"hey host {wish} for {chance.choice(table.host.players)}"
        table.say(change if chance.random() < 0.1 else wandering.any_line(table, chance))
        census = table.host.game_of(table.host.match).census(table.state)
        assert sorted(census) == list(range(len(table.host.match.cards)))
