"""Undo in Say My Name. Nobody plays again on a card whose answer the room has been told.

Each undo notes in `State.told` what the moves that it takes back had given away. That log only
grows, so an earlier state holds its beginning, and the rest is news to that state.
"""

from dataclasses import replace

from voicehost.core.cards import Pile, without
from voicehost.games.game import Rewound
from voicehost.games.say_my_name.rules import everyone, fairness, teams
from voicehost.games.say_my_name.state import Phase, State, Told


def rewind(then: State, now: State) -> Rewound[State]:
    told = now.told + _given_away(then, now)
    news = told[len(then.told) :]
    if not news:
        return Rewound(then)
    out = tuple(dict.fromkeys(each.card for each in news))
    state = replace(
        then,
        told=told,
        box=without(then.box, out),
        discards=without(then.discards, out),
        gone=then.gone + tuple(card for card in then.box + then.discards if card in out),
    )
    for each in news:
        if each.round is None:
            state = _without_flash(state, each.card)
        elif each.round == state.round and each.card in _unplayed(state):
            state = _without_name(state, each.card)
    if state.phase is Phase.TURN and state.pile[:1] != then.pile[:1]:
        state = fairness.exchanged(state)
        state = state.showing(state.pile[:1])
    if _unplayed(state) != _unplayed(then):
        state = teams.go_on(state) if state.teams else everyone.go_on(state)
    if _live(then) not in out or _live(state) == _live(then):
        return Rewound(state)
    goes_on = state.phase is then.phase
    return Rewound(state, f"That answer is out, so {'the card changes' if goes_on else 'it goes'}.")


def _given_away(then: State, now: State) -> tuple[Told, ...]:
    """The cards won in a turn that has since been recapped, and the Key Words since revealed."""
    won: Pile = ()
    if then.phase is Phase.TURN and now.phase not in (Phase.TURN, Phase.OVER) and now.turn:
        won = tuple(win.card for win in now.turn.wins if win.card >= 0)
    revealed = without(_closed_flashes(now), _closed_flashes(then))
    return (*(Told(card, then.round) for card in won), *map(Told, revealed))


def _closed_flashes(state: State) -> Pile:
    return without(state.flashed, [state.lightning.card] if state.lightning else [])


def _live(state: State) -> int | None:
    if state.phase is Phase.LIGHTNING and state.lightning:
        return state.lightning.card
    return next(iter(state.pile), None) if state.phase is Phase.TURN else None


def _unplayed(state: State) -> Pile:
    """The cards that are yet to be guessed in this round."""
    if state.phase is Phase.DRAFT:
        return tuple(card for hand in state.hands.values() for card in hand)
    if state.teams:
        return state.pile + (state.turn.aside if state.turn and state.phase is Phase.TURN else ())
    return (*state.pile, *(card for p in state.to_give for card in state.hands.get(p, ())))


def _without_name(state: State, card: int) -> State:
    """A spare takes its place for the rest of the game. With none, it sits out this round."""
    spare = (state.box + state.discards)[:1]
    if not spare and state.phase is Phase.DRAFT:
        return state

    def swapped(pile: Pile) -> Pile:
        return tuple(new for old in pile for new in (spare if old == card else (old,)))

    turn = state.turn
    if turn and state.phase is Phase.TURN:
        previous = None if turn.previous == card else turn.previous
        aside, withdrawn = swapped(turn.aside), (*turn.withdrawn, card)
        turn = replace(turn, aside=aside, withdrawn=withdrawn, previous=previous)
    return replace(
        state,
        turn=turn,
        pile=swapped(state.pile),
        hands={player: swapped(hand) for player, hand in state.hands.items()},
        dropped={player: swapped(pile) for player, pile in state.dropped.items()},
        deck=swapped(state.deck) if spare else state.deck,
        gone=(*state.gone, card) if spare else state.gone,
        box=without(state.box, spare),
        discards=without(state.discards, spare),
    )


def _without_flash(state: State, card: int) -> State:
    """With no spare for the open card, the host asks who had it, so that its point can be given."""
    is_open = state.phase is Phase.LIGHTNING and card == _live(state)
    if not is_open and card not in state.flashes:
        return state
    spare = tuple(each for each in state.box + state.discards if each in state.linked)[:1]
    state = replace(state, box=without(state.box, spare), discards=without(state.discards, spare))
    if not is_open:
        flashes = without(state.flashes, [card]) + spare
        return replace(state, flashes=flashes, gone=(*state.gone, card))
    if not spare or state.lightning is None:
        return replace(state, phase=Phase.CREDIT)
    lightning = replace(state.lightning, card=spare[0])
    return replace(state, lightning=lightning, flashed=state.flashed + spare).showing(spare)
