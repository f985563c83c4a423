"""A deck file of any kind, read into cards.

The content decides what kind of file it is. A `BadInput` raised below this module holds the
second half of a sentence, and `reading.read_deck` puts the file's name before it.
"""

import stat
from collections.abc import Sequence
from pathlib import Path

from voicehost.core.cards import Cards, DeckSchema
from voicehost.decks import limits
from voicehost.decks.cells import shown
from voicehost.decks.formats.delimited import split_text
from voicehost.decks.formats.encodings import decode
from voicehost.decks.formats.workbooks import read_workbook
from voicehost.decks.headers import Header, find_header, lacks_its_faces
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
    (b'{"', b"{\n", b"{\r", b"[{", b'["', b"[\n", b"[\r"): "JSON",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture",
    (b"\x1f\x8b",): "a compressed archive",
}


def read_cards(
    path: Path, layouts: Sequence[DeckSchema], findings: Diagnostics
) -> tuple[DeckSchema, Cards]:
    every = (*layouts, *(layout for layout in SCHEMAS if layout not in layouts))
    sheets = _sheets(path, every, findings)
    headed = [(sheet, header) for sheet in sheets if (header := _header(sheet, layouts, every))]
    if headed:
        sheet, header = max(headed, key=lambda pair: (pair[1].layout in layouts, pair[1].rank))
        layout = header.layout
        if layout not in layouts:
            raise _for_another_game(header, layouts[0])
        entries = under_header(sheet, header, findings)
        rivals = [other for other, its in headed if its.layout == layout and len(other.rows) > 1]
    else:
        sheet = max(sheets, key=lambda sheet: len(sheet.rows), default=Sheet([]))
        if sheet.rows:
            _check_is_a_list(sheet, path, layouts, every)
        layout = layouts[0]
        entries = without_header(sheet, layout, findings)
        rivals = [other for other in sheets if len(other.rows) > 3]
    findings.problems.extend(
        f"The sheet {shown(other.name)} is not read; move its cards to {shown(sheet.name)}."
        for other in rivals
        if other is not sheet
    )
    return layout, checked_cards(entries, layout, findings)


def _for_another_game(header: Header, wanted: DeckSchema) -> BadInput:
    return BadInput(
        f"its header in row {header.row.number} is for {header.layout.game}, not "
        f'{wanted.game}; play that game, or name a column "{wanted.faces[0]}".'
    )


def _check_is_a_list(
    sheet: Sheet, path: Path, layouts: Sequence[DeckSchema], every: Sequence[DeckSchema]
) -> None:
    """Refuses what would be misread as a plain list."""
    if not sheet.name and path.suffix.lower() == ".xlsx":
        raise BadInput("it is not really a workbook; save it again as xlsx, or name it .txt.")
    if lacks_its_faces(sheet.rows[0], every):
        faces = ", ".join(face for layout in layouts for face in layout.faces)
        raise BadInput(
            f"its header in row {sheet.rows[0].number} has no column for the cards; "
            f"add one of these: {faces}."
        )


def _header(
    sheet: Sheet, layouts: Sequence[DeckSchema], every: Sequence[DeckSchema]
) -> Header | None:
    """One sheet may have columns for two games, and then the game asked for has its way."""
    asked, best = find_header(sheet, layouts), find_header(sheet, every)
    return asked if asked and best and asked.row == best.row and asked.rank[0] else best


def _sheets(path: Path, layouts: Sequence[DeckSchema], findings: Diagnostics) -> list[Sheet]:
    data = _bytes(path)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return read_workbook(data, findings)
    for starts, kind in _OTHER_KINDS.items():
        if data.startswith(starts):
            raise BadInput(f"it is {kind}; save the deck as CSV, xlsx or plain text.")
    typed = path.suffix.lower() not in (".csv", ".tsv")
    return [split_text(decode(data, findings), layouts, typed)]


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
