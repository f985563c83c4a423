"""A plain list, without its bullets, numbering and headings.

A number is taken for numbering only where it cannot be part of a name: before a full stop or a
bracket, or where the lines count up from one.
"""

import re
from itertools import count

from voicehost.decks.cells import clean, shown
from voicehost.decks.sheets import Diagnostics

Line = tuple[int, str]  # the row's number and its text

_BULLET = re.compile(r"(?:[-*+>] |[•◦▪▫■□●○‣⁃·∙☐☑✓✔➢➤→] ?)(?:\[[ xX]?\] )?|\[[ xX]?\] ")
_NUMBERED = re.compile(r"(?:\(\d{1,5}\)|\d{1,3}(?:\.\)|[.)])) ")
_IF_ON_MOST_LINES = re.compile(r"[-*](?=\w)|o |\d{1,5}(?:\. ?(?=\D)|\. |\) ?)|\(?[a-z][.)] ")
_COUNTING = re.compile(r"[#Q]?(\d{1,5})(?: ?[-:.,)] | )")
_HEADING = re.compile(r"#+ |#+$|// ")
_RULE = re.compile(r"[-=_*~+:|•. ]*|\d{1,5}[.)]")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_TITLE_WORDS = re.compile(r"(?i)\b(?:deck|cards|list|names|questions|night|party|game)\b")


def list_items(raw: list[Line], sentences: bool, findings: Diagnostics) -> list[Line]:
    """`sentences` is for cards that may end in a colon, as "Finish this line:" does."""
    cleaned = [(row, _without_separator(clean(text))) for row, text in raw]
    underlined = {row - 1 for row, text in cleaned[1:2] if re.fullmatch("={3,}|-{3,}", text)}
    lines = []
    for row, text in cleaned:
        labels = text.endswith(":") and (not sentences or _TITLE_WORDS.search(text))
        if _HEADING.match(text) or row in underlined or (labels and not _BULLET.match(text)):
            findings.notes.append(_taken_for_heading(row, text))
        elif not _RULE.fullmatch(text):
            lines.append((row, text))
    marks = _marks([text for _, text in lines])
    if len(lines) > 2 and not marks[0] and all(marks[1:]):
        findings.notes.append(_taken_for_heading(*lines.pop(0)))
        del marks[0]
    elif _stands_apart(lines) and not marks[0]:
        row, text = lines[0]
        likely = _TITLE_WORDS.search(text) and not text.endswith("?")
        (findings.problems if likely else findings.notes).append(
            f"Row {row}, {shown(text)}, stands apart and is read as a card; "
            'if it is a heading, put "# " before it.'
        )
    items = [(row, text[mark:].strip()) for (row, text), mark in zip(lines, marks, strict=True)]
    return [(row, bold[1] if (bold := _BOLD.fullmatch(text)) else text) for row, text in items]


def _without_separator(text: str) -> str:
    return text if re.search(r"&#?\w+;$", text) else text.rstrip(",; ")


def _taken_for_heading(row: int, text: str) -> str:
    return f"Row {row}, {shown(text)}, is taken for a heading."


def _stands_apart(lines: list[Line]) -> bool:
    rows = [row for row, _ in lines[:3]]
    return len(rows) == 3 and rows[1] - rows[0] > 1 and rows[2] - rows[1] == 1


def _marks(texts: list[str]) -> list[int]:
    """How many characters of each line are its bullet or number."""
    sure = [_BULLET.match(text) or _NUMBERED.match(text) for text in texts]
    likely = [mark or _IF_ON_MOST_LINES.match(text) for mark, text in zip(sure, texts, strict=True)]
    counting = [_COUNTING.match(text) for text in texts]
    numbers = [int(mark[1]) for mark in counting if mark]
    counts_up = all(number == due for number, due in zip(numbers, count(1)))
    least = 3 if any(mark and mark[0].strip().isdigit() for mark in counting) else 2
    if counts_up and len(numbers) >= max(least, len(texts) - 1):
        marks = counting
    else:
        marks = likely if sum(map(bool, likely)) >= max(2, 0.7 * len(texts)) else sure
    return [mark.end() if mark else 0 for mark in marks]
