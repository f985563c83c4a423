"""Which cards a player can be expected to know.

A deck has an optional column for each level. Its cell is "yes" where the whole card suits that
level, or else lists the card's faces that do: "title anything".
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from voicehost.core.cards import Card, Cards, Pile

WHOLE_CARD = "yes"


class Level(StrEnum):
    """The value is the deck's column."""

    EASY = "easy"  # a six-year-old would know it
    CLASSIC = "classic"  # a 75-year-old would


Levels = Mapping[str, Level]  # by player; one who is not in it takes any card


def suits(card: Card, level: Level, faces: Iterable[str]) -> bool:
    """Whether the card is marked for the level in every one of these faces."""
    marked = card.get(level, "").split()
    return WHOLE_CARD in marked or all(face in marked for face in faces)


def misses(card: Card, levels: Iterable[Level], faces: Sequence[str]) -> int:
    """How many of these levels the card does not suit. As a sort key, it puts known cards first."""
    return sum(not suits(card, level, faces) for level in levels)


def suited_first(pile: Pile, cards: Cards, levels: Iterable[Level], faces: Sequence[str]) -> Pile:
    """The pile with the cards that suit every level on top, and otherwise in its own order."""
    wanted = tuple(levels)
    return tuple(sorted(pile, key=lambda card: misses(cards[card], wanted, faces)))
