"""What counts as naming a card.

A cell holds a name and then brackets: "Mulan (Fa Mulan; Hua Mulan) [Disney]". What stands in round
brackets is another form of the name, unless it reads as a remark. Cards and saves keep the cell as
it was written, so everything here is worked out from that text alone.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from voicehost.core.cards import split_brackets
from voicehost.lang.en.derived_forms import alternatives, derived_forms
from voicehost.lang.en.kinds import is_description, is_kind, is_label, is_year
from voicehost.lang.en.normalize import Words, name_readings, plain_text, tokens
from voicehost.lang.en.vocabulary import FUNCTION_WORDS, is_everyday

_ALSO_CALLED = re.compile(r"(?i)(?:a\.?k\.?a\.?|also known as|also|or|accept):? +(?=\S)")
_OPENS_A_REMARK = re.compile(
    r"(?i:hint|clue|note|category):|(?:from|as in|not|in|by|played by|born|died|see|e\.g\.) "
    r"|[bcd]\. |(?:From|As in|Not the|Played by) "
)
_ONLY_A_NUMBER = re.compile(r"#?[1-9]\d?|[IVX]{1,4}|[\d -]+(?:BCE?|AD)|[\W_]+")
_LONGEST_SHORT_FORM = 12  # words
_PLAIN_THING = 10_000  # a name among this many commonest words is no proper name


@dataclass(frozen=True)
class Name:
    forms: tuple[str, ...]  # those that the deck lists, its own first; empty for a blank cell
    hints: tuple[str, ...]  # for the clue-giver; they never score


@lru_cache(maxsize=4096)
def parse_name(cell: str) -> Name:
    name, brackets = split_brackets(cell)
    listed, hints = [name, *alternatives(name)], list[str]()
    for bracket in brackets:
        inside = plain_text(bracket[1:-1]).strip()
        parts = [part.strip() for part in re.split(r"[;/|]", inside) if part.strip()]
        remarks = [part for part in parts if _is_remark(part, name, len(parts) > 1)]
        if bracket[0] == "[" or remarks == parts:
            hints.append(inside)
            continue
        for part in parts:
            # Among true forms, a capital makes a kind one of them: "Sing (Singing; Song)".
            if part in remarks and not (part.istitle() and part.isalpha()):
                hints.append(part)
            else:
                listed += _comma_readings(_ALSO_CALLED.sub("", part, 1) if _says_so(part) else part)
    return Name(tuple(dict.fromkeys(filter(None, listed))), tuple(filter(None, hints)))


def forms(cell: str) -> tuple[str, ...]:
    """The forms that a cell lists, its own first. Two cards that share one are never both dealt."""
    return parse_name(cell).forms


@lru_cache(maxsize=16)
def forms_in_play(cells: tuple[str, ...], players: tuple[str, ...] = ()) -> list[tuple[str, ...]]:
    """For each cell, its listed forms and then the derived ones that can mean nothing else.

    A derived form is left out where it is a player's name, or all or part of any form of another
    cell: beside "Emma Watson", "Dr. Watson" needs his title.
    The result is cached and shared.
    """
    derived = {cell: _derived(cell) for cell in cells}
    sought = {key for made in derived.values() for form in made for key in _keys(form)}
    owners: defaultdict[str, set[str]] = defaultdict(set)
    if sought:
        named = [(cell, form) for cell, made in derived.items() for form in forms(cell) + made]
        for owner, form in (*named, *(("", player) for player in players)):
            for key in sought.intersection(_parts(form)):
                owners[key].add(owner)
    return [
        forms(cell)
        + tuple(form for form in derived[cell] if all(owners[k] <= {cell} for k in _keys(form)))
        for cell in cells
    ]


def _derived(cell: str) -> tuple[str, ...]:
    listed = forms(cell)
    names = alternatives(listed[0]) or listed[:1] if listed else ()
    made = [form for name in names for form in derived_forms(name)]
    known = {key for form in listed for key in _keys(form)} if made else set()
    return tuple(form for form in dict.fromkeys(made) if not _keys(form) <= known)


def _key(words: Words) -> str:
    return "".join(words).replace("'", "")


def _keys(form: str) -> set[str]:
    return set(map(_key, name_readings(form)))


def _parts(form: str) -> Iterator[str]:
    for words in name_readings(form):
        for first in range(len(words)):
            for after in range(first + 1, min(len(words), first + _LONGEST_SHORT_FORM) + 1):
                yield _key(words[first:after])


def _says_so(part: str) -> bool:
    return bool(_ALSO_CALLED.match(part)) and not part.startswith(("Also ", "Or ", "Accept "))


def _comma_readings(form: str) -> list[str]:
    """A comma may part two forms or stand inside one, so both readings count."""
    pieces = [piece.strip() for piece in re.split(r",(?!\d{3}\b)", form)]
    return [form, *(piece for piece in pieces if not (is_year(piece) or is_label(piece)))]


def _is_remark(part: str, name: str, in_a_list: bool) -> bool:
    if _says_so(part):
        return False
    if _OPENS_A_REMARK.match(part) or _ONLY_A_NUMBER.fullmatch(part):
        return True
    words, own = ([word.casefold() for word in tokens(text)] for text in (part, name))
    if any(is_year(word) and word not in own for word in re.findall(r"\w+", part)):
        return _key(name_readings(name)[0]) not in _keys(part) if own else True
    if _shares_a_stem(words, own):
        return False
    if is_label(part):  # but "Film (Movie)" and "Spain (Spanish)" are forms
        is_akin = is_kind(name) if is_kind(part) else part[:3] == name[:3]
        return not (is_akin and len(own) == 1 and part.istitle())
    if is_description(part):
        return True
    if not part[0].islower() or not re.search("[A-Za-z]", name):
        return False
    if in_a_list or name.islower() or not all(map(is_everyday, words)):
        return len(words) > 3 and not FUNCTION_WORDS.isdisjoint(words)
    # Plain lower-case words describe a proper name, but may be another word for a plain thing.
    is_plain = len(own) == 1 and is_everyday(own[0], _PLAIN_THING)
    return len(words) > 2 or part.startswith("the ") or not is_plain


def _shares_a_stem(words: list[str], own: list[str]) -> bool:
    stems = {word[:4] for word in own if word not in FUNCTION_WORDS}
    return any(word[:4] in stems or word.removesuffix("s") in stems for word in words)
