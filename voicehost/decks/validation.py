"""From rows to cards, with a sentence for each fault.

Every card that comes out has all of its layout's columns, at least one face, and only those
extras that are filled. No card comes out twice, except the wild one.
"""

import re
from collections.abc import Iterator

from voicehost.core.cards import Card, Cards, DeckSchema, first_form
from voicehost.core.levels import WHOLE_CARD, Level
from voicehost.decks.cells import identity, shown
from voicehost.decks.sheets import Diagnostics
from voicehost.decks.tables import NO, YES, Entry, mark_of

_LEVELS = tuple(Level)
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|ERROR!|SPILL!)")
_SPREADSHEET_NUMBER = re.compile(r'(\d{3,})[.,]00?|="([^"]*)"')


def checked_cards(entries: list[Entry], layout: DeckSchema, findings: Diagnostics) -> Cards:
    cards: list[Card] = []
    card_rows: dict[tuple[str, ...], int] = {}
    name_rows: dict[tuple[str, str], int] = {}
    for row, cells in entries:
        card = _card(row, cells, layout, findings)
        face = next((card[face] for face in layout.faces if card[face]), "")
        if not face:
            if any(card.values()):
                findings.problems.append(
                    f"Row {row} has no {' or '.join(layout.faces)} and is left out; fill one in."
                )
            continue
        names = tuple(_name_identity(card, face, layout) for face in layout.faces)
        if layout.wild and names[0] == identity(layout.wild):
            cards.append({**card, layout.faces[0]: layout.wild})
        elif (first := card_rows.setdefault(names, row)) != row:
            findings.problems.append(
                f"Row {row}, {shown(face)}, repeats row {first} and is left out; delete it."
            )
        else:
            cards.append(card)
            for column, name in zip(layout.faces, names, strict=True):
                if name and (first := name_rows.setdefault((column, name), row)) != row:
                    findings.problems.append(
                        f"Row {row} repeats {shown(card[column])} from row {first}; change one."
                    )
    findings.problems.extend(_signs_of_a_mistake(cards, layout))
    findings.notes.extend(_gaps(cards, layout))
    return tuple(cards)


def _name_identity(card: Card, face: str, layout: DeckSchema) -> str:
    return identity(first_form(card[face]) if face in layout.heard else card[face])


def _card(row: int, cells: dict[str, str], layout: DeckSchema, findings: Diagnostics) -> Card:
    card = dict.fromkeys(layout.columns, "")
    for column in (*layout.columns, *layout.extras):
        text = cells.get(column, "")
        if number := _SPREADSHEET_NUMBER.fullmatch(text):
            text = (number[1] or number[2]).strip()
        if fault := _fault(text, column, layout):
            findings.problems.append(f"In row {row}, {shown(text)} {fault}.")
        if column in _LEVELS:
            text = _level_mark(text, column, layout) or ""
        if text and not _SPREADSHEET_ERROR.fullmatch(text):
            card[column] = text
    return card


def _level_mark(text: str, column: str, layout: DeckSchema) -> str | None:
    """A level's cell as `core.levels` reads it, or None where it makes no sense."""
    mark = mark_of(text)
    if mark in NO:
        return ""
    if mark == column or (mark in YES and mark not in _LEVELS):
        return WHOLE_CARD
    words = re.findall(r"\w+", mark.replace("anything goes", "anything"))
    named = {word.removesuffix("s") for word in words} - {"and"}
    faces = [face for face in layout.faces if face in named]
    return " ".join(faces) if faces and len(faces) == len(named) else None


def _fault(text: str, column: str, layout: DeckSchema) -> str:
    """To follow the cell's text in a sentence; "" where it is sound."""
    if _SPREADSHEET_ERROR.fullmatch(text):
        return "is a spreadsheet's error and is left out; type the text in its place"
    if column in _LEVELS and _level_mark(text, column, layout) is None:
        return f'is taken for "no" under "{column}"; write "yes" or leave it blank'
    if column in layout.heard and text.count("(") != text.count(")"):
        return 'has a bracket without its partner; write it as "Name (Other name)"'
    if "\ufffd" in text:
        return "has lost a letter; type it again, and save the file as CSV UTF-8"
    return ""


def _signs_of_a_mistake(cards: list[Card], layout: DeckSchema) -> Iterator[str]:
    if "question" in layout.columns:
        return
    texts = [card[layout.faces[0]] for card in cards]
    if sum(text.endswith("?") for text in texts) >= max(3, 0.8 * len(texts)):
        yield (
            f"These cards look like questions, but are read for {layout.game}; "
            'put the header "question" above them and play say-anything.'
        )
    if len(texts) == 1 and len(re.findall("[,;]", first_form(texts[0]))) >= 3:
        yield f"{shown(texts[0])} is read as one card; give each card a row of its own."


def _gaps(cards: list[Card], layout: DeckSchema) -> Iterator[str]:
    for column in layout.heard:
        filled = sum(1 for card in cards if card[column])
        if 0 < filled < len(cards):
            yield f'The column "{column}" is filled on {filled:,} of {len(cards):,} cards.'
