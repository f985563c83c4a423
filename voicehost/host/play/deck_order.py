"""Which cards are dealt, and in what order: those that this home has not seen come first."""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import blake2b
from itertools import chain, product, zip_longest

from voicehost.core.cards import Card, Cards, DeckSchema
from voicehost.core.levels import WHOLE_CARD, Level
from voicehost.core.shuffle import shuffled
from voicehost.core.table import Setup
from voicehost.games.game import AnyGame
from voicehost.host.config import CardPool
from voicehost.host.preferences import Preferences

MOST_ADDED_FORMS = 3


def fingerprint(schema: DeckSchema, card: Card) -> str:
    """Of the names alone, so that mending a hint does not bring a card round again."""
    return _digest(schema, (card[face] for face in schema.faces))


def _digest(schema: DeckSchema, faces: Iterable[str]) -> str:
    text = "\n".join((schema.game, *(face.casefold() for face in faces)))
    return blake2b(text.encode(errors="replace"), digest_size=5).hexdigest()


def _last_seen(preferences: Preferences, schema: DeckSchema, card: Card) -> int:
    """In which game, or -1. A card is still the same one after its names have gained forms."""
    if not preferences.seen:
        return -1
    versions = product(*(_with_fewer_forms(card[face]) for face in schema.faces))
    return max(preferences.seen.get(_digest(schema, faces), -1) for faces in versions)


def _with_fewer_forms(cell: str) -> list[str]:
    """The cell and its earlier versions: A (B; C), then A (B), then A."""
    cells = [cell]
    while cell.endswith(")") and " (" in cell and len(cells) <= MOST_ADDED_FORMS:
        name, _, listed = cell.rpartition(" (")
        cell = f"{name} ({listed.rpartition(';')[0]})" if ";" in listed else name
        cells.append(cell)
    return cells


def is_easy(card: Card) -> bool:
    return Level.EASY in card


def for_table(pool: CardPool, game: AnyGame, setup: Setup) -> CardPool:
    """The cards that may be dealt to this table. A deck that marks none for a level suits it whole.

    Where everyone plays on every card, as on a question, it must suit every level at the table.
    """
    levels = {level for level in setup.table_levels if level in game.schema.extras}
    required = replace(setup, levels={}).table_levels & levels if game.by_level else levels

    def fit(cards: Cards) -> Cards:
        unmarked = {
            level.value: WHOLE_CARD for level in levels if not any(level in c for c in cards)
        }
        marked = ({**card, **unmarked} for card in cards) if unmarked else cards
        return tuple(card for card in marked if all(level in card for level in required))

    own = fit(pool.cards[: pool.own])
    return CardPool(own + fit(pool.cards[pool.own :]), len(own))


def in_order(pool: CardPool, schema: DeckSchema, preferences: Preferences, seed: int) -> Cards:
    """Unseen cards, then the longest unseen. A table's own cards alternate with the others."""
    own, others = (shuffled(p, seed) for p in (pool.cards[: pool.own], pool.cards[pool.own :]))
    cards = [card for card in chain(*zip_longest(own, others)) if card is not None]
    wild = {place: card for place, card in enumerate(cards) if card[schema.faces[0]] == schema.wild}
    wild = wild if schema.wild else {}
    tame = [card for place, card in enumerate(cards) if place not in wild]
    tame.sort(key=lambda card: _last_seen(preferences, schema, card))
    for place, card in wild.items():  # they are all alike, so having seen one means nothing
        tame.insert(place, card)
    return tuple(tame)
