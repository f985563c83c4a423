"""Rows of styled text, measured in a terminal's cells. All text is sanitized on its way in."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

from wcwidth import wcwidth

from voicehost.console.sanitize import sanitize

Span = tuple[str, str]  # the name of a style, and text
Row = list[Span]

_LONGEST_TEXT = 4000  # characters; more than a window holds


@lru_cache(maxsize=1024)
def _cell(character: str) -> int:
    return max(0, wcwidth(character))


def cells(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_cell, text))


def width_of(row: Row) -> int:
    return sum(cells(text) for _, text in row)


def _start(text: str, width: int) -> str:
    for at, character in enumerate(text):
        width -= _cell(character)
        if width < 0:
            return text[:at]
    return text


def shorten(text: str, width: int) -> str:
    text = sanitize(text[:_LONGEST_TEXT])
    if cells(text) <= width:
        return text
    return _start(text, width - 3) + "..." if width > 5 else _start(text, width)


def wrap(text: str, width: int, most: int = _LONGEST_TEXT) -> list[str]:
    """At most `most` lines; the last ends in dots where text was left out."""
    lines: list[str] = []
    for word in sanitize(text[:_LONGEST_TEXT]).split():
        if lines and cells(lines[-1]) + 1 + cells(word) <= width:
            lines[-1] += f" {word}"
            continue
        while word:
            lines.append(_start(word, width) or word[0])
            word = word[len(lines[-1]) :]
    if len(lines) > most > 0:
        lines[most - 1] = shorten(" ".join(lines[most - 1 :]), width)
    return lines[: max(0, most)]


def padded(row: Row, width: int, style: str = "") -> Row:
    """Exactly `width` cells."""
    fitted: Row = []
    for look, text in row:
        fitted.append((look, text if cells(text) <= width else _start(text, width)))
        width -= cells(fitted[-1][1])
    return [*fitted, (style, " " * width)]


def centred(row: Row, width: int, style: str = "") -> Row:
    return padded([(style, " " * ((width - width_of(row)) // 2)), *row], width, style)


def spread(left: Span, right: Span, width: int) -> Row:
    """One text at each end. The left one gives way."""
    end = shorten(right[1], width)
    room = width - cells(end)
    return [*padded([(left[0], shorten(left[1], room - 1))], room, left[0]), (right[0], end)]


def paragraph(text: str, style: str, width: int, most: int = _LONGEST_TEXT) -> list[Row]:
    return [centred([(style, line)], width) for line in wrap(text, width, most)]


def flowed(items: Iterable[Row], width: int, gap: int = 3) -> list[Row]:
    rows: list[Row] = []
    for item in items:
        if rows and width_of(rows[-1]) + gap + width_of(item) <= width:
            rows[-1] += [("", " " * gap), *item]
        else:
            rows.append(list(item))
    return rows


def beside(left: Sequence[Row], width: int, right: Sequence[Row]) -> list[Row]:
    nothing: Row = []
    return [padded(a, width) + b for a, b in zip_longest(left, right, fillvalue=nothing)]


def filled(rows: Sequence[Row], height: int, above: int = 0) -> list[Row]:
    """Exactly `height` rows."""
    blank: list[Row] = [[] for _ in range(height)]
    return [*blank[: max(0, above)], *rows, *blank][: max(0, height)]


def middled(rows: Sequence[Row], height: int) -> list[Row]:
    return filled(rows, height, (height - len(rows)) // 2)


def stacked(parts: Iterable[list[Row]], height: int) -> list[Row]:
    """One under another, with a blank row between them where there is room."""
    present = [part for part in parts if part]
    airy = sum(len(part) + 1 for part in present) - 1 <= height
    rows: list[Row] = []
    for part in present:
        rows += [[], *part] if rows and airy else part
    return rows
