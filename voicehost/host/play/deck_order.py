"""The order in which a deck is dealt: cards that this home has not seen come first."""

from hashlib import blake2b
from itertools import chain, zip_longest

from voicehost.core.cards import Card, Cards, DeckSchema
from voicehost.core.shuffle import shuffled
from voicehost.host.config import CardPool
from voicehost.host.preferences import Preferences


def fingerprint(schema: DeckSchema, card: Card) -> str:
    """Of the names alone, so that mending a hint does not bring a card round again."""
    faces = "\n".join((schema.game, *(card[face].casefold() for face in schema.faces)))
    return blake2b(faces.encode(errors="replace"), digest_size=5).hexdigest()


def is_easy(card: Card) -> bool:
    return card.get("easy", "").casefold() not in ("", "no", "0", "false")


def easy_ones(pool: CardPool) -> CardPool:
    """A deck that marks no card as easy is taken whole."""

    def easy(cards: Cards) -> Cards:
        return tuple(filter(is_easy, cards)) or cards

    own = easy(pool.cards[: pool.own])
    return CardPool(own + easy(pool.cards[pool.own :]), len(own))


def in_order(pool: CardPool, schema: DeckSchema, preferences: Preferences, seed: int) -> Cards:
    """Unseen cards, then the longest unseen. A table's own cards alternate with the others."""
    own, others = (shuffled(p, seed) for p in (pool.cards[: pool.own], pool.cards[pool.own :]))
    cards = [card for card in chain(*zip_longest(own, others)) if card is not None]
    wild = {place: card for place, card in enumerate(cards) if card[schema.faces[0]] == schema.wild}
    wild = wild if schema.wild else {}
    tame = [card for place, card in enumerate(cards) if place not in wild]
    tame.sort(key=lambda card: preferences.seen.get(fingerprint(schema, card), -1))
    for place, card in wild.items():  # they are all alike, so having seen one means nothing
        tame.insert(place, card)
    return tuple(tame)
