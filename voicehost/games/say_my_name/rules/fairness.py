"""Giving each player names that they know, to describe and to guess.

A player with a level is dealt from it. So are their teammates, who give clues to them; without
teams, half of every other hand is. In teams the cards then pass through everyone's hands, so each
turn begins with those that its own players know. Where no card suits, any card is dealt. At a
table with no levels nothing here changes the order of a card.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from voicehost.core.cards import Cards, Pile, without
from voicehost.core.levels import Level, Levels, misses, suits
from voicehost.core.table import Players, Setup, Teams, all_but
from voicehost.games.say_my_name.state import State

Unknown = Mapping[str, frozenset[int]]  # by player: the cards outside their level, in one category


def table_deck(setup: Setup, deck: Cards, faces: Sequence[str]) -> Cards:
    """Only the easy names, where the whole table has asked for them and there is one each."""
    if not setup.all_easy:
        return deck
    easy = tuple(card for card in deck if suits(card, Level.EASY, faces))
    return easy if len(easy) >= len(setup.players) else deck


def reserves(deck: Cards, levels: frozenset[Level], faces: Sequence[str], count: int) -> Cards:
    """The top `count` cards for each of the levels, and for all of them at once, in deck order."""
    places: set[int] = set()
    for wanted in {levels, *(frozenset([level]) for level in levels)} if levels else ():
        suited = (place for place, card in enumerate(deck) if not misses(card, wanted, faces))
        places.update(islice(suited, count))
    return tuple(deck[place] for place in sorted(places))


def one_for_each(
    turns: Iterable[Players], cards: Cards, levels: Levels, faces: Sequence[str]
) -> Cards:
    """For each turn's guessers, the top card that most of them know. There must be enough."""
    left, dealt = list(cards), []
    for guessers in turns:
        wanted = [levels[player] for player in guessers if player in levels]
        missed = [misses(card, wanted, faces) for card in left]
        dealt.append(left.pop(missed.index(min(missed))))
    return tuple(dealt)


def outside_levels(
    levels: Levels, cards: Cards, categories: Iterable[str]
) -> tuple[Mapping[str, Pile], ...]:
    """The value of `State.unknown`."""

    def outside(level: Level, category: str) -> Pile:
        return tuple(n for n, card in enumerate(cards) if not suits(card, level, [category]))

    return tuple(
        {player: outside(level, category) for player, level in levels.items()}
        for category in (categories if levels else ())
    )


def relevel(state: State, cards: Cards, setup: Setup) -> State:
    """Takes up levels that changed after the deal. They count from the next card to be shown."""
    return replace(state, unknown=outside_levels(setup.levels, cards, state.categories))


def unknown_in(rounds: Sequence[Mapping[str, Pile]], number: int) -> Unknown:
    """For the round with this number, from 1."""
    return {p: frozenset(pile) for p, pile in rounds[number - 1].items()} if rounds else {}


def _strangers(card: int, players: Iterable[str], unknown: Unknown) -> int:
    return sum(card in unknown.get(player, ()) for player in players)


def _guessers(giver: str, players: Players, teams: Teams) -> Players:
    return all_but(next((team for team in teams.values() if giver in team), players), giver)


def share_out(
    pile: Pile, each: int, players: Players, teams: Teams, unknown: Unknown
) -> Mapping[str, Pile]:
    """Hands of up to `each` from the top of the pile. Whoever knows fewest draws first."""
    left, hands = list(pile), dict.fromkeys(players, Pile())
    strange = {player: len(unknown.get(player, frozenset()) & set(pile)) for player in players}
    for count in sorted(set(strange.values()), reverse=True):
        group = [player for player in players if strange[player] == count]
        for slot, player in ((slot, player) for slot in range(each) for player in group):
            guessers = _guessers(player, players, teams) if teams or slot % 2 == 0 else ()
            if left:
                card = _best(left, player, guessers, unknown)
                left.remove(card)
                hands[player] += (card,)
    return hands


def _rank(card: int, giver: str, guessers: Players, unknown: Unknown) -> tuple[int, int]:
    """Lower is better. The clue-giver comes first: without them nobody can guess."""
    return _strangers(card, [giver], unknown), _strangers(card, guessers, unknown)


def _best(pile: Sequence[int], giver: str, guessers: Players, unknown: Unknown) -> int:
    if not unknown:
        return pile[0]
    return min(pile, key=lambda card: _rank(card, giver, guessers, unknown))


def known_first(pile: Pile, players: Players, unknown: Unknown) -> Pile:
    return tuple(sorted(pile, key=lambda card: _strangers(card, players, unknown)))


def arranged(state: State) -> State:
    """The shuffled pile of a turn, with what its players know on top.

    Among those, cards that other teams would not know come first, to save the rest for them.
    """
    unknown = unknown_in(state.unknown, state.round)
    guessers = _guessers(state.giver, state.players, state.teams)

    def order(card: int) -> tuple[int, ...]:
        others = _strangers(card, state.players, unknown)
        return *_rank(card, state.giver, guessers, unknown), -others

    return exchanged(replace(state, pile=tuple(sorted(state.pile, key=order))))


def exchanged(state: State) -> State:
    """With a spare in place of a live card that this turn's players would not know.

    Teams keep their cards after round 1, since everyone has heard them by then. Without teams a
    hand is its holder's own choice, and changes only for their sake.
    """
    spares = state.box + state.discards
    if not (state.unknown and state.pile and spares) or state.own_cards:
        return state
    if state.teams and state.round > 1:
        return state
    unknown, live = unknown_in(state.unknown, state.round), state.pile[0]
    guessers = _guessers(state.giver, state.players, state.teams) if state.teams else ()
    spare = _best((live, *spares), state.giver, guessers, unknown)
    if spare == live:
        return state

    def swapped(pile: Pile) -> Pile:
        return tuple(spare if card == live else card for card in pile)

    return replace(
        state,
        pile=swapped(state.pile),
        deck=swapped(state.deck),
        hands={player: swapped(hand) for player, hand in state.hands.items()},
        box=without(state.box, [spare]),
        discards=(*without(state.discards, [spare]), live),
    )
