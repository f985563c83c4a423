"""How cards move in Things You Can Say. No red card is ever lost, or in two places."""

from dataclasses import replace

from voicehost.core.cards import Pile, without
from voicehost.core.shuffle import mixed, shuffled
from voicehost.core.table import Players
from voicehost.games.things_you_can_say.state import Reds, White

HAND = 5
WHITES_OF_EACH_KIND = 23


def white_set(seed: int) -> tuple[White, ...]:
    return shuffled(tuple(White) * WHITES_OF_EACH_KIND, seed)


def topped_up(reds: Reds, players: Players) -> Reds:
    """Everyone draws back to five, the shortest hand first, in case the cards run out."""
    hands = {name: reds.hands.get(name, ()) for name in players}
    pile, discards, seed, seen = reds.pile, reds.discards, reds.seed, reds.seen
    while len(hands[name := min(players, key=lambda name: len(hands[name]))]) < HAND:
        if not pile and discards:
            seed = mixed(seed, "refill")
            pile, discards = shuffled(discards, seed), ()
        if pile:
            drawn, pile = pile[:1], pile[1:]
        elif not hands[name]:
            # Latecomers have outrun a short deck, and nobody can play from an empty hand.
            richest = max(players, key=lambda name: len(hands[name]))
            drawn, hands[richest] = hands[richest][-1:], hands[richest][:-1]
        else:
            break
        hands[name] += drawn
        seen += without(drawn, seen)
    return Reds(pile, seed, hands, discards, seen)


def taken_from(reds: Reds, player: str, card: int) -> Reds:
    return replace(reds, hands={**reds.hands, player: without(reds.hands[player], (card,))})


def discarding(reds: Reds, cards: Pile) -> Reds:
    return replace(reds, discards=reds.discards + cards)


def handed_in(reds: Reds, player: str) -> Reds:
    hands = {name: hand for name, hand in reds.hands.items() if name != player}
    return replace(reds, hands=hands, pile=reds.pile + reds.hands.get(player, ()))
