"""Typed guesses that are misspelt: "gordon ramsey", "arnold swarzeneger".

A slip differs from a name only by words that are no real word, or that sound just like the name's
own. So "Austria" is never a slip for "Australia", nor "Harry Porter" for "Harry Potter".
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from voicehost.lang.en.normalize import Words, name_readings, readings, tokens
from voicehost.lang.en.vocabulary import is_everyday

_SHORTEST_NAME = 5  # letters; in a shorter name one wrong letter makes another word
_LONGEST_LINE = 60  # words


@dataclass(frozen=True)
class Lexicon:
    knows: Callable[[str], bool]  # whether a lower-case word is a real word or name
    sounds: Callable[[str], frozenset[str]]  # two words sound the same when their sets meet


def is_slip(line: str, forms: Sequence[str], rivals: Sequence[str], lexicon: Lexicon) -> bool:
    """Whether the line holds one of `forms` misspelt, and is nearer to it than to any rival."""
    spelled = tuple(token.casefold() for token in tokens(line))
    lines = dict.fromkeys(words[:_LONGEST_LINE] for words in (*readings(line)[:2], spelled))
    names = [name for form in forms for name in name_readings(form)]
    for words, name in ((words, name) for words in lines for name in names):
        for typed in _stretches(words, len(name)):
            edits = _distance(typed, name)
            if 0 < edits <= _allowance(name) and _is_misspelling(typed, name, lexicon):
                others = (other for rival in rivals for other in name_readings(rival))
                if not any(_fits(words, other, edits, len(typed)) for other in others):
                    return True
    return False


def _letters(words: Words) -> str:
    return "".join(words).replace("'", "")


def _distance(one: Words, other: Words) -> int:
    """Letters added, lost, changed or swapped with a neighbour. Spacing does not count."""
    from rapidfuzz.distance import OSA  # spoken play never needs it

    return OSA.distance(_letters(one), _letters(other))


def _allowance(words: Words) -> int:
    """One edit for every four letters after the first, and at most four."""
    return min(4, (len(_letters(words)) - 1) // 4)


def _stretches(words: Words, about: int) -> Iterator[Words]:
    for size in range(max(1, about - 2), about + 2):
        yield from (words[first : first + size] for first in range(len(words) - size + 1))


def _fits(words: Words, rival: Words, edits: int, least_words: int) -> bool:
    """Whether a stretch of the line, no shorter than the slip, is as near to a rival."""
    stretches = (typed for typed in _stretches(words, len(rival)) if len(typed) >= least_words)
    return any(_distance(typed, rival) <= min(edits, _allowance(rival)) for typed in stretches)


def _is_misspelling(typed: Words, name: Words, lexicon: Lexicon) -> bool:
    if len(_letters(name)) < _SHORTEST_NAME:
        return False
    pairs: list[tuple[Words, Words]]
    if len(typed) == len(name):
        pairs = [((a,), (b,)) for a, b in zip(typed, name, strict=True) if a != b]
    else:
        pairs = [_differing(typed, name)]
    alone = len(name) == 1
    return all(a and b and _stands_for(a, b, alone, lexicon) for a, b in pairs)


def _differing(typed: Words, name: Words) -> tuple[Words, Words]:
    while typed and name and typed[0] == name[0]:
        typed, name = typed[1:], name[1:]
    while typed and name and typed[-1] == name[-1]:
        typed, name = typed[:-1], name[:-1]
    return typed, name


def _stands_for(typed: Words, meant: Words, alone: bool, lexicon: Lexicon) -> bool:
    """`alone` is for a name of one word, where no other word vouches for the guess."""
    wrote, wanted, edits = _letters(typed), _letters(meant), _distance(typed, meant)
    if edits == 0:
        return True
    if alone and all(map(is_everyday, typed)):
        return False  # "friend" is a clue for "Friends", and "whales" for "Wales"
    if wanted in (f"{wrote}s", wrote.removesuffix("s")) or _undoubled(wrote) == _undoubled(wanted):
        return True
    if lexicon.sounds(" ".join(typed)) & lexicon.sounds(" ".join(meant)):
        return True
    if all(map(lexicon.knows, typed)) or edits > max(1, _allowance(meant)):
        return False
    if len(meant) > len(typed) and len(wanted) - len(wrote) >= min(map(len, meant)) > 1:
        return False  # a whole word may be missing, such as a sequel's number
    if alone and edits > 1 and any(map(lexicon.knows, _neighbours(wrote))):
        return False  # "austira" is nearer to another name than to "Australia"
    return wrote[0] == wanted[0] or wrote[:2] == wanted[1::-1] or len(wanted) > 7 or not alone


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1|c(?=k)", r"\1", word)


def _neighbours(word: str) -> Iterator[str]:
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]
