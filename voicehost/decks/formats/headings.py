"""Which lines of a plain list are headings.

Some say so by their marks. Others only stand where a heading would, and those count where the
whole list follows the pattern, since "Cars" and "ABBA" are cards.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from voicehost.lang.en.kinds import is_kind, is_topic
from voicehost.lang.en.vocabulary import word_set

_HASHES = re.compile(r"#+ |#+$|##|// |; |<!--|(?i:<h[1-6]>)")
_RULED = re.compile(r"([-=~]{2,}|\*{3,} |[-=~] ).*\w.*(?:[-=~]{2,}| \*{3,}| [-=~])")
_SECTION = re.compile(
    r"(?i)(?:category|topic|theme|section) ?(?:\d+ ?)?[:-] .+"
    r"|(?:round|level|section|category|set|pack|page|part) (?:1?\d|one|two|three|four|five)"
    r"(?: ?[:.-] .+)?"
)
_SET_OFF = re.compile(
    r"\*\*[^*]+\*\*:?|__[^_]+__|\[[^][]+\]|#[A-Za-z][\w &]*|<(b|strong)>[^<]+</\1>|<[A-Z][\w &]*>"
)
_COUNT = re.compile(r" \(\d+(?: \w+)?\)$")
_SENTENCE = re.compile(
    r"(?i)(?:wh(?:at|ich|o|ere|en|y)|how|if|would|name|describe|tell|finish|invent|say|give)\b"
    r"|.*(?:[?.!:_\"…]$|__|\b(?:best|worst|most|least|favou?rite|my|your|ever)\b|[a-z]{3}est )"
)
_COLUMN_NAME = re.compile(r"(?i)(\w+)[ _](?:name|title|list)s?")
_NEVER_A_NAME = word_set(
    "movie movies film films books songs people celebrity celebrities characters animals places "
    "shows titles objects things actors singers countries cartoons actions miscellaneous misc"
)
TITLE_WORDS = re.compile(r"(?i)\b(?:deck|cards|list|names|questions|night|party|game|words|quiz)\b")


class Line(NamedTuple):
    row: int
    text: str  # cleaned
    indented: bool = False


def is_marked_heading(text: str) -> bool:
    """Whether the line is a heading wherever it stands."""
    return bool(_HASHES.match(text) or _RULED.fullmatch(text) or _SECTION.fullmatch(text))


def is_section_title(text: str) -> bool:
    """Whether a text that has a table's row to itself is a heading there."""
    marked = is_marked_heading(text) or _SET_OFF.fullmatch(text) or text.endswith(":")
    return bool(marked) or _is_sure_topic(text) or (text.isupper() and is_kind(text))


def heading_rows(lines: list[Line], bulleted: list[bool], names: bool) -> set[int]:
    """The rows that their place makes headings. Unless the cards are `names`, "films" is a card."""
    blocks = list(_blocks(lines))
    rows = {
        *_set_off(lines, {block[0].row for block in blocks}),
        *_above_items(lines, bulleted),
        *_above_items(lines, [line.indented for line in lines]),
        *_between_blocks(blocks),
        *_atop_blocks(blocks),
        *(_topics(lines) + _in_capitals(lines) + _prose(lines) if names else ()),
        *_among_questions(lines),
    }
    most = 2 * sum(bulleted) > len(lines)
    marked = zip(lines, bulleted, strict=True)
    cards = {line.row for line, mark in marked if (mark and most) or "?" in line.text}
    outline = {  # "1. Films", with its cards indented below it
        line.row
        for line, below in pairwise(lines)
        if below.indented and not line.indented and _is_topic(line.text.partition(" ")[2])
    }
    rows = (rows - cards) | outline
    return rows if len(rows) < len(lines) else set()


def _is_topic(text: str) -> bool:
    return len(text) < 60 and is_topic(_COUNT.sub("", text))


def _is_sure_topic(text: str) -> bool:
    if column := _COLUMN_NAME.fullmatch(text):
        return is_kind(column[1])
    last = _COUNT.sub("", text).rpartition(" ")[2].casefold()
    return last in _NEVER_A_NAME and (_is_topic(text) or " " not in text)


