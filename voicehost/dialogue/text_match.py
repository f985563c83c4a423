"""Finding keyphrases in a line. Case, accents, punctuation and spacing do not matter."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option
from voicehost.lang.en import fillers
from voicehost.lang.en.normalize import Words, name_readings, readings, tokens
from voicehost.lang.en.words import NUMBERS

_LONGEST_NAME = 40  # words


@dataclass(frozen=True)
class Found:
    option: Option
    first: int  # the place of its first word in the line
    after: int


def _squeezed(words: Iterable[str]) -> str:
    return "".join(words).replace("'", "")


def _ways(text: str) -> tuple[Words, ...]:
    """As read aloud, and as spelled: "rocky ii" has lost the capitals that made it a number."""
    return (*readings(text), tuple(token.casefold() for token in tokens(text)))


@lru_cache(maxsize=4096)
def _keys(phrase: str, is_name: bool) -> frozenset[str]:
    ways = _ways(phrase) + (name_readings(phrase) if is_name else ())
    return frozenset(_squeezed(words) for words in ways if words)


def _keys_of(option: Option) -> frozenset[str]:
    is_name = option.mode in (MatchMode.NAME, MatchMode.RIVAL)
    return frozenset[str]().union(*(_keys(phrase, is_name) for phrase in option.says))


def same_words(one: str, other: str) -> bool:
    return one.casefold() == other.casefold() or bool(_keys(one, False) & _keys(other, False))


def opens_with(line: str, phrase: str) -> bool:
    opening = readings(phrase)[0]
    return any(words[: len(opening)] == opening for words in readings(line))


def _once(words: Words) -> Words:
    """ "Pass, pass" is one pass."""
    return words[:1] if len(set(words)) == 1 and words[0] not in NUMBERS else words


def whole(line: str, options: tuple[Option, ...], strict: bool = False) -> Option | None:
    """The option that the whole line makes. Unless strict, a little filler may stand beside it."""
    for option in options:
        if line in option.says:  # even a name with no letters in it
            return option
    ways = _ways(line)
    tidied = tuple(_once(tuple(w for w in words if w not in fillers.TYPED)) for words in ways)
    for attempt in (ways,) if strict else (ways, tidied):
        said = {_squeezed(words) for words in attempt}
        for option in options:
            if said & _keys_of(option):
                return option
    return None


def numbers_in(line: str) -> tuple[int, ...]:
    """Empty unless the line is numbers and nothing else."""
    return _only_numbers(_ways(line)[0])


def _only_numbers(words: Words) -> tuple[int, ...]:
    rest = [word for word in words if word not in ("and", "number", "numbers")]
    return tuple(NUMBERS[word] for word in rest) if set(rest) <= NUMBERS.keys() else ()


def within(line: str, options: tuple[Option, ...]) -> tuple[Option, ...]:
    """The options whose phrases stand anywhere in the line, in order. The longer of two wins."""
    known = {key: option for option in reversed(options) for key in _keys_of(option)}
    found = (tuple(_scan(words, known)) for words in _ways(line))
    best = max(found, key=lambda finds: sum(find.after - find.first for find in finds))
    return tuple(find.option for find in best)


def _scan(words: Words, known: dict[str, Option]) -> Iterator[Found]:
    first = 0
    while first < len(words):
        ends = range(min(len(words), first + _LONGEST_NAME), first, -1)
        after = next((end for end in ends if _squeezed(words[first:end]) in known), None)
        if after is None:
            first += 1
        else:
            yield Found(known[_squeezed(words[first:after])], first, after)
            first = after
