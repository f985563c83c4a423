"""Finding the row that names the columns, and the game that it names them for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from voicehost.core.cards import DeckSchema
from voicehost.decks.cells import clean, shown
from voicehost.decks.columns import column as cells_under
from voicehost.decks.columns import is_ids, likeliest_column
from voicehost.decks.sheets import Diagnostics, Row, Sheet

HEADER_ROWS = 30  # how far down a header is looked for

_OTHER_NAMES = {
    "question": ("prompt", "questiontext"),
    "card": ("redcard", "cardtext"),
    "anything": ("anythinggoes",),
    "anything_hint": ("anythinggoeshint",),
}
_FIRST_COLUMN = ("name", "names", "text", "word", "words")  # these fit any game
_ALIASES = re.compile(
    r"alias(?:es)?|aka|alsoknownas|alsoaccept(?:ed)?|accept(?:ed)?|synonyms|nicknames?"
    r"|(?:alt|alternate|alternative|other)(?:s|names?|titles?|answers?)"
)


@dataclass(frozen=True)
class Header:
    schema: DeckSchema
    row: Row
    places: dict[str, int]  # column name to its place in a row
    rank: tuple[bool, int, int]  # names its game, columns known, columns spelled exactly


def find_header(sheet: Sheet, schemas: Sequence[DeckSchema]) -> Header | None:
    """The best header near the top. The earlier row and the earlier schema win a tie."""
    return max(_headers(sheet, schemas), key=lambda header: header.rank, default=None)


def _headers(sheet: Sheet, schemas: Sequence[DeckSchema]) -> Iterator[Header]:
    top = sheet.rows[:HEADER_ROWS]
    for index, row in enumerate(top):
        keys = [key(cell) for cell in row.cells]
        for place, name in enumerate(keys):
            if name in ("card", *_FIRST_COLUMN) and _numbers_the_cards(top[index:], place):
                keys[place] = ""
        for schema in schemas:
            places = _places(keys, schema)
            faces = [keys[places[face]] for face in schema.faces if face in places]
            exact = sum(keys[place] == key(column) for column, place in places.items())
            if faces and (len(places) > 1 or _heads_alone(top, index, places, schema, exact > 0)):
                named = any(face not in _FIRST_COLUMN for face in faces)
                yield Header(schema, row, places, (named, len(places), exact))


def _numbers_the_cards(rows: list[Row], place: int) -> bool:
    """Whether a column under the first row holds ids, and the cards stand in another."""
    header, *below = rows
    places = [place, *range(len(header.cells))]
    return is_ids(cells_under(below, place)) and likeliest_column(below, places, False) != place


def _heads_alone(
    top: list[Row], index: int, places: dict[str, int], schema: DeckSchema, exact: bool
) -> bool:
    """One known word may as well be a card or a hint, so it must stand where a header would."""
    [(column, place)] = places.items()
    above, row, below = top[:index], top[index], top[index + 1 :]
    under_it = {key(cell) for line in below for cell in line.cells[place : place + 1]}
    is_a_hint = place > 0 and under_it & (set(schema.faces) - {column})
    if is_a_hint or key(row.cells[place]) == "anythinggoes":
        return False
    if not above:
        return True
    if column != schema.columns[0] and row.cells[place] != column:
        return False
    after_gap = row.number > above[-1].number + 1
    wider = _width(row) > max(map(_width, above))
    under_details = all(re.search("^#|: |=", " ".join(line.cells)) for line in above[1:])
    return wider or (after_gap and len(above) <= (5 if exact else 1)) or (exact and under_details)


def lacks_its_faces(row: Row, schemas: Sequence[DeckSchema]) -> bool:
    """Whether a row that is no header names columns all the same, such as hints alone."""
    keys = [key(cell) for cell in row.cells]
    for schema in schemas:
        known = _places(keys, schema)
        if len(known) > 1 or any(row.cells[place] == column for column, place in known.items()):
            return True
    return False


def _width(row: Row) -> int:
    return sum(1 for cell in row.cells if cell.strip())


def key(cell: str) -> str:
    """A column's name without case, spacing, punctuation or a remark in brackets."""
    return re.sub(r"\((?!hint)[^()]*\)|[\W_]", "", clean(cell[:80]).casefold())


def _places(keys: list[str], schema: DeckSchema) -> dict[str, int]:
    names = {
        name + plural: column
        for column in (*schema.columns, *schema.extras)
        for name in (key(column), *_OTHER_NAMES.get(column, ()))
        for plural in ("", "s")
    }
    places: dict[str, int] = {}
    for place, name in enumerate(keys):
        if name in names:
            places.setdefault(names[name], place)
    if not places.keys() & set(schema.faces):
        for place, name in enumerate(keys):
            if name in _FIRST_COLUMN:
                places.setdefault(schema.columns[0], place)
    for place, name in enumerate(keys):
        if name in ("hint", "hints"):  # it belongs to the name on its left, or else the only one
            faces = [face for face in schema.faces if face in places]
            left = [face for face in faces if places[face] < place] or faces[:1]
            if left and (hint := f"{max(left, key=places.__getitem__)}_hint") in schema.columns:
                places.setdefault(hint, place)
    return places


def alias_place(header: Header) -> int | None:
    """Where a column of other names stands, in a table with one name to a card."""
    if sum(face in header.places for face in header.schema.faces) != 1 or not header.schema.heard:
        return None
    return next((p for p, c in enumerate(header.row.cells) if _ALIASES.fullmatch(key(c))), None)


def mended_places(header: Header, diagnostics: Diagnostics) -> dict[str, int]:
    """The header's places with its misspelt columns, and a word on each column left unread."""
    places = dict(header.places)
    known = {key(column): column for column in (*header.schema.columns, *header.schema.extras)}
    where = f"Row {header.row.number}"
    for place, cell in enumerate(header.row.cells):
        if place in (*header.places.values(), alias_place(header)) or not (name := key(cell)):
            continue
        missing = [other for other, column in known.items() if column not in places]
        if name in known:
            diagnostics.problems.append(
                f"{where} has the column {shown(cell)} twice, and only the first is read; "
                "move its cards under the first."
            )
        elif close := get_close_matches(name, missing, n=1, cutoff=0.82):
            places[known[close[0]]] = place
            diagnostics.problems.append(
                f'{where} has a column {shown(cell)}, read as "{known[close[0]]}"; rename it.'
            )
        else:
            diagnostics.notes.append(f"The column {shown(cell)} is not used.")
    return places