def _blocks(lines: list[Line]) -> Iterator[list[Line]]:
    start = 0
    for end in range(1, len(lines) + 1):
        if end == len(lines) or lines[end].row > lines[end - 1].row + 1:
            yield lines[start:end]
            start = end


def _set_off(lines: list[Line], after_gaps: set[int]) -> list[int]:
    """Bold or bracketed lines, where the cards are not written that way too."""
    found = [line for line in lines if _SET_OFF.fullmatch(line.text)]
    one_in = 2 if all(line.text[0] in "[<" for line in found) else 3
    if one_in * len(found) > len(lines) + 1:
        found = [line for line in found if _is_topic(line.text)]
    opens = bool(found) and found[0] in lines[:2] and (len(found) > 1 or found[0] == lines[0])
    return [
        line.row
        for line in found
        if line != lines[-1] and (opens or line.row in after_gaps or _is_topic(line.text))
    ]


def _above_items(lines: list[Line], is_item: list[bool]) -> list[int]:
    """Plain lines that each lead a run of bulleted, numbered or indented ones."""
    if sum(is_item) < max(2, 0.6 * len(lines)):
        return []
    last = max(place for place, item in enumerate(is_item) if item)
    return [
        line.row
        for place, line in enumerate(lines)
        if not is_item[place]
        and (place < last or line.text.endswith((".", "!")))  # a closing remark
        and ((place < last and not is_item[0]) or line.row > lines[place - 1].row + 1)
    ]


def _between_blocks(blocks: list[list[Line]]) -> list[int]:
    """Lines that stand alone, where the cards stand in groups."""
    if all(len(block) == 1 for block in blocks):
        return []
    alone = [place for place, block in enumerate(blocks[:-1]) if len(block) == 1]
    groups = [place for place, block in enumerate(blocks) if len(block) > 1]
    regular = len(groups) > 1 and {place - 1 for place in groups} <= set(alone)
    return [blocks[p][0].row for p in alone if regular or _is_topic(blocks[p][0].text)]


def _atop_blocks(blocks: list[list[Line]]) -> list[int]:
    """Each group opens with a topic, or with a line in capitals."""
    groups = [block for block in blocks if len(block) > 1]
    headed = [
        first.row
        for first, *rest in groups
        if (_is_topic(first.text) and not _is_topic(rest[0].text))
        or (first.text.isupper() and 2 * sum(line.text.isupper() for line in rest) < len(rest))
    ]
    return headed if len(headed) >= max(2, 0.6 * len(groups)) else []


def _topics(lines: list[Line]) -> list[int]:
    """A list that opens with "Films" goes on in the same way."""
    if len(lines) < 3 or not any(_is_sure_topic(line.text) for line in lines[:2]):
        return []
    found = [line.row for line in lines[:-1] if _is_sure_topic(line.text)]
    return found if lines[0].row in found and 2 * len(found) <= len(lines) else []


def _in_capitals(lines: list[Line]) -> list[int]:
    """A list that opens in capitals, and has such a line every few cards. "ABBA" is too short."""
    places = [p for p, line in enumerate(lines) if re.fullmatch(r"[A-Z &']{5,}", line.text)]
    spaced = all(after - place > 2 for place, after in pairwise([*places, len(lines)]))
    is_led = len(places) > 1 and places[0] == 0 and spaced
    return [lines[place].row for place in places] if is_led else []


def _prose(lines: list[Line]) -> list[int]:
    """A few long sentences, among names."""
    found = [
        line.row
        for line in lines
        if line.text.endswith((".", "!")) and sum(map(str.islower, line.text.split())) > 7
    ]
    return found if 4 * len(found) <= len(lines) else []


def _among_questions(lines: list[Line]) -> list[int]:
    """A few words that ask nothing, where the other lines are questions."""
    if sum("?" in line.text for line in lines) < max(2, 0.6 * len(lines)):
        return []
    found = {
        line.row
        for line in lines[:-1]
        if len(line.text.split()) <= 5 and "?" not in line.text and not _SENTENCE.match(line.text)
    }
    if lines[0].row in found:
        return list(found)
    return [
        line.row
        for above, line in pairwise(lines)
        if line.row in found and line.row > above.row + 1
    ]
