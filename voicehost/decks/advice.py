"""Advice on how a deck's names will be heard. None of it is a fault in the file.

The knowledge of sounds is passed in, so that decks do not depend on the hearing.
"""

from collections.abc import Callable
from dataclasses import dataclass

from voicehost.core.cards import first_form, forms
from voicehost.decks.reading import Deck


@dataclass(frozen=True)
class Advice:
    names: tuple[str, ...]
    text: str


def sound_alikes(deck: Deck, sounds: Callable[[str], frozenset[str]]) -> list[Advice]:
    """Names on different cards with a form that sounds the same. Key Words may recur."""
    first: dict[str, tuple[int, str]] = {}
    pairs: dict[tuple[str, str], None] = {}
    for index, card in enumerate(deck.cards):
        for cell in (card[face] for face in deck.layout.faces if face in deck.layout.heard):
            name = first_form(cell)
            for sound in sorted({sound for form in forms(cell) for sound in sounds(form)}):
                other_index, other = first.setdefault(sound, (index, name))
                if other_index != index and other != name:
                    pairs[other, name] = None
    return [
        Advice(
            (one, other),
            f'"{one}" and "{other}" can sound the same, so they are never dealt into one game; '
            "to play both, make one longer or take away the form that they share.",
        )
        for one, other in pairs
    ]


def hard_names(deck: Deck, hard_to_hear: Callable[[str], str | None]) -> list[Advice]:
    """A name is hard only when all of its forms are, since any of them wins the card."""
    cells = dict.fromkeys(card[column] for card in deck.cards for column in deck.layout.heard)
    advice = []
    for cell in filter(None, cells):
        name, *others = forms(cell)
        if (text := hard_to_hear(name)) and all(map(hard_to_hear, others)):
            advice.append(Advice((name,), text))
    return advice
