"""A plain list, without its bullets, numbering, headings and labels.

A number is taken for numbering only where it cannot be part of a name: before a full stop or a
bracket, or where the lines count up from one.
"""

import re
from itertools import pairwise

from voicehost.decks import limits
from voicehost.decks.cells import clean, shown
from voicehost.decks.formats import labels
from voicehost.decks.formats.headings import TITLE_WORDS, Line, heading_rows, is_marked_heading
from voicehost.decks.formats.labels import Item
from voicehost.decks.sheets import Diagnostics
from voicehost.lang.en.kinds import is_kind

_BULLET = re.compile(r"(?:[-*+>] |[•◦▪▫■□●○‣⁃·∙☐☑✓✔➢➤→] ?)(?:\[[ xX]?\] )?|\[[ xX]?\] ")
_NUMBERED = re.compile(r"(?:\(\d{1,5}\)|\d{1,3}(?:\.\)|[.)])) ")
_IF_ON_MOST_LINES = re.compile(r"[-*](?=\w)|o |\d{1,5}(?:\. ?(?=\D)|\. |\) ?)|\(?[a-z][.)] ")
_COUNTING = re.compile(r"[#Q]?(\d{1,5})(?: ?[-:.,)] | )")
_RULE = re.compile(r"[-=_*~+:|•. ]*|\d{1,5}[.)]")
_UNDERLINE = re.compile("={3,}|-{3,}")


def list_items(
    raw: list[tuple[int, str]], column: str, headed: bool, diagnostics: Diagnostics
) -> list[Item]:
    """The cards in numbered lines. `column` is the one they fill, and `headed` that a row names it.

    Raises `BadInput` past the limits on the number of cards and their length.
    """
    names = column == "title"
    cleaned = [Line(row, _without_separator(clean(t)), t[:1].isspace()) for row, t in raw]
    lines = _unmarked(cleaned, column, diagnostics)
    unanswered = [line for line in lines if not labels.ANSWER.match(line.text)]
    asks = _are_questions(unanswered)
    lines = unanswered if asks else lines
    if not headed and len(lines) == 1:
        lines = [Line(lines[0].row, text) for text in _cards_of_one_line(lines[0].text, column)]
    if too_long := [line for line in lines if len(line.text) > limits.MAX_CELL_CHARACTERS]:
        raise limits.too_long(too_long[0].row)
    if len(lines) > limits.MAX_CARDS:
        raise limits.too_many(limits.MAX_CARDS, "cards")
    bulleted = [mark > 0 for mark in _marks([line.text for line in lines], 0.5)]
    is_one_row = len({line.row for line in lines}) < 2
    headings = set() if is_one_row else heading_rows(lines, bulleted, names)
    diagnostics.notes.extend(_taken_for_heading(line) for line in lines if line.row in headings)
    if names and headings:
        _ask_about_banned_words(lines, headings, diagnostics)
    elif not headings and lines and not bulleted[0]:
        _ask_about_first_line(lines, diagnostics)
    lines = [line for line in lines if line.row not in headings]
    items = [
        Item(line.row, labels.without_markdown(line.text[mark:].strip()))
        for line, mark in zip(lines, _marks([line.text for line in lines]), strict=True)
    ]
    if asks or not names:
        return labels.bare_sentences(items, diagnostics)
    items = labels.names_and_hints(items, headed, diagnostics)
    return items if headed else _runs_parted(items, diagnostics)


def _cards_of_one_line(text: str, column: str) -> list[str]:
    if column == "question":
        return asked if len(asked := re.split(r"(?<=\?)[,;]? ", text)) > 2 else [text]
    label, _, rest = text.partition(": ")
    is_labelled = rest and len(label) < 40 and (is_kind(label) or TITLE_WORDS.search(label))
    cards = labels.run_of_cards(rest if is_labelled and "," not in label else text)
    return cards if len(cards) > 1 else [text]


