"""Finding the cards in a table that was not written for this product.

Each function goes by what the cells hold, or by column names that no game of ours uses.
"""

import re
from dataclasses import replace
from itertools import pairwise

from voicehost.core.cards import DeckSchema
from voicehost.decks.cells import clean, shown
from voicehost.decks.sheets import Diagnostics, Row, Sheet
from voicehost.lang.en.kinds import is_kind, is_topic
from voicehost.lang.en.vocabulary import word_set

_SAMPLE_ROWS = 200
_CODE = re.compile(r"(?i)[a-z]{0,12}[-_#]?\d+[a-z]?|[0-9a-f]{8}[0-9a-f-]{8,}")
_NOT_TEXT = re.compile(r"(?i)[\d\W_]*(?:[ap]m)?|\d{4}-\d\d-\d\dT.*|https?://\S+|true|false|yes|no")
_NAMES_THE_CARD = (  # likeliest first
    *("title", "name", "word", "phrase", "term", "question", "prompt", "answer", "card", "text"),
)
_BESIDE_THE_CARD = word_set(
    "id no nr num number index key code slug uuid rank year date timestamp category type kind "
    "genre group set pack deck theme topic tag tags level difficulty points score rating hint "
    "hints clue clues description definition notes note comment source url link image file banned "
    "forbidden taboo author by your added user email language round count sheet"
)


def is_ids(cells: list[str]) -> bool:
    """Whether a column numbers its rows: "101, 102", "q-07, q-12"; not "1917, 300, 1984"."""
    filled = [text for cell in cells[:_SAMPLE_ROWS] if (text := cell.strip())]
    if len(filled) < 2 or not all(_CODE.fullmatch(text[:40]) for text in filled):
        return False
    if not all(text.isdecimal() for text in filled):
        return len({re.sub(r"\d+[a-z]?$", "", text) for text in filled}) < len(filled) or all(
            len(text) >= 16 for text in filled
        )
    steps = [int(after[:40]) - int(before[:40]) for before, after in pairwise(filled)]
    return 2 * steps.count(1) > len(steps)


def is_varied(cells: list[str]) -> bool:
    """Unlike a column of categories, or of who wrote each card."""
    texts = [cell for cell in cells if cell.strip()]
    return len(set(texts)) > 0.7 * len(texts)


def column(rows: list[Row], place: int) -> list[str]:
    return [row.cells[place] for row in rows[:_SAMPLE_ROWS] if place < len(row.cells)]


def likeliest_column(rows: list[Row], places: list[int], questions: bool) -> int:
    """The first that holds questions, or else varied text: no ids, dates, scores or categories."""
    texts = {place: [text for c in column(rows, place) if (text := c.strip())] for place in places}
    asking = [p for p in places if 2 * sum(t.endswith("?") for t in texts[p]) > len(texts[p])]
    fullest = max(map(len, texts.values()))
    fit = [p for p in places if 2 * len(texts[p]) > fullest and _holds_cards(texts[p])]
    return ((asking if questions else []) or fit or places)[0]


def _holds_cards(texts: list[str]) -> bool:
    plain = sum(not (_NOT_TEXT.fullmatch(text[:80]) or is_kind(text[:80])) for text in texts)
    is_text = 2 * plain > len(texts) and max(map(len, texts)) > 1
    return is_text and is_varied(texts) and not is_ids(texts)


def stacked_topics(sheet: Sheet, schema: DeckSchema, diagnostics: Diagnostics) -> Sheet | None:
    """A sheet with a column of cards under each topic, as one column; None for any other."""
    header = _first_wide_row(sheet)
    topics = {p: t for p, cell in enumerate(header.cells if header else ()) if (t := clean(cell))}
    ours = {"titles", "characters", "questions", "cards", "names", "words", "points"}
    fit = [text for text in topics.values() if is_topic(text) and text.casefold() not in ours]
    if not header or len(fit) < max(2, 0.6 * len(topics)):
        return None
    below = [row for row in sheet.rows if row.number > header.number]
    if any(_NOT_TEXT.fullmatch(c[:80]) for p in topics for c in column(below[:1], p) if c.strip()):
        return None  # "title, easy" and the like
    first = schema.columns[0]
    names = [name for name in (first, f"{first}_hint") if name in schema.columns]
    cards = [
        Row(row.number, [row.cells[place], topic][: len(names)])
        for place, topic in topics.items()
        for row in below
        if place < len(row.cells) and row.cells[place].strip()
    ]
    diagnostics.notes.append(
        f"Row {header.number} names topics, and every column is read as cards."
    )
    return Sheet([Row(header.number, names), *cards], sheet.name)


