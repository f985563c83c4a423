"""Say My Name in teams, in the order of its rulebook."""

from dataclasses import replace

from voicehost.core.cards import without
from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.core.table import Players, Teams, all_but, from_seat, left_of, with_player
from voicehost.games.say_my_name.rules import dealing, lightning, turns
from voicehost.games.say_my_name.state import ROUNDS, Kind, Phase, State


def begin(state: State) -> State:
    return _begin_round(replace(state, hands={}), 1)


def play(state: State, move: Move) -> State:
    match state.phase, move.kind:
        case Phase.READY, Kind.READY:
            return turns.begin(state, state.pile)
        case Phase.READY, CommonMove.SKIP:
            return _to_next_team(state)
        case Phase.TURN, _:
            state, ended = turns.play(state, move)
            return _end_turn(state) if ended else state
        case Phase.READY | Phase.RECAP | Phase.RETIRE, Kind.TAKE_BACK | Kind.ALSO_GOT:
            return _correct(state, move)
        case Phase.RETIRE, Kind.RETIRE:
            deck, gone = without(state.deck, state.pile), state.gone + state.pile
            return _next_round(replace(state, deck=deck, gone=gone, pile=(), turn=None))
        case Phase.RETIRE, Kind.CONTINUE:
            return replace(state, phase=Phase.READY, barren=0)
        case Phase.RECAP, Kind.CONTINUE:
            return _next_round(state)
        case Phase.LIGHTNING | Phase.CREDIT, _ if state.lightning:
            state = lightning.play(state, state.lightning, move)
            finished = state.lightning is None and state.phase is not Phase.OVER
            return _begin_round(state, ROUNDS) if finished else state
    raise NotAllowed("Not just now.")


def go_on(state: State) -> State:
    """After cards have been taken out of play, which may have emptied the pile."""
    if state.pile or state.phase not in (Phase.TURN, Phase.READY, Phase.RETIRE):
        return state
    return _end_turn(state) if state.phase is Phase.TURN else _between_turns(state)


def _to_next_team(state: State) -> State:
    """Teams take turns evenly, whatever their size, in the order of their first seats."""
    order = tuple(dict.fromkeys(map(state.side_of, state.players)))
    team = state.teams[left_of(order, state.side_of(state.giver))]
    state = replace(state, givers=(*all_but(state.givers, state.giver), state.giver))
    return replace(state, giver=_longest_waiting(state, team))


def _longest_waiting(state: State, team: Players) -> str:
    """Of those who have yet to give clues, the nearest on the left."""
    new = tuple(p for p in from_seat(state.players, state.giver) if p not in state.givers)
    return next(player for player in new + state.givers if player in team)


def _begin_round(state: State, number: int) -> State:
    for player in state.joining:
        teams = with_player(state.teams, player)
        state = replace(state, players=(*state.players, player), teams=teams)
    state = replace(state, round=number, phase=Phase.READY, pile=state.deck, joining=(), barren=0)
    return state if state.deck else _next_round(state)


def _end_turn(state: State) -> State:
    turn = turns.turn_of(state)
    barren = 0 if turn.wins else state.barren + 1
    return _between_turns(
        _to_next_team(replace(state, pile=state.pile + turn.aside, barren=barren))
    )


def _between_turns(state: State) -> State:
    if state.pile:
        lap = len(state.teams) * max(map(len, state.teams.values()))  # so that everyone has tried
        return replace(state, phase=Phase.RETIRE if state.barren >= lap else Phase.READY)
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
    if move.kind == Kind.TAKE_BACK:
        pile += without([card], turn.withdrawn)
        return _between_turns(replace(state, round=turn.round, pile=pile))
    return _between_turns(replace(state, round=turn.round, pile=without(pile, [card]), barren=0))


def leave(state: State, player: str) -> State:
    teams = _regrouped(state.teams, player)
    if len(teams) < 2:
        return state.ended()
    # A turn cannot go on, or be corrected, once its clue-giver has left the team.
    turn = state.turn
    orphaned = turn is not None and turn.giver not in teams.get(state.side_of(turn.giver), ())
    if orphaned and state.phase is Phase.TURN:
        state = play(state, Move(CommonMove.END_TURN))
    if state.giver == player:  # the turn stays with their team, if that is still in the game
        team = teams.get(state.side_of(player), all_but(state.players, player))
        state = replace(state, giver=_longest_waiting(state, team))
    return replace(
        dealing.unseated(state, player),
        teams=teams,
        scores={team: points for team, points in state.scores.items() if team in teams},
        turn=None if orphaned else state.turn,
    )


def _regrouped(teams: Teams, leaver: str) -> Teams:
    """A lone teammate joins the smallest team, unless that would leave only one.

    Then they keep their team and its points, and get a partner if the other team can spare one.
    """
    team = next(team for team, members in teams.items() if leaver in members)
    mates = all_but(teams[team], leaver)
    others = {name: members for name, members in teams.items() if name != team}
    if len(mates) > 1:
        return {**teams, team: mates}
    if not mates:
        return others
    if len(others) > 1:
        return with_player(others, mates[0])
    ((rival, members),) = others.items()
    return {**teams, team: mates + members[2:3], rival: members[:2] + members[3:]}
