"""Decks: the built-in ones, the table's own, and the two mixed.

The built-in decks are read at every start and are known to be clean, so they skip the checks,
and the code for other files is imported only when there is one.
"""

import csv
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path

from voicehost.core.cards import Card, Cards, DeckSchema
from voicehost.errors import BadInput
from voicehost.lang.en.names import forms


@dataclass(frozen=True)
class Deck:
    schema: DeckSchema
    cards: Cards
    problems: tuple[str, ...] = ()  # faults in the file, each a sentence with its fix
    notes: tuple[str, ...] = ()  # how the file was read, where that may surprise


class NoCards(BadInput):
    """A file was read, but none of its rows is a card."""

    def __init__(self, message: str, problems: tuple[str, ...]) -> None:
        super().__init__(message)
        self.problems = problems


def built_in_path(schema: DeckSchema) -> Path:
    return Path(import_module(schema.package).__path__[0], "deck.csv")


def built_in(schema: DeckSchema) -> Deck:
    with built_in_path(schema).open(encoding="utf-8", newline="") as stream:
        cards = tuple(
            {column: text for column, text in row.items() if text or column in schema.columns}
            for row in csv.DictReader(stream, restval="")
        )
    return Deck(schema, cards)


def read_deck(path: Path, schemas: Sequence[DeckSchema]) -> Deck:
    """The header picks among `schemas`, and a plain list is for the first."""
    from voicehost.decks.cells import clean
    from voicehost.decks.files import read_cards
    from voicehost.decks.sheets import Diagnostics, capped

    diagnostics = Diagnostics()
    refusal = f"The deck {clean(path.name or str(path))} cannot be used:"
    try:
        schema, cards = read_cards(path, schemas, diagnostics)
    except BadInput as cause:
        raise BadInput(f"{refusal} {cause}") from cause
    problems = capped(diagnostics.problems)
    if not cards:
        why = f". {problems[0]}" if problems else "; write one card on each row."
        raise NoCards(f"{refusal} it has no cards{why}", problems[1:])
    return Deck(schema, cards, problems, capped(diagnostics.notes))


def mixed(own: Deck, other: Deck) -> Deck:
    """The table's cards, then those of the other deck that share no name with any of them."""
    from voicehost.decks.cells import identity

    schema = own.schema

    def names(card: Card) -> set[str]:
        return {
            identity(name)
            for face in schema.faces
            for name in (forms(card[face]) if face in schema.heard else (card[face],))
            if name != schema.wild
        }

    taken = {name for card in own.cards for name in names(card)}
    fresh = (card for card in other.cards if taken.isdisjoint(names(card)))
    return replace(own, cards=(*own.cards, *fresh))