def with_our_header(sheet: Sheet, schema: DeckSchema, diagnostics: Diagnostics) -> Sheet | None:
    """The sheet with its cards' column renamed as the game has it; None where it has no header."""
    header = sheet.rows[0] if sheet.has_header else _first_wide_row(sheet)
    below = [row for row in sheet.rows if header and row.number > header.number]
    if not header or not below:
        return None
    words = {p: said for p, cell in enumerate(header.cells) if (said := _words(cell))}
    if not words or not (sheet.has_header or _is_header(words, below)):
        return None
    free = [p for p, said in words.items() if _BESIDE_THE_CARD.isdisjoint(said)] or list(words)
    named = [p for name in _NAMES_THE_CARD for p in free if name in words[p]]
    named = [p for p in named if not (schema.heard and "question" in words[p])]
    kinds = [p for p in free if is_kind(" ".join(words[p]))]
    if kinds and schema.heard and all(words[p] == ["text"] for p in named):
        named = kinds  # in "Person, Text", the text describes the person
    named = [p for p in named if is_varied(column(below, p)) and not is_ids(column(below, p))]
    place = likeliest_column(below, named or free, schema.columns[0] == "question")
    surname = next((p for p in words if words[p][0] in ("last", "surname", "lastname")), None)
    if surname is not None and surname != place and words[place][0] in ("first", "firstname"):
        below = [_with_surname(row, place, surname) for row in below]
    diagnostics.notes.append(
        f"The cards are read from the column {shown(header.cells[place])}. "
        f'To read another, name it "{schema.columns[0]}".'
    )
    cells = ["" if _words(cell) == [schema.columns[0]] else cell for cell in header.cells]
    cells[place] = schema.columns[0]
    return replace(sheet, rows=[Row(header.number, cells), *below])


def _first_wide_row(sheet: Sheet) -> Row | None:
    wide = (row for row in sheet.rows[:6] if sum(bool(cell.strip()) for cell in row.cells) > 1)
    return next(wide, None)


def _words(cell: str) -> list[str]:
    """ "filmTitle" and "FILM_TITLE" alike."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", clean(cell[:80])).replace("#", " number ")
    return re.findall(r"[^\W_]+", spaced.casefold())


def _is_header(words: dict[int, list[str]], below: list[Row]) -> bool:
    """It stands above a Markdown rule or above numbers, or it is made of columns' names."""
    if all(re.fullmatch(r"\s*:?-+:?\s*|\s*", cell) for cell in below[0].cells):
        return True
    labels = 0
    for place, said in words.items():
        under = [text for cell in column(below, place) if (text := cell.strip())]
        is_label = said[0] in _BESIDE_THE_CARD or said[-1] in (*_BESIDE_THE_CARD, *_NAMES_THE_CARD)
        if len(under) > 1 and all(map(str.isdecimal, under)) and not said[0].isdecimal():
            return True
        if 2 * sum(is_kind(text[:80]) for text in under) <= len(under) or not is_kind(said[-1]):
            labels += len(said) <= 4 and (is_label or is_kind(" ".join(said)))
    return labels >= max(2, 0.6 * len(words))


def _with_surname(row: Row, first: int, last: int) -> Row:
    cells = [*row.cells]
    if max(first, last) < len(cells):
        cells[first] = f"{cells[first]} {cells[last]}"
    return Row(row.number, cells)
