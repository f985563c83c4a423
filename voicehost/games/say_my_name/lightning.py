"""Lightning cards: the round between rounds 2 and 3, and the way that ties are broken."""

from dataclasses import replace

from voicehost.core.moves import Move, NotAllowed, Order
from voicehost.core.table import Players, leaders, without
from voicehost.games.say_my_name.state import Do, Lightning, Phase, State

SECONDS = 15
UNGUESSED_TO_SHARE = 3


def contenders(state: State) -> Players:
    tied = state.lightning.tied if state.lightning else ()
    return tuple(p for p in state.players if not tied or state.side_of(p) in tied)


def next_flash(state: State) -> State:
    """Opens the next card of the lightning round; `lightning` is None when there is none."""
    if not state.flashes:
        return replace(state, lightning=None)
    number = state.lightning.number + 1 if state.lightning else 1
    return _opened(replace(state, flashes=state.flashes[1:]), Lightning(state.flashes[0], number))


def finish(state: State) -> State:
    """The last round is over: there is a winner, or a card to break the tie."""
    tied, before = leaders(state.scores), state.lightning or Lightning(0, 0)
    spares = state.box + state.discards  # a draft shows no Key Word, so its leavings will do
    card = next((card for card in spares if card in state.linked), None)
    if len(tied) == 1 or card is None or before.unguessed >= UNGUESSED_TO_SHARE:
        return over(state)
    lightning = Lightning(card, before.number + 1, tied, before.unguessed)
    box, discards = without(state.box, [card]), without(state.discards, [card])
    return _opened(replace(state, box=box, discards=discards), lightning)


def over(state: State) -> State:
    return replace(state, phase=Phase.OVER, lightning=None, winners=leaders(state.scores))


def _opened(state: State, lightning: Lightning) -> State:
    flashed = (*state.flashed, lightning.card)
    state = replace(state, phase=Phase.LIGHTNING, lightning=lightning, flashed=flashed, turn=None)
    return state.showing((lightning.card,))


def play(state: State, lightning: Lightning, move: Move) -> State:
    match move.kind:
        case Do.GUESS | Do.SCORE if move.player is None:
            return replace(state, phase=Phase.CREDIT)
        case Do.CREDIT if state.phase is Phase.LIGHTNING:  # a name, with no guess before it
            return state
        case Do.GUESS | Do.SCORE | Do.CREDIT if move.player in contenders(state):
            state = state.scoring(move.player, 1)
        case Do.GUESS | Do.SCORE | Do.CREDIT | Do.NOBODY | Do.TIME | Order.SKIP | Order.END_TURN:
            state = replace(state, lightning=replace(lightning, unguessed=lightning.unguessed + 1))
        case _:
            raise NotAllowed("Not on a lightning card.")
    return finish(state) if lightning.tied else next_flash(state)
