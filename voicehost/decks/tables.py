"""The rows of a sheet, as cells by column name.

A row that cannot be placed under its columns is left out and reported, never read askew.
"""

import re
from collections.abc import Iterator

from voicehost.core.cards import DeckSchema
from voicehost.decks import limits
from voicehost.decks.cells import clean, shown
from voicehost.decks.columns import likeliest_column
from voicehost.decks.formats.headings import is_section_title
from voicehost.decks.formats.labels import without_markdown
from voicehost.decks.formats.lists import list_items
from voicehost.decks.headers import Header, alias_place, key, mended_places
from voicehost.decks.sheets import Diagnostics, Row, Sheet
from voicehost.lang.en.kinds import is_kind

Entry = tuple[int, dict[str, str]]  # the row's number and its cleaned cells

YES = frozenset(("yes", "y", "x", "true", "1", "easy", "✓", "✔", "✅"))
NO = frozenset(("no", "n", "false", "0", "hard", ""))
_ONLY_A_MARK = re.compile(r"\s*(?:\d{1,5}[.)]?|[^\w\s]|o)?\s*")
_PLACEHOLDER = re.compile(r":?-+:?")


def mark_of(cell: str) -> str:
    return cell.strip(" .!").casefold()


def under_header(sheet: Sheet, header: Header, diagnostics: Diagnostics) -> list[Entry]:
    places = mended_places(header, diagnostics)
    if sheet.rows[0] != header.row:
        diagnostics.notes.append(f"The rows above row {header.row.number} are taken for a heading.")
    rows = [row for row in sheet.rows if row.number > header.row.number]
    _check_size(rows, places)
    _report_faults(sheet, places, header.row.number, diagnostics)
    rows = [row for row in rows if not _repeats_header(row, header)]
    fitted = _fitted(rows, sheet.separator, header, diagnostics) if sheet.separator else rows
    rows = _without_sections(list(fitted), diagnostics)
    if len(places) == 1:
        entries = _listed(rows, places, header.schema, True, diagnostics)
    else:
        entries = [(row.number, _cells(row, places)) for row in rows]
    return _with_aliases(entries, rows, header)


def without_header(sheet: Sheet, schema: DeckSchema, diagnostics: Diagnostics) -> list[Entry]:
    rows, first = sheet.rows, schema.columns[0]
    _check_size(rows, {})
    rows = [Row(number, _as_typed(cells, sheet.separator)) for number, cells in rows]
    if len(rows) == 1 and len(across := "\t".join(rows[0].cells).strip().split("\t")) > 2:
        is_one_card = len(across) == len(schema.columns) and is_kind(across[1])
        rows = rows if is_one_card else [Row(rows[0].number, [cell]) for cell in across]
    rows = _without_sections(rows, diagnostics)
    filled = _filled(rows)
    if len(filled) > 1 and _is_numbering(rows, filled[0]):
        rows = [_bulleted(row, filled[0]) for row in rows]
        filled = _filled(rows)
    if not filled:
        return []
    places = {first: filled[0]}
    if len(filled) > 1:
        row = next(row for row in rows if _cell(row, filled[1]).strip())
        places = {first: likeliest_column(rows, filled, first == "question")}
        how = f"only column {places[first] + 1} is read"
        if len(filled) == len(schema.columns) and places[first] == filled[0]:
            places = dict(zip(schema.columns, filled, strict=True))
            how = "they are read in the usual order"
        diagnostics.problems.append(
            f"Row {row.number} has several columns but no header names them, so {how}; "
            f"add a first row with the names of the columns ({', '.join(schema.columns)})."
        )
    _report_faults(sheet, places, 0, diagnostics)
    if len(places) == 1:
        return _listed(rows, places, schema, False, diagnostics)
    _check_size(rows, places)
    entries = [(row.number, _cells(row, places)) for row in rows]
    return [
        (row, {**cells, first: cells.get(first, "").removeprefix("- ")}) for row, cells in entries
    ]


def _as_typed(cells: list[str], separator: str) -> list[str]:
    """Without a header, a tab may only indent a line, and a comma before a space parts nothing."""
    if separator == "\t":
        return "\t".join(cells).lstrip().split("\t")
    return _joined(cells, separator, [p for p, c in enumerate(cells) if separator and c[:1] == " "])


def _filled(rows: list[Row]) -> list[int]:
    return sorted({place for row in rows for place, cell in enumerate(row.cells) if cell.strip()})


def _is_numbering(rows: list[Row], place: int) -> bool:
    marks = (_cell(row, place) for row in rows if "".join(row.cells[place + 1 :]).strip())
    return all(_ONLY_A_MARK.fullmatch(mark[:20]) for mark in marks)


def _bulleted(row: Row, place: int) -> Row:
    """With its number turned into a bullet, so that a heading, which has none, is still known."""
    first, *rest = row.cells[place + 1 :] or [""]
    if first.strip() or _ONLY_A_MARK.fullmatch(_cell(row, place)[:20]):
        return Row(row.number, [f"- {first}", *rest])
    return Row(row.number, row.cells[place:])


