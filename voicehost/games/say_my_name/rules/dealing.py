"""Choosing a match's cards, dealing them, and the draft."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from voicehost.core.cards import Card, Cards, Pile, without
from voicehost.core.levels import misses, suited_first
from voicehost.core.moves import Move, NotAllowed
from voicehost.core.table import NO_DRAFT, Privacy, Setup, all_but
from voicehost.games.game import PhoneticKeys, TooFewCards
from voicehost.games.say_my_name.rules import fairness
from voicehost.games.say_my_name.schema import CATEGORIES
from voicehost.games.say_my_name.state import ROUNDS, Kind, Phase, State
from voicehost.lang.en.names import forms
from voicehost.lang.en.words import counted

KEPT = 5
SPARES = 16  # for thrown-out cards, latecomers and ties


def uses_own_cards(setup: Setup) -> bool:
    return setup.privacy is Privacy.NONE


def is_linked(card: Card) -> bool:
    """Whether it can be a lightning card: three names, and the Key Word that links them."""
    return bool(card["key_word"]) and all(card[category] for category in CATEGORIES)


def categories_of(deck: Cards, players: int) -> tuple[str, ...]:
    """The categories that have a card for every player."""
    return tuple(c for c in CATEGORIES if sum(bool(card[c]) for card in deck) >= players)


def round_categories(setup: Setup, deck: Cards) -> tuple[str, ...]:
    """Teams stay with one category. Otherwise each round takes the next, if the cards allow."""
    players = len(setup.players)
    usable = categories_of(deck, players) or CATEGORIES[:1]
    if setup.teams:
        return (setup.choices.get("category", usable[0]),) * ROUNDS
    if sum(all(card[c] for c in usable) for card in deck) < players:
        usable = usable[:1]
    return (usable * ROUNDS)[:ROUNDS]


def hand_sizes(setup: Setup) -> tuple[int, int]:
    """How many cards each player is dealt and keeps, where the deck is long enough."""
    usual, returned = (KEPT, 3) if setup.teams else (len(setup.players) + 2, 2)
    kept = int(setup.choices.get("cards", usual))
    drafts = setup.privacy is Privacy.OWN and NO_DRAFT not in setup.choices
    return kept + (returned if drafts else 0), kept


def distinct(
    deck: Iterable[Card],
    columns: Iterable[str],
    sounds: PhoneticKeys,
    most: int,
    players: Iterable[str],
) -> Cards:
    """Cards from the top, without any that could be heard as an earlier one, or as a player."""
    names = frozenset[str]().union(*map(sounds, players))
    taken = {column: set(names) for column in columns}
    cards: list[Card] = []
    for card in deck:
        if len(cards) == most:
            break
        if not all(card.get(column) for column in taken):
            continue
        heard = {c: frozenset[str]().union(*map(sounds, forms(card[c]))) for c in taken}
        if not any(heard[column] & taken[column] for column in taken):
            cards.append(card)
            for column, seen in taken.items():
                seen |= heard[column]
    return tuple(cards)


def with_reserves(
    setup: Setup,
    deck: Cards,
    categories: Sequence[str],
    sounds: PhoneticKeys,
    most: int,
    also: Cards = (),
) -> Cards:
    """Up to `most` distinct cards from the top, then `also`, and as many again for each level.

    Teams may play a card that sounds like a player where the deck is short, as a deck of the
    family's own names is.
    """
    unlike = setup.players
    cards = distinct(deck, categories, sounds, most, unlike)
    if setup.teams and len(cards) < most:
        unlike = ()
        cards = distinct(deck, categories, sounds, most, unlike)
    levels = frozenset(setup.levels.values())
    for category in dict.fromkeys(categories):
        also += fairness.reserves(deck, levels, [category], most)
    return distinct(cards + also, categories, sounds, len(deck), unlike) if also else cards


def pick(setup: Setup, deck: Cards, sounds: PhoneticKeys) -> Cards:
    """The match's cards: enough for anyone, then more for each level at the table.

    Raises TooFewCards where there is not a name for each player.
    """
    players, levels = len(setup.players), setup.table_levels
    linked = sorted(filter(is_linked, deck), key=lambda card: misses(card, levels, CATEGORIES))
    if uses_own_cards(setup):
        return tuple(linked[: players + SPARES])
    categories = round_categories(setup, deck)
    deck = fairness.table_deck(setup, deck, categories)
    fresh_rounds = ROUNDS if not setup.teams and len(set(categories)) == 1 else 1
    most = players * (hand_sizes(setup)[0] * fresh_rounds + 1) + SPARES
    flashes = tuple(linked[:players]) if levels and setup.teams else ()
    cards = with_reserves(setup, deck, categories, sounds, most, flashes)
    if len(cards) < players:
        raise TooFewCards(
            f"This deck has only {counted(len(cards), 'different name')} in that category, "
            f"and {players} players need at least {players}: add more cards."
        )
    return cards


def deal(setup: Setup, cards: Cards) -> State:
    """A short deck shrinks the draft, then the hands, and last of all the lightning round."""
    players, own = setup.players, uses_own_cards(setup)
    box = tuple(range(len(cards)))
    linked = tuple(card for card in box if is_linked(cards[card]))
    spare = len(box) - (0 if own else len(players))
    known = suited_first(linked, cards, setup.table_levels, CATEGORIES)
    flashes = known[: min(len(players), spare)] if setup.teams else ()
    box = without(box, flashes)
    dealt, kept = hand_sizes(setup)
    if not own:
        dealt = min(dealt, len(box) // len(players))
        kept = min(kept, dealt)
    count = dealt * len(players)
    if own and setup.teams:
        count = int(setup.choices.get("pile", count))
    categories = round_categories(setup, cards)
    outside = fairness.outside_levels(setup.levels, cards, categories)
    unknown = fairness.unknown_in(outside, 1)
    hands: Mapping[str, Pile]
    if own:
        hands = {p: own_pile(count)[seat :: len(players)] for seat, p in enumerate(players)}
    else:
        hands = fairness.share_out(box, dealt, players, setup.teams, unknown)
    source = tuple(sorted(card for hand in hands.values() for card in hand))
    drafting = dealt > kept
    state = State(
        players=players,
        teams=setup.teams,
        scores=dict.fromkeys(setup.teams or players, 0),
        seed=setup.seed,
        categories=categories,
        keep=kept,
        box=fairness.known_first(without(box, source), players, unknown),
        linked=linked,
        giver=setup.first,
        phase=Phase.DRAFT,
        own_cards=own,
        by_voice=setup.by_voice,
        unsighted=setup.unsighted,
        hands=hands,
        dropped=dict.fromkeys(players, ()) if drafting else {},
        flashes=flashes,
        unknown=outside,
    )
    return state.showing(source) if drafting else state


def own_pile(count: int) -> Pile:
    """Stands for cards that the table holds itself, and that the host never sees."""
    return tuple(-number for number in range(1, count + 1))


def draft(state: State, move: Move) -> State:
    """Numbers keep their cards until the hand is settled, so a second tap does no harm."""
    player = move.player or next(iter(state.dropped))
    if player not in state.dropped:
        raise NotAllowed(f"{player} has already chosen.")
    hand = state.hands[player]
    if not all(1 <= number <= len(hand) for number in move.numbers):
        raise NotAllowed(f"The cards are numbered 1 to {len(hand)}.")
    named = tuple(dict.fromkeys(hand[number - 1] for number in move.numbers))
    if move.kind == Kind.DROP:
        dropped = tuple(dict.fromkeys(state.dropped[player] + named))
    else:
        kept = named or without(hand, state.dropped[player])[: state.keep]
        if len(kept) != state.keep:
            raise NotAllowed(f"Keep exactly {state.keep}.")
        dropped = without(hand, kept)
    left = without(hand, dropped)
    if len(left) < state.keep:
        raise NotAllowed(f"Keep exactly {state.keep}.")
    if len(left) > state.keep:
        return replace(state, dropped={**state.dropped, player: dropped})
    return replace(
        state,
        hands={**state.hands, player: left},
        dropped={other: cards for other, cards in state.dropped.items() if other != player},
        discards=state.discards + dropped,
    )


def unseated(state: State, player: str) -> State:
    """A leaver's cards go back."""
    hand = state.hands.get(player, ())
    return replace(
        state,
        players=all_but(state.players, player),
        hands={other: cards for other, cards in state.hands.items() if other != player},
        dropped={other: cards for other, cards in state.dropped.items() if other != player},
        deck=without(state.deck, hand),
        discards=state.discards + hand,
    )
