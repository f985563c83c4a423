"""What both ways of playing share: the setup, and the orders that come at any moment.

The rounds themselves are in `teams.py` and `everyone.py`, each in the order of the rulebook.
"""

from dataclasses import replace

from voicehost.core.cards import Cards
from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.core.table import Setup, all_but
from voicehost.games.say_my_name.rules import dealing, everyone, teams
from voicehost.games.say_my_name.state import Kind, Phase, State


def start(setup: Setup, cards: Cards) -> State:
    return _await_draft(dealing.deal(setup, cards))


def apply(state: State, move: Move) -> State:
    match state.phase, move.kind:
        case Phase.OVER, _:
            raise NotAllowed("The game is over.")
        case _, CommonMove.FINISH:
            return state.ended()
        case _, CommonMove.JOIN if move.player:
            return replace(state, joining=(*state.joining, move.player))
        case _, CommonMove.LEAVE if move.player:
            return _leave(state, move.player)
        case Phase.READY, Kind.WHICH:
            return state
        case Phase.DRAFT, Kind.KEEP | Kind.DROP | CommonMove.SKIP:
            return _await_draft(dealing.draft(state, move))
    return teams.play(state, move) if state.teams else everyone.play(state, move)


def _await_draft(state: State) -> State:
    """Once everyone has chosen, the cards that they kept are the deck."""
    if state.dropped:
        return state
    state = replace(state, deck=tuple(card for hand in state.hands.values() for card in hand))
    return teams.begin(state) if state.teams else everyone.begin(state)


def _leave(state: State, player: str) -> State:
    if player in state.joining:
        return replace(state, joining=all_but(state.joining, player))
    if len(state.players) <= 2:
        return state.ended()
    state = teams.leave(state, player) if state.teams else everyone.leave(state, player)
    return _await_draft(state) if state.phase is Phase.DRAFT else state
