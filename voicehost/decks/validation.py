"""From rows to cards, with a sentence for each fault.

Every card that comes out has all of its schema's columns, at least one face, and only those
extras that are filled. No card comes out twice, except the wild one.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from voicehost.core.cards import Card, Cards, DeckSchema, first_form, split_brackets
from voicehost.core.levels import WHOLE_CARD, Level
from voicehost.decks.cells import identity, shown
from voicehost.decks.sheets import Diagnostics
from voicehost.decks.tables import NO, YES, Entry, mark_of
from voicehost.lang.en.names import parse_name

_LEVELS = tuple(Level)
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|ERROR!|SPILL!)")
_SPREADSHEET_NUMBER = re.compile(r'(\d{3,})[.,]00?|="([^"]*)"')


def checked_cards(entries: list[Entry], schema: DeckSchema, diagnostics: Diagnostics) -> Cards:
    """The cards of the rows, in order. Faults and notes go to `diagnostics`."""
    entries = _with_shared_brackets_as_hints(entries, schema, diagnostics)
    cards: list[Card] = []
    card_rows: dict[tuple[str, ...], int] = {}
    name_rows: dict[tuple[str, str], int] = {}
    for row, cells in entries:
        card = _card(row, cells, schema, diagnostics)
        face = next((card[face] for face in schema.faces if card[face]), "")
        if not face:
            if any(card.values()):
                diagnostics.problems.append(
                    f"Row {row} has no {' or '.join(schema.faces)} and is left out; fill one in."
                )
            continue
        names = tuple(_name_identity(card, face, schema) for face in schema.faces)
        if schema.wild and names[0] == identity(schema.wild):
            cards.append({**card, schema.faces[0]: schema.wild})
        elif (first := card_rows.setdefault(names, row)) != row:
            diagnostics.problems.append(
                f"Row {row}, {shown(face)}, repeats row {first} and is left out; delete it."
            )
        else:
            cards.append(card)
            for column, name in zip(schema.faces, names, strict=True):
                if name and (first := name_rows.setdefault((column, name), row)) != row:
                    diagnostics.problems.append(
                        f"Row {row} repeats {shown(card[column])} from row {first}; change one."
                    )
    diagnostics.problems.extend(_signs_of_a_mistake(cards, schema))
    diagnostics.notes.extend(_gaps(cards, schema))
    return tuple(cards)


def _with_shared_brackets_as_hints(
    entries: list[Entry], schema: DeckSchema, diagnostics: Diagnostics
) -> list[Entry]:
    """Text in brackets after three different names, as "(Shrek)" may be, is none of their names."""
    for face in (face for face in schema.faces if face in schema.heard):
        named = [cells for _, cells in entries if cells.get(face, "").endswith(")")]
        owners = defaultdict[str, set[str]](set)
        for cells in named:
            name, brackets = split_brackets(cells[face])
            if brackets and not parse_name(cells[face]).hints:
                owners[brackets[-1]].add(name)
        shared = [bracket for bracket, names in owners.items() if len(names) > 2]
        diagnostics.notes.extend(
            f"{shown(bracket)} follows several names, so it is taken for a hint."
            for bracket in shared
        )
        for cells in named if shared else ():
            bracket = "".join(split_brackets(cells[face])[1][-1:])
            if len(owners[bracket]) > 2:
                cells[face] = f"{cells[face].removesuffix(bracket).rstrip()} [{bracket[1:-1]}]"
    return entries


def _name_identity(card: Card, face: str, schema: DeckSchema) -> str:
    return identity(first_form(card[face]) if face in schema.heard else card[face])


def _card(row: int, cells: dict[str, str], schema: DeckSchema, diagnostics: Diagnostics) -> Card:
    card = dict.fromkeys(schema.columns, "")
    for column in (*schema.columns, *schema.extras):
        text = cells.get(column, "")
        if number := _SPREADSHEET_NUMBER.fullmatch(text):
            text = (number[1] or number[2]).strip()
        if fault := _fault(text, column, schema):
            diagnostics.problems.append(f"In row {row}, {shown(text)} {fault}.")
        if column in _LEVELS:
            text = _level_mark(text, column, schema) or ""
        if text and not _SPREADSHEET_ERROR.fullmatch(text):
            card[column] = text
    return card


def _level_mark(text: str, column: str, schema: DeckSchema) -> str | None:
    """A level's cell as `core.levels` reads it, or None where it makes no sense."""
    mark = mark_of(text)
    if mark in NO:
        return ""
    if mark == column or (mark in YES and mark not in _LEVELS):
        return WHOLE_CARD
    words = re.findall(r"\w+", mark.replace("anything goes", "anything"))
    named = {word.removesuffix("s") for word in words} - {"and"}
    faces = [face for face in schema.faces if face in named]
    return " ".join(faces) if faces and len(faces) == len(named) else None


def _fault(text: str, column: str, schema: DeckSchema) -> str:
    """To follow the cell's text in a sentence; "" where it is sound."""
    if _SPREADSHEET_ERROR.fullmatch(text):
        return "is a spreadsheet's error and is left out; type the text in its place"
    if column in _LEVELS and _level_mark(text, column, schema) is None:
        return f'is taken for "no" under "{column}"; write "yes" or leave it blank'
    if column in schema.heard and text.count("(") != text.count(")"):
        return 'has a bracket without its partner; write it as "Name (Other name)"'
    if "\ufffd" in text:
        return "has lost a letter; type it again, and save the file as CSV UTF-8"
    return ""


def _signs_of_a_mistake(cards: list[Card], schema: DeckSchema) -> Iterator[str]:
    if "question" in schema.columns:
        return
    texts = [card[schema.faces[0]] for card in cards]
    if sum(text.endswith("?") for text in texts) >= max(3, 0.8 * len(texts)):
        yield (
            f"These cards look like questions, but are read for {schema.game}; "
            'put the header "question" above them and play say-anything.'
        )


def _gaps(cards: list[Card], schema: DeckSchema) -> Iterator[str]:
    for column in schema.heard:
        filled = sum(1 for card in cards if card[column])
        if 0 < filled < len(cards):
            yield f'The column "{column}" is filled on {filled:,} of {len(cards):,} cards.'
