import re
from collections import Counter
from itertools import combinations

import pytest

from voicehost.core.cards import first_form
from voicehost.core.levels import Level, suits
from voicehost.decks.cells import identity
from voicehost.decks.loading import built_in, built_in_path, mixed, read_deck
from voicehost.games.catalogue import SCHEMAS
from voicehost.games.say_my_name.schema import CATEGORIES, CLUES
from voicehost.lang.en.names import forms

NAMES, QUESTIONS, RED = decks = [built_in(schema) for schema in SCHEMAS[:3]]
each_deck = pytest.mark.parametrize("deck", decks, ids=lambda deck: deck.schema.game)


def words(text):
    return {identity(word) for word in re.findall(r"[^\W_]+", text)}


def spaced(text):
    """Its words without articles, so that `in` finds whole words in their order."""
    found = re.findall(r"[^\W_]+", text.lower())
    return f" {' '.join(word for word in found if word not in ('the', 'a'))} "


def test_the_decks_are_full_size():
    assert len(NAMES.cards) == 347
    assert len(QUESTIONS.cards) >= 420
    assert len(RED.cards) == 204
    assert sum(card["card"] == "Anything Goes" for card in RED.cards) == 6


@each_deck
def test_the_full_reader_finds_the_same_cards_and_no_fault(deck):
    assert read_deck(built_in_path(deck.schema), SCHEMAS) == deck


@each_deck
def test_every_cell_is_filled(deck):
    required = {*deck.schema.columns, *deck.schema.extras} - set(Level)
    assert [card for card in deck.cards if not all(map(card.get, required))] == []


@each_deck
def test_children_have_plenty_of_cards(deck):
    assert sum(suits(card, Level.EASY, deck.schema.faces) for card in deck.cards) >= 100


@pytest.mark.parametrize("category", CATEGORIES)
def test_each_level_has_enough_names_and_shares_many_with_the_other(category):
    easy, classic = (
        {card[category] for card in NAMES.cards if suits(card, level, [category])}
        for level in Level
    )
    assert min(len(easy), len(classic)) >= 150
    assert len(easy & classic) >= 80


@pytest.mark.parametrize("deck", [QUESTIONS, RED], ids=["questions", "red cards"])
def test_nothing_easy_is_about_romance_or_drink(deck):
    grown_up = {"kiss", "date", "romantic", "sweetheart", "marriage", "wine", "beer", "drunk"}
    easy = (card[deck.schema.faces[0]] for card in deck.cards if "easy" in card)
    assert [text for text in easy if words(text) & grown_up] == []


@pytest.mark.parametrize(
    ("name", "shouted"),
    [("Dwayne Johnson", "The Rock"), ("James Bond", "007"), ("Winnie the Pooh", "Pooh")],
)
def test_names_have_the_forms_that_people_shout(name, shouted):
    [cell] = (card["character"] for card in NAMES.cards if first_form(card["character"]) == name)
    assert shouted in forms(cell)


@pytest.mark.parametrize("category", CATEGORIES)
def test_no_other_form_is_part_of_another_cards_name(category):
    cells = [forms(card[category]) for card in NAMES.cards]
    texts = [" / ".join(map(spaced, cell)) for cell in cells]
    others = [(place, spaced(form)) for place, cell in enumerate(cells) for form in cell[1:]]
    assert [
        (form, text)
        for place, form in others
        for other, text in enumerate(texts)
        if other != place and form in text
    ] == []


def test_no_clue_holds_a_form_of_the_name():
    assert [
        card[clue]
        for card in NAMES.cards
        for clue in CLUES
        if any(spaced(form) in spaced(card[clue]) for form in forms(card["character"]))
    ] == []


def test_no_form_of_a_name_stands_twice_in_any_category():
    cells = [card[category] for card in NAMES.cards for category in CATEGORIES]
    counts = Counter(name for cell in cells for name in set(map(identity, forms(cell))))
    assert [name for name, count in counts.items() if count > 1] == []


def test_no_clue_uses_a_word_of_the_name():
    small = {"the", "a", "an", "of", "and", "in", "s"}
    giveaways = [
        (card["character"], card[clue])
        for card in NAMES.cards
        for clue in CLUES
        if (words(first_form(card["character"])) - small) & words(card[clue])
    ]
    assert giveaways == []


def test_no_two_questions_share_nearly_all_their_words():
    questions = [(card["question"], words(card["question"])) for card in QUESTIONS.cards]
    pairs = combinations(questions, 2)
    assert [(one, two) for (one, a), (two, b) in pairs if len(a & b) > 0.8 * len(a | b)] == []


def test_a_question_is_short_enough_to_remember():
    assert max(len(card["question"].split()) for card in QUESTIONS.cards) <= 20


def test_mixing_puts_own_cards_first_and_leaves_out_their_twins(read):
    twin = first_form(NAMES.cards[5]["character"]).upper()
    own = read(f"Uncle Bo's Boat\n{twin}\n")
    assert mixed(own, NAMES).cards == (*own.cards, *NAMES.cards[:5], *NAMES.cards[6:])


def test_mixing_keeps_every_wild_card(read):
    own = read("card\nAnything Goes\nour shed\n")
    assert mixed(own, RED).cards == own.cards + RED.cards


def test_nothing_in_brackets_is_mistaken_for_a_hint():
    cells = (card[column] for card in NAMES.cards for column in NAMES.schema.heard)
    assert [cell for cell in cells if len(forms(cell)) != 1 + sum(map(cell.count, "(;"))] == []