def _unmarked(lines: list[Line], column: str, diagnostics: Diagnostics) -> list[Line]:
    """Without rules, front matter, and the headings that say that they are headings."""
    fences = [place for place, line in enumerate(lines[:20]) if line.text == "---"][:2]
    if len(fences) == 2 and fences[0] == 0 and ": " in lines[1].text:
        lines = lines[fences[1] + 1 :]
    ruled = [a for a, b in pairwise(lines) if b.row == a.row + 1 and _UNDERLINE.fullmatch(b.text)]
    filled = {line.row for line in lines if line.text}
    underlined = {line.row for line in ruled if line.row - 1 not in filled}
    kept: list[Line] = []
    top = min(filled, default=0)
    for line in lines:
        row, text, _ = line
        # A question may end in a colon, as "Finish this line:" does.
        is_label = text.rstrip("*").endswith(":") and not _BULLET.match(text)
        is_label &= column != "question" or bool(TITLE_WORDS.search(text)) or is_kind(text)
        if _RULE.fullmatch(text):
            continue
        if is_marked_heading(text[:200]) or row in underlined or is_label:
            under_a_title = len(kept) == 1 and kept[0].row == top and top + 1 not in filled
            if under_a_title and TITLE_WORDS.search(kept[0].text) and "?" not in kept[0].text:
                diagnostics.notes.append(_taken_for_heading(kept.pop()))
            diagnostics.notes.append(_taken_for_heading(line))
        elif labels.DETAIL.match(text):
            diagnostics.notes.append(f"Row {row}, {shown(text)}, is taken for a label.")
        else:
            kept.append(line)
    return kept


def _are_questions(lines: list[Line]) -> bool:
    return sum("?" in line.text for line in lines) >= max(3, 0.6 * len(lines))


def _runs_parted(items: list[Item], diagnostics: Diagnostics) -> list[Item]:
    """Where most lines are runs of names with commas, each name is a card."""
    runs = [labels.run_of_cards(item.text) for item in items]
    long = [run for run in runs if len(run) > 2]
    if len(long) < max(2, 0.6 * len(items)):
        return items
    beside = [text for run in long for text in run[1:]]
    described = sum(t.islower() or t.isdecimal() or is_kind(t) for t in beside) >= len(long)
    if described and not all(run[0].islower() for run in long):
        diagnostics.problems.append(
            f"Row {items[0].row} and others have several texts with commas between, and only the "
            "first is read as a card; if they are all cards, give each a row of its own."
        )
        return [Item(item.row, run[0]) for item, run in zip(items, runs, strict=True)]
    runs = [labels.run_of_cards(item.text, 2) for item in items]
    diagnostics.notes.append("Commas are taken to part the cards in each row.")
    return [Item(i.row, text, i.hint) for i, run in zip(items, runs, strict=True) for text in run]


def _ask_about_banned_words(
    lines: list[Line], headings: set[int], diagnostics: Diagnostics
) -> None:
    """A card above its banned words looks just like a heading above its cards."""
    places = [place for place, line in enumerate(lines) if line.row in headings]
    sizes = {after - place for place, after in pairwise([*places, len(lines)])}
    topics = sum(is_kind(lines[place].text) for place in places)
    if len(places) > 2 and len(sizes) == 1 and not topics:
        first = lines[places[0]]
        diagnostics.problems.append(
            f"Row {first.row}, {shown(first.text)}, is taken for a heading above its cards; if it "
            'is the card, write each as "Card = word, word", or else put "# " before it.'
        )


def _ask_about_first_line(lines: list[Line], diagnostics: Diagnostics) -> None:
    rows = [line.row for line in lines[:3]]
    if len(rows) == 3 and rows[1] - rows[0] > 1 and rows[2] - rows[1] == 1:
        row, text, _ = lines[0]
        likely = TITLE_WORDS.search(text) and not text.endswith("?")
        (diagnostics.problems if likely else diagnostics.notes).append(
            f"Row {row}, {shown(text)}, stands apart and is read as a card; "
            'if it is a heading, put "# " before it.'
        )


def _without_separator(text: str) -> str:
    if quoted := re.fullmatch(r'"([^"]+)",', text):
        return quoted[1].strip()
    return text if re.search(r"&#?\w+;$", text) else text.rstrip(",; ")


def _taken_for_heading(line: Line) -> str:
    return f"Row {line.row}, {shown(line.text)}, is taken for a heading."


def _marks(texts: list[str], share: float = 1.0) -> list[int]:
    """How many characters of each line are its bullet or number. `share` of them may be cards."""
    sure = [_BULLET.match(text) or _NUMBERED.match(text) for text in texts]
    likely = [mark or _IF_ON_MOST_LINES.match(text) for mark, text in zip(sure, texts, strict=True)]
    counting = [_COUNTING.match(text) for text in texts]
    numbers = [int(mark[1]) for mark in counting if mark]
    least = 3 if any(mark and mark[0].strip().isdigit() for mark in counting) else 2
    before = numbers[0] - 1 if least == 2 < len(numbers) else 0  # "101 - Jaws" may start anywhere
    counts_up = all(b == a + 1 or (b == 1 < a) for a, b in pairwise([before, *numbers]))
    if counts_up and len(numbers) >= max(least, share * len(texts) - 1):
        marks = counting
    else:
        marks = likely if sum(map(bool, likely)) >= max(2, min(0.7, share) * len(texts)) else sure
    return [mark.end() if mark else 0 for mark in marks]
