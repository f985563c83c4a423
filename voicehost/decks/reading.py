"""Deck files, read into cards."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from voicehost.core.cards import Card, Cards, Layout, first_form
from voicehost.errors import BadInput


@dataclass(frozen=True)
class Deck:
    layout: Layout
    cards: Cards
    problems: tuple[str, ...] = ()


def _card(layout: Layout, row: Card) -> Card:
    card = {column: (row.get(column) or "").strip() for column in layout.columns}
    return card | {extra: row[extra] for extra in layout.extras if row.get(extra)}


def built_in(layout: Layout) -> Deck:
    source = files(layout.package) / "deck.csv"
    text = source.read_text(encoding="utf-8") if source.is_file() else ""
    return Deck(layout, tuple(_card(layout, row) for row in csv.DictReader(io.StringIO(text))))


def read_deck(path: Path, layouts: Sequence[Layout]) -> Deck:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise BadInput(f"Cannot read {path}: {error}.") from error
    rows = csv.DictReader(io.StringIO(text))
    for layout in layouts:
        if set(rows.fieldnames or ()) & set(layout.faces):
            break
    else:
        layout = layouts[0]
        rows = csv.DictReader(io.StringIO(text), layout.columns[:1], delimiter="\0")
    cards = [_card(layout, row) for row in rows]
    cards = [card for card in cards if any(card[face] for face in layout.faces)]
    if not cards:
        raise BadInput(f"{path} holds no cards; write one on each line.")
    return Deck(layout, tuple(cards))


def mixed(own: Deck, built_in: Deck) -> Deck:
    faces = own.layout.faces
    taken = {first_form(card[face]).casefold() for card in own.cards for face in faces} - {""}
    rest = [
        card
        for card in built_in.cards
        if not any(first_form(card[face]).casefold() in taken for face in faces)
    ]
    return Deck(own.layout, (*own.cards, *rest), own.problems)
