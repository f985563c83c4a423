"""Which words are everyday ones. The lists are constant package data, read once on first use."""

from functools import cache
from importlib.resources import files


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


FUNCTION_WORDS = word_set(
    "a an the and or but nor not no of off in on at to by for from with as into out up down over "
    "i me my you your he him his she her it its we us our they them their this that who what "
    "is are was were be am do if so"
)


def _lines(name: str) -> list[str]:
    lines = files(__package__).joinpath(name).read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


@cache
def _ranks() -> dict[str, int]:
    return {word.casefold(): rank for rank, word in enumerate(_lines("everyday_words.txt"))}


def first_names() -> tuple[str, ...]:
    """Those that the lobby can hear, as they are spelled."""
    return tuple(_lines("first_names.txt"))


@cache
def _first_names() -> frozenset[str]:
    return frozenset(name.casefold() for name in first_names())


def is_everyday(word: str, among: int | None = None) -> bool:
    """Whether ordinary talk holds the word; with `among`, as one of that many commonest words."""
    rank = _ranks().get(word.casefold().partition("'")[0])
    return rank is not None and (among is None or rank < among)


def is_first_name(word: str) -> bool:
    return word.casefold() in _first_names()
