"""Say My Name in teams, in the order of its rulebook."""

from dataclasses import replace

from voicehost.core.cards import Cards
from voicehost.core.moves import Move, NotAllowed, Order
from voicehost.core.table import Setup, Teams, left_of, without
from voicehost.games.say_my_name import dealing, lightning, turns
from voicehost.games.say_my_name.state import ROUNDS, Do, Phase, State


def start(setup: Setup, cards: Cards) -> State:
    return _after_draft(dealing.deal(setup, cards))


def apply(state: State, move: Move) -> State:
    match state.phase, move.kind:
        case Phase.OVER, _:
            raise NotAllowed("The game is over.")
        case _, Order.FINISH:
            return lightning.over(state)
        case _, Order.JOIN if move.player:
            return replace(state, joining=(*state.joining, move.player))
        case _, Order.LEAVE if move.player:
            return _leave(state, move.player)
        case Phase.DRAFT, Do.KEEP | Do.DROP | Order.SKIP:
            return _after_draft(dealing.draft(state, move))
        case Phase.READY, Do.READY:
            return turns.begin(state, state.pile)
        case Phase.READY, Order.SKIP:
            return replace(state, giver=left_of(state.players, state.giver))
        case Phase.TURN, _:
            state, ended = turns.play(state, turns.turn_of(state), move)
            return _end_turn(state) if ended else state
        case Phase.READY | Phase.RECAP | Phase.RETIRE, Do.TAKE_BACK | Do.ALSO_GOT:
            return _correct(state, move)
        case Phase.RETIRE, Do.RETIRE:
            deck, gone = without(state.deck, state.pile), state.gone + state.pile
            return _next_round(replace(state, deck=deck, gone=gone, pile=(), turn=None))
        case Phase.RETIRE, Do.CONTINUE:
            return replace(state, phase=Phase.READY, barren=0)
        case Phase.RECAP, Do.CONTINUE:
            return _next_round(state)
        case Phase.LIGHTNING | Phase.CREDIT, _ if state.lightning:
            state = lightning.play(state, state.lightning, move)
            finished = state.lightning is None and state.phase is not Phase.OVER
            return _begin_round(state, ROUNDS) if finished else state
    raise NotAllowed("Not just now.")


def _after_draft(state: State) -> State:
    if state.dropped:
        return state
    deck = tuple(card for hand in state.hands.values() for card in hand)
    return _begin_round(replace(state, hands={}, deck=deck), 1)


def _begin_round(state: State, number: int) -> State:
    for player in state.joining:
        state = replace(state, players=(*state.players, player), teams=_seated(state.teams, player))
    state = replace(state, round=number, phase=Phase.READY, pile=state.deck, joining=(), barren=0)
    return state if state.deck else _next_round(state)


def _end_turn(state: State) -> State:
    turn = turns.turn_of(state)
    state = replace(
        state,
        pile=state.pile + turn.aside,
        giver=left_of(state.players, state.giver),
        barren=0 if turn.wins else state.barren + 1,
    )
    return _between_turns(state)


def _between_turns(state: State) -> State:
    if state.pile:
        stuck = state.barren >= len(state.players)
        return replace(state, phase=Phase.RETIRE if stuck else Phase.READY)
    no_ready_follows = state.round == ROUNDS or (state.round == 2 and state.flashes)
    if no_ready_follows and state.by_voice:
        return replace(state, phase=Phase.RECAP)
    return _next_round(state)


def _next_round(state: State) -> State:
    if state.round == ROUNDS:
        return lightning.finish(state)
    if state.round == 2 and state.flashes:
        return lightning.next_flash(state)
    return _begin_round(state, state.round + 1)


def _correct(state: State, move: Move) -> State:
    """A card taken back is played again, so it reopens a round that it had ended."""
    turn = turns.turn_of(state)
    pile = state.pile if turn.round == state.round else ()
    state, card = turns.corrected(state, move)
    if move.kind == Do.TAKE_BACK:
        return _between_turns(replace(state, round=turn.round, pile=(*pile, card)))
    return _between_turns(replace(state, round=turn.round, pile=without(pile, [card]), barren=0))


def _seated(teams: Teams, player: str) -> Teams:
    smallest = min(teams, key=lambda team: len(teams[team]))
    return {**teams, smallest: (*teams[smallest], player)}


def _regrouped(teams: Teams, player: str) -> Teams:
    """A lone teammate joins the smallest team, unless that would leave only one.

    Then they keep their team and its points, and get a partner if the other team can spare one.
    """
    team = next(team for team, members in teams.items() if player in members)
    mates = tuple(p for p in teams[team] if p != player)
    others = {name: members for name, members in teams.items() if name != team}
    if len(mates) > 1:
        return {**teams, team: mates}
    if len(others) > 1 or not mates:
        return _seated(others, mates[0]) if mates else others
    ((rival, members),) = others.items()
    return {**teams, team: mates + members[2:3], rival: members[:2] + members[3:]}


def _leave(state: State, player: str) -> State:
    if player in state.joining:
        return replace(state, joining=tuple(p for p in state.joining if p != player))
    teams = _regrouped(state.teams, player)
    if len(teams) < 2 or len(state.players) <= 2:
        return lightning.over(state)
    # A turn cannot go on, or be corrected, once its clue-giver has left the team.
    turn = state.turn
    orphaned = turn is not None and turn.giver not in teams.get(state.side_of(turn.giver), ())
    if orphaned and state.phase is Phase.TURN:
        state = apply(state, Move(Order.END_TURN))
    state = replace(
        dealing.hand_returned(state, player),
        players=tuple(p for p in state.players if p != player),
        teams=teams,
        scores={side: points for side, points in state.scores.items() if side in teams},
        giver=left_of(state.players, player) if state.giver == player else state.giver,
        turn=None if orphaned else state.turn,
    )
    return _after_draft(state) if state.phase is Phase.DRAFT else state
