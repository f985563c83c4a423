"""A deck file of any kind, read into cards.

The content decides what kind of file it is. A `BadInput` raised below this module holds the
second half of a sentence, and `loading.read_deck` puts the file's name before it.
"""

import re
import stat
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from voicehost.core.cards import Cards, DeckSchema
from voicehost.decks import limits
from voicehost.decks.cells import shown
from voicehost.decks.columns import (
    column,
    is_varied,
    likeliest_column,
    stacked_topics,
    with_our_header,
)
from voicehost.decks.formats.delimited import split_text
from voicehost.decks.formats.encodings import decode
from voicehost.decks.formats.json_cards import is_json, read_json
from voicehost.decks.formats.workbooks import read_workbook
from voicehost.decks.headers import Header, find_header, key, lacks_its_faces
from voicehost.decks.sheets import Diagnostics, Sheet
from voicehost.decks.tables import under_header, without_header
from voicehost.decks.validation import checked_cards
from voicehost.errors import BadInput
from voicehost.games.catalogue import SCHEMAS

_OTHER_KINDS = {
    (b"\xd0\xcf\x11\xe0",): "an old Office file, or one with a password",
    (b"%PDF-",): "a PDF",
    (b"{\\rtf",): "rich text",
    (b"<?xml", b"<!doctype", b"<!DOCTYPE", b"<html"): "a web page or XML",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture",
    (b"\x1f\x8b",): "a compressed archive",
}
_FOR_CARDS = re.compile(r"(?i)\b(?:cards?|deck|words|names|questions|prompts|final)\b")
_NOT_FOR_CARDS = re.compile(
    r"(?i)\b(?:read ?me|instructions?|rules|how to|about|notes?|scratch|scores?|scoreboard|players"
    r"|teams|settings|config|stats|summary|pivot|lookups?|changelog|credits|old|backup|drafts?"
    r"|rejected|working|todo|temp)\b"
)
_CONTROL = re.compile("[\x01-\x06\x0e-\x19]")
_LINE_END = re.compile("\r{1,2}\n|[\r\u2028\u2029\x85]")


def read_cards(
    path: Path, schemas: Sequence[DeckSchema], diagnostics: Diagnostics
) -> tuple[DeckSchema, Cards]:
    """The header picks among `schemas`, and a file without one is for the first."""
    every = (*schemas, *(schema for schema in SCHEMAS if schema not in schemas))
    sheets = [sheet for sheet in _sheets(path, every, diagnostics) if sheet.rows]
    sheets = [sheet for sheet in sheets if not _is_aside(sheet, every)] or sheets
    tables = [_table(sheet, schemas, every) for sheet in sheets]
    best = max(tables, key=lambda table: _promise(table, schemas), default=_Table(Sheet([])))
    sheet, header, notes = best
    diagnostics.notes.extend(notes)
    if header:
        schema = header.schema
        if schema not in schemas:
            raise _for_another_game(header, schemas[0])
        entries = under_header(sheet, header, diagnostics)
    else:
        if sheet.rows:
            _check_is_a_list(sheet, path, schemas, every)
        schema = schemas[0]
        entries = without_header(sheet, schema, diagnostics)
    for other, its, _ in tables:
        alike = its.schema == schema if its else not header and len(other.rows) > 3
        if other is not sheet and alike and len(other.rows) > 1:
            diagnostics.problems.append(
                f"The sheet {shown(other.name)} is not read; move its cards to {shown(sheet.name)}."
            )
    return schema, checked_cards(entries, schema, diagnostics)


class _Table(NamedTuple):
    sheet: Sheet
    header: Header | None = None
    notes: Sequence[str] = ()  # to be told if this is the sheet that is read


def _table(sheet: Sheet, schemas: Sequence[DeckSchema], every: Sequence[DeckSchema]) -> _Table:
    """The sheet with its header, put into the game's own terms where it is in others."""
    header, told = _header(sheet, schemas, every), Diagnostics()
    ours = None if header and header.rank[2] > 1 else stacked_topics(sheet, schemas[0], told)
    if ours is None and header is None and not lacks_its_faces(sheet.rows[0], every):
        ours = with_our_header(sheet, schemas[0], told)
    elif ours is None and header and _is_doubtful(sheet, header, schemas):
        rows = [row for row in sheet.rows if row.number >= header.row.number]
        ours = with_our_header(replace(sheet, rows=rows, has_header=True), schemas[0], told)
    if ours and (found := find_header(ours, schemas[:1])):
        return _Table(ours, replace(found, rank=(False, 1, 0)), told.notes)
    return _Table(sheet, header)