def _cell(row: Row, place: int) -> str:
    return row.cells[place] if place < len(row.cells) else ""


def _cells(row: Row, places: dict[str, int]) -> dict[str, str]:
    cells = {column: without_markdown(clean(_cell(row, place))) for column, place in places.items()}
    return {column: text for column, text in cells.items() if not _PLACEHOLDER.fullmatch(text)}


def _listed(
    rows: list[Row],
    places: dict[str, int],
    schema: DeckSchema,
    headed: bool,
    diagnostics: Diagnostics,
) -> list[Entry]:
    [(column, place)] = places.items()
    lines = [(row.number, _cell(row, place)) for row in rows]
    items = list_items(lines, "title" if column in schema.heard else column, headed, diagnostics)
    return [(row, {column: text, f"{column}_hint": hint}) for row, text, hint in items]


def _without_sections(rows: list[Row], diagnostics: Diagnostics) -> list[Row]:
    """Without the headings that have a row to themselves, in a table whose rows are wider."""
    texts = [[cell for cell in row.cells if cell.strip()] for row in rows]
    if 2 * sum(len(filled) > 1 for filled in texts) <= len(rows):
        return rows
    kept = []
    for row, filled in zip(rows, texts, strict=True):
        title = "".join(filled[:1])[:200]
        is_a_sum = mark_of(title) in ("total", "total:") and "".join(filled[1:]).strip().isdecimal()
        if is_a_sum or (len(filled) == 1 and is_section_title(clean(title))):
            diagnostics.notes.append(f"Row {row.number}, {shown(title)}, is taken for a heading.")
        else:
            kept.append(row)
    return kept


def _with_aliases(entries: list[Entry], rows: list[Row], header: Header) -> list[Entry]:
    """A column of other names joins the one name of its row, in brackets."""
    faces = [face for face in header.schema.faces if face in header.places]
    if (place := alias_place(header)) is None:
        return entries
    aliases = {row.number: clean(_cell(row, place)[: limits.MAX_CELL_CHARACTERS]) for row in rows}
    for row, cells in entries:
        others = re.sub(r"[()]", "", aliases[row]).strip(" -")
        if others and cells.get(faces[0]):
            cells[faces[0]] += f" (aka {re.sub(r' ?[;|] ?', '; aka ', others)})"
    return entries


def _check_size(rows: list[Row], places: dict[str, int]) -> None:
    if len(rows) > limits.MAX_CARDS:
        raise limits.too_many(limits.MAX_CARDS, "cards")
    for row in rows:
        if any(len(_cell(row, place)) > limits.MAX_CELL_CHARACTERS for place in places.values()):
            raise limits.too_long(row.number)


def _report_faults(
    sheet: Sheet, places: dict[str, int], below: int, diagnostics: Diagnostics
) -> None:
    diagnostics.problems.extend(
        f"Row {row} has {fault}."
        for row, place, fault in sheet.faults
        if row > below and place in places.values()
    )


def _repeats_header(row: Row, header: Header) -> bool:
    """As where two files were pasted together."""
    return all(
        key(_cell(row, place)) in (key(column), key(header.row.cells[place]))
        for column, place in header.places.items()
    )


def _fitted(
    rows: list[Row], separator: str, header: Header, diagnostics: Diagnostics
) -> Iterator[Row]:
    width = len(header.row.cells)
    for row in rows:
        cells = _rejoined(row.cells, separator, header) if separator != "\t" else row.cells
        if any(cell.strip() for cell in cells[width:]):
            diagnostics.problems.append(
                f"Row {row.number}, {shown(separator.join(cells))}, has more cells than the header "
                f"and is left out; put quotation marks around any text with {separator!r} in it."
            )
        else:
            _check_size([Row(row.number, cells)], header.places)
            yield Row(row.number, cells)


def _rejoined(cells: list[str], separator: str, header: Header) -> list[str]:
    """Puts a name together again that was typed with a separator in it and no quotation marks.

    In a name, a space or three digits follow the comma. They are trusted only where that makes
    the row fit exactly, or where the rest of a sentence would otherwise land under `easy`.
    """
    breaks = [
        place
        for place, cell in enumerate(cells)
        if place
        and (
            (cell.startswith(" ") and mark_of(cell) not in YES | NO)
            or (re.match(r"\d{3}\b", cell) and cells[place - 1][-1:].isdigit())
            or cells[place - 1].count("(") > cells[place - 1].count(")")
        )
    ]
    fits = len(cells) - len(breaks) == len(header.row.cells)
    under_easy = breaks and header.places.get("easy") == breaks[0] == len(header.row.cells) - 1
    return _joined(cells, separator, breaks) if fits or under_easy else cells


def _joined(cells: list[str], separator: str, breaks: list[int]) -> list[str]:
    joined: list[str] = []
    for place, cell in enumerate(cells):
        joined.append(joined.pop() + separator + cell if place and place in breaks else cell)
    return joined
