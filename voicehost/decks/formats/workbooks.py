"""The visible sheets of an xlsx workbook, with each cell as the spreadsheet shows it.

Nothing is parsed until the archive is known to be within the limits.
"""

import datetime
import io
import re
import warnings
import zipfile
from string import ascii_uppercase
from typing import Any

from voicehost.decks import limits
from voicehost.decks.sheets import Diagnostics, Row, Sheet
from voicehost.errors import BadInput

_MAX_PARTS = 2000
_MAX_SETTINGS = 100_000  # XML tags; the library builds an object for each before it reads a cell
_SETTINGS = re.compile(r"(?i)styles|workbook|content_types|\.rels$|^docProps/")
_NEVER_CALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_CODED_CHARACTER = re.compile(r"_x(00[01][0-9A-Fa-f])_")
_DATE = 'a date or a time where text was typed (format the column as "Text" and type it again)'


def read_workbook(data: bytes, diagnostics: Diagnostics) -> list[Sheet]:
    """Raises `BadInput` for a workbook that is damaged or past the limits."""
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and charts, which are unread
            book = openpyxl.load_workbook(
                _unpacked(data, diagnostics), read_only=True, data_only=True, keep_links=False
            )
            return [_sheet(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]
    except BadInput:
        raise
    except Exception as error:  # a damaged workbook can make the library raise anything
        raise BadInput(
            "it is a damaged workbook; open it in a spreadsheet and save it again as xlsx or CSV."
        ) from error


def _unpacked(data: bytes, diagnostics: Diagnostics) -> io.BytesIO:
    """A copy without compression, so that a part which lies about its size cannot grow later."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as plain:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_BYTES:
            raise limits.too_many(limits.MAX_UNPACKED_BYTES // limits.MEGABYTE, "MB when unpacked")
        if len(parts) > _MAX_PARTS:
            raise limits.too_many(_MAX_PARTS, "parts")
        if not any(part.filename.startswith("xl/") for part in parts):
            raise BadInput("it is not an xlsx workbook; save it as xlsx, CSV or plain text.")
        cells = settings = 0
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile(part.filename)
            with archive.open(part) as stream:
                content = stream.read(part.file_size)
            if content.count(b"</c></row>") > limits.MAX_CARDS + 1000:
                raise limits.too_many(limits.MAX_CARDS, "cards")
            if (cells := cells + content.count(b"<c ")) > limits.MAX_CELLS:
                raise limits.too_many(limits.MAX_CELLS, "cells")
            if (settings := settings + _settings_in(part.filename, content)) > _MAX_SETTINGS:
                raise BadInput(
                    f"it has more than the limit of {_MAX_SETTINGS:,} styles and settings; "
                    "save it as CSV, or paste the cards as plain values into a new workbook."
                )
            if content.count(b"<si") > limits.MAX_CELLS:
                raise limits.too_many(limits.MAX_CELLS, "cells")
            if b't="str"' not in content and _NEVER_CALCULATED.search(content):
                diagnostics.problems.append(
                    "The workbook has formulas with no results, which read as blank; "
                    "open it in a spreadsheet and save it again."
                )
            plain.writestr(part.filename, content)
    return copy


def _settings_in(name: str, content: bytes) -> int:
    """How many tags a part has that are read and are no cells: styles, names, merges and such."""
    if _SETTINGS.search(name):
        return content.count(b"<")
    end = content.rfind(b"sheetData")
    before = content.count(b"<", 0, content.find(b"sheetData"))
    # A sheet may well have a link or a merge on each row, and those are cheap.
    return (before + content.count(b"<", end)) // 4 if end >= 0 else 0


def _sheet(sheet: Any) -> Sheet:
    sheet.reset_dimensions()  # some programs write a wrong size, which would cut the deck short
    rows, faults, seen = [], [], 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        seen += len(cells) or 1
        if seen > 5 * limits.MAX_CELLS:  # one far-off cell in each row makes every row that wide
            raise limits.too_many(limits.MAX_CELLS, "cells")
        texts = []
        for place, cell in enumerate(cells[: limits.MAX_COLUMNS]):
            if isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
                faults.append((number, place, _DATE))
                texts.append("")
            else:
                texts.append(_text(cell))
        if any(text.strip() for text in texts):
            rows.append(Row(number, texts))
    return Sheet(rows, sheet.title, faults=tuple(faults))


def _text(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case bool(value):
            return str(value)
        case int(value) | float(value):
            pattern = cell.number_format or ""
            if pattern.endswith("%"):
                return f"{value * 100:.15g}%"
            return f"{value:.15g}".zfill(len(pattern) if set(pattern) == {"0"} else 0)
        case value:
            return _CODED_CHARACTER.sub(lambda code: chr(int(code[1], 16)), str(value))


def new_workbook(rows: list[tuple[str, ...]]) -> bytes:
    """Its columns are formatted as text, so that "9/11" and "007" stay as they are typed."""
    import openpyxl
    from openpyxl.styles import Font

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "A2"
    for row in rows:
        sheet.append([text or None for text in row])
    for letter, texts in zip(ascii_uppercase, zip(*rows, strict=True), strict=False):
        column = sheet.column_dimensions[letter]
        column.width, column.number_format = max(map(len, texts)) + 6, "@"
        for cell in sheet[letter]:
            cell.number_format, cell.font = "@", Font(bold=cell.row == 1)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
