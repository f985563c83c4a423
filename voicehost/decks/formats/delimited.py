"""Text, split into rows and cells.

The header shows the separator. Without one, a line is one cell unless the whole text is plainly
a table, so a list keeps its commas. The `csv` module is not used, because after one stray
quotation mark it swallows the rows that follow, and typed files have stray ones.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from voicehost.core.cards import DeckSchema
from voicehost.decks import limits
from voicehost.decks.headers import HEADER_ROWS, find_header
from voicehost.decks.sheets import Row, Sheet

_SEPARATORS = ("\t", ",", ";", "|")
_NONE = "\0"  # never in decoded text, so it leaves each line whole
_PREAMBLE = re.compile(r'(?im)^(?:"?sep=.?"?[,;\t]*|```[\w-]*) *$')
_FILLED = re.compile(r"[^\s,;|\x1a]")
_QUOTED = r' *+"((?:[^"]++|"")*+)" *+'
_WITHIN_A_NAME = re.compile(r'"[^"]*"|\([^()]*\)|(?<=\d),(?=\d{3}\b)|[,;|] ')


def split_text(text: str, schemas: Sequence[DeckSchema], typed: bool) -> Sheet:
    """`typed` is for a file whose name does not say that it is a table."""
    last_filled = len(text.rstrip("\n\t ,;\x1a"))  # a spreadsheet may add a million empty rows
    text = text[:last_filled] + text[last_filled:].partition("\n")[0]
    if text.count("\n") > limits.MAX_ROWS:
        raise limits.too_many(limits.MAX_CARDS, "cards")
    text = _PREAMBLE.sub("", text)
    separator = _by_header(text, schemas) or _by_shape(text, typed)
    faults: list[tuple[int, int, str]] = []
    rows, cells = [], 0
    for row in _rows(text, separator, faults):
        rows.append(row)
        if (cells := cells + len(row.cells)) > limits.MAX_CELLS:
            raise limits.too_many(limits.MAX_CELLS, "cells")
    return Sheet(rows, separator=separator.strip(_NONE), faults=tuple(faults))


def _top(text: str, separator: str) -> list[Row]:
    return list(islice(_rows(text, separator, []), HEADER_ROWS))


def _by_header(text: str, schemas: Sequence[DeckSchema]) -> str | None:
    found = [
        (header.rank, len(header.row.cells), separator)
        for separator in (_NONE, *_SEPARATORS)
        if (header := find_header(Sheet(_top(text, separator)), schemas))
    ]
    return max(found, key=lambda entry: entry[:2])[2] if found else None


def _by_shape(text: str, typed: bool) -> str:
    """A separator that is in nearly every line, and not as it would be in a name."""
    if re.search(r"(?m)^\|? ?:?-{3,}:? ?\|", text[:5000]):  # the rule of a Markdown table
        return "|"
    lines = [_WITHIN_A_NAME.sub("_", row.cells[0][:2000]) for row in _top(text, _NONE)]
    for separator in _SEPARATORS:
        least = 3 if typed and separator == "|" else 1
        parted = sum(line.strip(" ").count(separator) >= least for line in lines)
        if parted >= max(2, 0.8 * len(lines)):
            return separator
    return _NONE


def _rows(text: str, separator: str, faults: list[tuple[int, int, str]]) -> Iterator[Row]:
    mark = re.escape(separator)
    field = re.compile(rf"{_QUOTED}(?={mark}|\n|\Z)|([^{mark}\n]*)")
    start = number = 0
    while start < len(text):
        number += 1
        end = text.find("\n", start)
        line = text[start : end if end >= 0 else None]
        if '"' not in line:
            start += len(line) + 1
            if _FILLED.search(line):
                yield Row(number, line.split(separator, limits.MAX_COLUMNS)[: limits.MAX_COLUMNS])
            continue
        cells: list[str] = []
        while match := field.match(text, start):
            quoted, bare = match.groups()
            if bare and bare.lstrip().startswith('"') and bare.count('"') == 1:
                faults.append((number, len(cells), "a quotation mark that is never closed"))
                bare = bare.replace('"', "")
            cells.append(bare if quoted is None else quoted.replace('""', '"').strip())
            start = match.end() + 1
            if text[start - 1 : start] != separator:
                break
            if len(cells) == limits.MAX_COLUMNS:
                start = text.find("\n", start) + 1 or len(text)
                break
        if any(map(_FILLED.search, cells)):
            yield Row(number, cells)
