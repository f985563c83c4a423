"""The middle of the full screen: one player's secret, or else what the whole table may see."""

import math
from collections.abc import Sequence

from voicehost.console.banner import Banner
from voicehost.console.fullscreen.big_text import large
from voicehost.console.fullscreen.styled_text import (
    Row,
    beside,
    cells,
    centred,
    paragraph,
    stacked,
    width_of,
    wrap,
)
from voicehost.dialogue.prompts import Answer, Secret
from voicehost.host.views import TableScreen


def lettering(text: str, style: str, width: int, height: int) -> list[Row]:
    return [centred([(f"{style},blocks", line)], width) for line in large(text, width, height)]


def secret_stage(secret: Secret, table: TableScreen, width: int, height: int) -> list[Row]:
    notes = [row for note in secret.notes for row in paragraph(note, "note", width)]
    if secret.card:
        name = paragraph(secret.card, "card", width)
        hand = _hand(secret, width, height // 2)
        room = height - len(name) - len(notes) - len(hand) - 1
        return stacked([lettering(secret.card, "card", width, room), name + notes, hand], height)
    if secret.cards:
        hand = _hand(secret, width, max(height - len(notes), min(height, len(secret.cards))))
        return stacked([hand, notes], height)
    words = paragraph(secret.text, "card", width, height)
    return stacked([words, _answers(table, width, height - len(words))], height)


def table_stage(table: TableScreen, width: int, height: int) -> list[Row]:
    listed = len(table.answers or table.spoken)
    headline = paragraph(table.headline, "headline", width, max(1, height - listed))
    room = height - len(headline)
    if listed:
        return stacked([headline, _answers(table, width, room)], height)
    if table.winners:
        names = " & ".join(table.winners)
        title = "Winner" if len(table.winners) == 1 else "Winners"
        words = paragraph(f"{title}: {names}", "winner", width)
        big = lettering(names, "winner", width, room - len(words) - 2)
        return stacked([big, words, headline], height)
    name = table.player or (table.title if table.phase == "lobby" else "")
    return stacked([lettering(name, "name", width, min(room - 1, 8)), headline], height)


def joining(banner: Banner, width: int, height: int) -> list[Row]:
    """The QR code whole or not at all, since a part of one is of no use."""
    words = [row for line in banner.words for row in paragraph(line, "headline", width)]
    if len(banner.code) + len(words) > height or any(cells(line) > width for line in banner.code):
        return words + paragraph("A larger window shows the QR code.", "faint", width)
    side = max(map(cells, banner.code), default=0)
    return [centred([("code,blocks", line.ljust(side))], width) for line in banner.code] + words


def _hand(secret: Secret, width: int, height: int) -> list[Row]:
    return _numbered(list(enumerate(secret.cards, 1)), "card", width, height)


def _answers(table: TableScreen, width: int, height: int) -> list[Row]:
    texts = [
        (answer.number, ": ".join(filter(None, (_byline(answer), answer.text))))
        for answer in table.answers or table.spoken
    ]
    return _numbered(texts, "answer", width, height)


def _byline(answer: Answer) -> str:
    """The mark comes before the words, which may be cut short."""
    return f"{answer.player} (host's guess)" if answer.guessed else answer.player


def _numbered(items: Sequence[tuple[int, str]], style: str, width: int, height: int) -> list[Row]:
    """Every item gets a place: long ones are shortened, and many go into columns."""
    if not items or height < 1:
        return []
    if len(items) > height:
        columns = math.ceil(len(items) / height)
        column, height = width // columns, math.ceil(len(items) / columns)
        first = _entries(items[:height], style, column - 1, 1)
        rest = _numbered(items[height:], style, width - column, height)
        return beside([row for entry in first for row in entry], column, rest)
    for most in range(height - len(items) + 1, 0, -1):
        entries = _entries(items, style, width, most)
        if sum(map(len, entries)) <= height:
            break
    rows = stacked(entries, height)
    indent = " " * ((width - max(map(width_of, rows))) // 2)
    return [[("", indent), *row] for row in rows]


def _entries(
    items: Sequence[tuple[int, str]], style: str, width: int, most: int
) -> list[list[Row]]:
    digits = max(len(str(number)) for number, _ in items)
    entries = []
    for number, text in items:
        first, *rest = wrap(text[: max(1, width) * (most + 1)], width - digits - 3, most) or [""]
        entry: list[Row] = [[("number", f" {number:>{digits}} "), (style, f" {first}")]]
        entries.append(entry + [[(style, " " * (digits + 3) + line)] for line in rest])
    return entries
