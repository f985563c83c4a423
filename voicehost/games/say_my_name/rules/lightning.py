"""Lightning cards: the round between rounds 2 and 3, and the way that ties are broken."""

from dataclasses import replace

from voicehost.core.cards import without
from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.core.table import Players, leaders
from voicehost.games.say_my_name.state import Kind, Lightning, Phase, State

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
    tied, last = leaders(state.scores), state.lightning
    played, unguessed = (last.number, last.unguessed) if last else (0, 0)
    card = _tie_breaker(state)
    if len(tied) == 1 or card is None or unguessed >= UNGUESSED_TO_SHARE:
        return state.ended()
    lightning = Lightning(card, played + 1, tied, unguessed)
    box, discards = without(state.box, [card]), without(state.discards, [card])
    return _opened(replace(state, box=box, discards=discards), lightning)


def _tie_breaker(state: State) -> int | None:
    spares = state.box + state.discards  # a draft shows no Key Word, so its leavings will do
    return next((card for card in spares if card in state.linked), None)


def is_last(state: State, lightning: Lightning) -> bool:
    """Whether no card would follow the open one."""
    if not lightning.tied:
        return not state.flashes
    return lightning.unguessed + 1 >= UNGUESSED_TO_SHARE or _tie_breaker(state) is None


def _opened(state: State, lightning: Lightning) -> State:
    flashed = (*state.flashed, lightning.card)
    state = replace(state, phase=Phase.LIGHTNING, lightning=lightning, flashed=flashed, turn=None)
    return state.showing((lightning.card,))


def play(state: State, lightning: Lightning, move: Move) -> State:
    missed = replace(lightning, unguessed=lightning.unguessed + 1)
    unguessed = replace(state, lightning=missed, flash_winner="")
    match move.kind:
        case Kind.GUESS | Kind.SCORE if move.player is None:
            return replace(state, phase=Phase.CREDIT)
        case Kind.CREDIT if state.phase is Phase.LIGHTNING:  # a name, with no guess before it
            return state
        case Kind.GUESS | Kind.SCORE | Kind.CREDIT if move.player in contenders(state):
            state = replace(state.scoring(move.player, 1), flash_winner=move.player)
        case Kind.GUESS | Kind.SCORE | Kind.CREDIT:  # by someone who is not in the tie
            state = unguessed
        case Kind.NOBODY | Kind.TIME | CommonMove.SKIP | CommonMove.END_TURN:
            state = unguessed
        case _:
            raise NotAllowed("Not on a lightning card.")
    return finish(state) if lightning.tied else next_flash(state)
