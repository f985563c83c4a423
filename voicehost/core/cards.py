"""A card is a row of a deck file. A schema says which columns a game's rows have."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

Card = Mapping[str, str]  # column to text; a blank cell is ""
Cards = tuple[Card, ...]
Pile = tuple[int, ...]  # cards in a game's state, by their place in the match's own list


@dataclass(frozen=True)
class DeckSchema:
    game: str  # the game that `deck check --game` knows this schema by
    package: str  # where the built-in `deck.csv` is
    columns: tuple[str, ...]  # every card has these; a plain list fills the first
    faces: tuple[str, ...]  # a card is of use when at least one of these is filled
    heard: tuple[str, ...] = ()  # columns of names that the host must be able to hear
    extras: tuple[str, ...] = ()  # optional columns, on a card only where they are filled
    wild: str = ""  # a card that a deck may hold many times
    examples: Cards = field(default=(), compare=False)  # a template's rows; cells may be missing


_CLOSING_BRACKET = re.compile(r"(?:\([^()]*\)|(?<=\s)\[[^][]*\])$")


@lru_cache(maxsize=4096)
def split_brackets(cell: str) -> tuple[str, tuple[str, ...]]:
    """A cell's name, and each round or square bracket that follows it, with its marks."""
    name, brackets = cell.strip(), list[str]()
    while (bracket := _CLOSING_BRACKET.search(name)) and bracket.start():
        brackets.insert(0, bracket[0])
        name = name[: bracket.start()].strip()
    return name, tuple(brackets)


def first_form(cell: str) -> str:
    """The name as the deck spells it. `lang.en.names` has its other forms and its hints."""
    return split_brackets(cell)[0]


def without(pile: Iterable[int], gone: Sequence[int]) -> Pile:
    return tuple(card for card in pile if card not in gone)