def _is_doubtful(sheet: Sheet, header: Header, schemas: Sequence[DeckSchema]) -> bool:
    """Whether a header that looks like one of ours was written with something else in mind."""
    face = min(header.places[face] for face in header.schema.faces if face in header.places)
    names = [name for name in map(key, header.row.cells) if name]
    below = [row for row in sheet.rows if row.number > header.row.number]
    cells, name = column(below, face), key(header.row.cells[face])
    has_others = len(names) > len(header.places)
    if header.schema in schemas:  # "Person, Text", or a "Name" that says who wrote the card
        places = [face, *range(len(header.row.cells))]
        repeats = not is_varied(cells) and likeliest_column(below, places, False) != face
        is_plain = bool(header.schema.heard) and len(header.places) == 1 and has_others
        return is_plain and (name == "text" or (repeats and name != "character"))
    if schemas[0].heard and "answer" in names:  # in a quiz sheet, the answers are the names
        return True
    fit = sum(text[:1].isupper() if schemas[0].heard else "?" in text for text in cells)
    return name == "card" and (has_others or sheet.has_header) and fit > 0.8 * len(cells)


def _is_aside(sheet: Sheet, every: Sequence[DeckSchema]) -> bool:
    """Whether its name says that it holds no cards, and no game's own header says otherwise."""
    if not _NOT_FOR_CARDS.search(sheet.name.replace("_", " ")):
        return False
    header = find_header(sheet, every)
    return not (header and header.rank[0] and header.rank[1] > 1)


def _promise(table: _Table, schemas: Sequence[DeckSchema]) -> tuple[object, ...]:
    """The higher, the likelier that this is the sheet of cards."""
    sheet, header, _ = table
    ours = header is not None and header.schema in schemas
    texts = {cell for row in sheet.rows[:2000] for cell in row.cells[:3] if 2 < len(cell) < 120}
    return (
        ours and header is not None and header.rank[0],
        (ours or header is None) and bool(_FOR_CARDS.search(sheet.name)),
        ours,
        header.rank if header else (False, 0, 0),
        sum(not text.isdecimal() for text in texts),
    )


def _for_another_game(header: Header, wanted: DeckSchema) -> BadInput:
    return BadInput(
        f"its header in row {header.row.number} is for {header.schema.game}, not "
        f'{wanted.game}; play that game, or name a column "{wanted.faces[0]}".'
    )


def _check_is_a_list(
    sheet: Sheet, path: Path, schemas: Sequence[DeckSchema], every: Sequence[DeckSchema]
) -> None:
    """Refuses what would be misread as a plain list."""
    if not sheet.name and path.suffix.lower() == ".xlsx":
        raise BadInput("it is not really a workbook; save it again as xlsx, or name it .txt.")
    if lacks_its_faces(sheet.rows[0], every):
        faces = ", ".join(face for schema in schemas for face in schema.faces)
        raise BadInput(
            f"its header in row {sheet.rows[0].number} has no column for the cards; "
            f"add one of these: {faces}."
        )


def _header(
    sheet: Sheet, schemas: Sequence[DeckSchema], every: Sequence[DeckSchema]
) -> Header | None:
    """One sheet may have columns for two games, and then the game asked for has its way."""
    asked, best = find_header(sheet, schemas), find_header(sheet, every)
    return asked if asked and best and asked.row == best.row and asked.rank[0] else best


def _sheets(path: Path, schemas: Sequence[DeckSchema], diagnostics: Diagnostics) -> list[Sheet]:
    data = _bytes(path)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return read_workbook(data, diagnostics)
    for starts, kind in _OTHER_KINDS.items():
        if data.startswith(starts):
            raise BadInput(f"it is {kind}; save the deck as CSV, xlsx or plain text.")
    typed = path.suffix.lower() not in (".csv", ".tsv")
    text = _lines(decode(data, diagnostics))
    return [read_json(text) if is_json(text) else split_text(text, schemas, typed)]


def _lines(text: str) -> str:
    """With "\\n" for every line end. Raises `BadInput` for what is plainly not text."""
    sample = text[:50_000]
    if len(_CONTROL.findall(sample)) > 3 + len(sample) // 50:
        raise BadInput("it is not text; save the deck as CSV, xlsx or plain text.")
    return _LINE_END.sub("\n", text.replace("\0", "").replace("\ufeff", ""))


def _bytes(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # a pipe or a device might never end
            raise BadInput("it is not a file; name a CSV, TSV, xlsx or text file.")
        with path.open("rb") as stream:
            data = stream.read(limits.MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise BadInput("there is no such file; check its name and folder.") from None
    except OSError as error:
        raise BadInput(
            f"it cannot be opened ({error.strerror}); close any program that has it open, "
            "and check that you may read it."
        ) from error
    if len(data) > limits.MAX_FILE_BYTES:
        raise limits.too_many(limits.MAX_FILE_BYTES // limits.MEGABYTE, "MB")
    return data
