"""A JSON deck, as a sheet.

The cards are a list of texts, of rows or of objects, at the top or inside objects that group them.
The objects' keys become the header, so they are understood just as a table's columns are.
"""

import json
import re
from collections.abc import Iterator

from voicehost.decks import limits
from voicehost.decks.sheets import Row, Sheet
from voicehost.errors import BadInput
from voicehost.lang.en.kinds import is_kind

_OPENING = re.compile(r"""\s*(?:\{\s*["}']|\[\s*(?:\{|\]\s*\Z|\[\s*["\d]|"|\d+\s*,))""")
# A code fence, a comment line, or the declaration that makes it a script.
_WRAPPING = re.compile(r"(?m)^[ \t]*+(?:```.*|//.*|(?:export )?(?:const|let|var) \w+ ?=)")
_HOLDS_CARDS = re.compile(
    r"(?i)(?:\w*[_ ])?(?:cards|deck|words|names|items|questions|prompts|entries|data|list|titles"
    r"|phrases|results|categories|packs|decks)"
)
_BESIDE_A_CARD = re.compile(
    r"(?i).*(?:tags|authors|keywords|forbidden|banned|taboo|alias|aka|alternat|accept|hints|clues"
    r"|answers|options|choices|meta|rules|instructions|players).*"
)


def is_json(text: str) -> bool:
    return bool(_OPENING.match(_WRAPPING.sub("", text[:5000])))


def read_json(text: str) -> Sheet:
    """Row N is the Nth card. Raises `BadInput` for broken JSON, or past the limits."""
    if text.count(",") > 2 * limits.MAX_CELLS:
        raise limits.too_many(limits.MAX_CELLS, "cells")
    try:
        cards = list(_cards(_parsed(_WRAPPING.sub("", text))))
    except RecursionError:
        raise BadInput("its JSON is nested too deeply; make it one list of cards.") from None
    if len(cards) > limits.MAX_CARDS:
        raise limits.too_many(limits.MAX_CARDS, "cards")
    keys = list(dict.fromkeys(key for card in cards if isinstance(card, dict) for key in card))
    keys = keys[: limits.MAX_COLUMNS]
    if len(keys) * len(cards) > limits.MAX_CELLS:
        raise limits.too_many(limits.MAX_CELLS, "cells")
    rows = [Row(number, _cells(card, keys)) for number, card in enumerate(cards, 1)]
    rows = [row for row in rows if any(cell.strip() for cell in row.cells)]
    return Sheet([Row(0, keys), *rows] if keys else rows, has_header=bool(keys))


def _parsed(text: str) -> object:
    """One value, or one on each line. Numbers stay as they were written."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
    gap, values, place = re.compile(r"[\s\x1a;]*"), list[object](), 0
    try:
        while (space := gap.match(text, place)) and space.end() < len(text):
            value, place = decoder.raw_decode(text, space.end())
            values.append(value)
    except json.JSONDecodeError as error:
        raise BadInput(
            f"its JSON breaks off in line {error.lineno}, column {error.colno}; "
            "check the commas, brackets and double quotation marks there."
        ) from None
    return values[0] if len(values) == 1 else values


def _cards(value: object) -> Iterator[object]:
    if isinstance(value, list):
        for item in value:
            yield from _cards(item) if isinstance(item, dict) and _groups(item) else (item,)
    elif isinstance(value, dict):
        yield from _cards_of_object(value)


def _groups(value: dict[str, object]) -> list[object]:
    """The members whose keys say that they hold cards."""
    return [
        member
        for key, member in value.items()
        if isinstance(member, list | dict)
        and _HOLDS_CARDS.fullmatch(key)
        and not _BESIDE_A_CARD.fullmatch(key)
        and not (key == "words" and _are_banned_words(member, value))
    ]


def _are_banned_words(words: object, card: dict[str, object]) -> bool:
    """A few plain words beside a title that is no topic."""
    title = card.get("title") or card.get("word") or card.get("name")
    few = isinstance(words, list) and len(words) <= 6 and _text(words).islower()
    return few and isinstance(title, str) and not is_kind(title)


def _cards_of_object(value: dict[str, object]) -> Iterator[object]:
    members = {key: member for key, member in value.items() if not _BESIDE_A_CARD.fullmatch(key)}
    nested = [member for member in members.values() if isinstance(member, list | dict)]
    if groups := _groups(value):
        for group in groups:
            yield from _cards(group)
    elif nested and all(map(_is_a_record, nested)):  # keyed by id, or by name
        for key, member in members.items():
            if isinstance(member, dict):
                yield (
                    member if re.search(r"\d$", key) or "name" in member else {"name": key} | member
                )
    elif nested and not _keys_are_cards(members):
        for member in nested:
            yield from _cards(member)
    elif not nested and all(key.isdecimal() for key in value):
        yield from value.values()
    elif any(key.casefold() in ("name", "title", "question", "card") for key in value):
        yield value
    else:
        yield from ({"name": key, "hint": member} for key, member in value.items())


def _is_a_record(value: object) -> bool:
    return (
        isinstance(value, dict)
        and not _groups(value)
        and not all(isinstance(member, list | dict) for member in value.values())
    )


def _keys_are_cards(value: dict[str, object]) -> bool:
    """As in {"Penguin": ["bird", "ice"], "Volcano": ["lava", "ash"]}, unlike lists by topic."""
    lists = [member for member in value.values() if isinstance(member, list)]
    return (
        len(lists) == len(value) > 1
        and len({len(member) for member in lists}) == 1
        and len(lists[0]) <= 6
        and all(isinstance(word, str) and word.islower() for member in lists for word in member)
        and 2 * sum(map(is_kind, value)) < len(value)
    )


def _cells(card: object, keys: list[str]) -> list[str]:
    if isinstance(card, dict):
        return [_text(card.get(key)) for key in keys]
    cells = card[: limits.MAX_COLUMNS] if isinstance(card, list) else [card]
    named = [place for place, key in enumerate(keys) if key in ("name", "title", "text")]
    return [""] * (named or [0])[0] + [_text(cell) for cell in cells]


def _text(value: object) -> str:
    if isinstance(value, dict):  # one text for each language
        value = value.get("en")
    if isinstance(value, list):
        return "; ".join(item for item in value if isinstance(item, str))
    return str(value) if isinstance(value, str | bool) else ""
