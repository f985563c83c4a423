"""Advice on how a deck's names will be heard. None of it is a fault in the file.

The knowledge of sounds is passed in, so that decks do not depend on the hearing.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from voicehost.core.cards import first_form
from voicehost.decks.cells import shown
from voicehost.decks.loading import Deck
from voicehost.lang.en.names import forms, forms_in_play, parse_name


@dataclass(frozen=True)
class Advice:
    names: tuple[str, ...]
    text: str


def forms_and_hints(deck: Deck) -> list[str]:
    """A line for each name that has another form, or a hint in brackets."""
    lines = []
    for column in deck.schema.heard:
        for cell in filter(None, dict.fromkeys(card[column] for card in deck.cards)):
            name, *others = (
                forms_in_play((cell,))[0] if column in deck.schema.faces else forms(cell)
            )
            parts = [
                f"{label} {', '.join(shown(text) for text in texts)}"
                for label, texts in (("also", others), ("hint", parse_name(cell).hints))
                if texts
            ]
            if parts:
                lines.append(f"{name}: {'; '.join(parts)}")
    return lines


def sound_alikes(deck: Deck, sounds: Callable[[str], frozenset[str]]) -> list[Advice]:
    """Names in one category with a form that sounds the same. Key Words may recur."""
    first: dict[tuple[str, str], str] = {}
    pairs: dict[tuple[str, str], None] = {}
    for card, face in product(deck.cards, deck.schema.faces):
        name = first_form(card[face])
        for sound in sorted({sound for form in forms(card[face]) for sound in sounds(form)}):
            if (other := first.setdefault((face, sound), name)) != name:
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
    cells = dict.fromkeys(card[column] for card in deck.cards for column in deck.schema.heard)
    advice = []
    for cell in filter(None, cells):
        name, *others = forms(cell)
        if (text := hard_to_hear(name)) and all(map(hard_to_hear, others)):
            advice.append(Advice((name,), text))
    return advice
