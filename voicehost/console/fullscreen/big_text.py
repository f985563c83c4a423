"""Large letters: pyfiglet's bitmap fonts, magnified and drawn at two pixels to a cell.

Text is drawn whole or not at all. Accents are left off, so it must also be shown as it is spelt.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from pyfiglet import FigletFont

from voicehost.console.banner import BLOCKS

Bitmap = list[str]  # rows of pixels, "#" where lit

_BOLD = ("xhelvb", "xsansb")
_NARROW = ("6x10", "clr5x6")  # for long names in small windows
_MOST_MAGNIFIED = 6
_PUNCTUATION = str.maketrans("‘’“”–—", "''\"\"--")


@lru_cache(maxsize=32)
def large(text: str, width: int, height: int) -> tuple[str, ...]:
    """The text's lines, as large as fits. None at all where it cannot fit or be spelt."""
    letters = unicodedata.normalize("NFKD", text.translate(_PUNCTUATION).upper())
    spelt = " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
    if not (spelt and spelt.isascii() and spelt.isprintable()) or len(spelt) > width * height:
        return ()
    for font, across, down in _sizes():
        lines = _wrapped(spelt, font, width // across)
        if not lines:
            continue
        pixels: Bitmap = []
        for line in lines:
            pixels += ["", ""] if pixels else []
            pixels += _magnified(_bitmap(line, font), across, down)
        if len(pixels) <= 2 * height:
            return _in_cells(pixels)
    return ()


def _sizes() -> Iterator[tuple[str, int, int]]:
    """A font and its magnification across and down, largest first."""
    for across in range(_MOST_MAGNIFIED, 0, -1):
        for down in (across + 1, across):
            for font in _BOLD:
                yield font, across, down
    for font in _NARROW:
        yield font, 1, 1


@cache
def _glyphs(font: str) -> dict[str, Bitmap]:
    glyphs = {}
    for code, rows in FigletFont(font).chars.items():
        lit = [at for row in rows for at, pixel in enumerate(row) if pixel == "#"]
        start, end = (min(lit), max(lit) + 1) if lit else (0, 3)
        glyphs[chr(code)] = [row.ljust(end)[start:end] for row in rows]
    return glyphs


def _width(line: str, font: str) -> int:
    return sum(len(_glyphs(font)[letter][0]) + 1 for letter in line) - 1


def _wrapped(text: str, font: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in re.findall(r"[^ -]+-* ?|-+ ?", text):
        if _width(word.strip(), font) > width:
            return []
        if lines and _width((lines[-1] + word).strip(), font) <= width:
            lines[-1] += word
        else:
            lines.append(word)
    return [line.strip() for line in lines]


def _bitmap(line: str, font: str) -> Bitmap:
    rows = [" ".join(row) for row in zip(*(_glyphs(font)[letter] for letter in line), strict=True)]
    lit = [at for at, row in enumerate(rows) if "#" in row]
    return rows[lit[0] : lit[-1] + 1] if lit else []


def _magnified(pixels: Bitmap, across: int, down: int) -> Bitmap:
    return ["".join(pixel * across for pixel in row) for row in pixels for _ in range(down)]


def _in_cells(pixels: Bitmap) -> tuple[str, ...]:
    width = max(map(len, pixels), default=0)
    rows = [(" " * ((width - len(row)) // 2) + row).ljust(width) for row in [*pixels, ""]]
    return tuple(
        "".join(BLOCKS[(a == "#") + 2 * (b == "#")] for a, b in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    )
