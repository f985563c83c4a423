"""Everyone vs. Everyone, in the order of its rulebook."""

from dataclasses import replace

from voicehost.core.cards import Pile, without
from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.core.table import from_seat, left_of
from voicehost.games.say_my_name.rules import dealing, fairness, lightning, turns
from voicehost.games.say_my_name.state import ROUNDS, Kind, Phase, State


def begin(state: State) -> State:
    return _next_turn(replace(state, to_give=from_seat(state.players, state.giver)))


def play(state: State, move: Move) -> State:
    match state.phase, move.kind:
        case _ if state.lightning:
            return lightning.play(state, state.lightning, move)
        case Phase.READY, Kind.READY:
            waiting = replace(state, to_give=state.to_give[1:])
            return turns.begin(waiting, state.hands[state.giver])
        case Phase.READY, CommonMove.SKIP:
            return _next_turn(replace(state, to_give=state.to_give[1:], turn=None))
        case Phase.TURN, _:
            state, ended = turns.play(state, move)
            return _next_turn(replace(state, pile=())) if ended else state
        case Phase.CREDIT, Kind.CREDIT | Kind.NOBODY | CommonMove.SKIP:
            guesser = (move.player or "") if move.kind == Kind.CREDIT else ""
            card = _uncredited(state)[-1 if move.late else 0]  # late: straight after the last guess
            return _next_turn(turns.credit(state, card, guesser))
        case Phase.READY | Phase.RECAP, Kind.TAKE_BACK | Kind.ALSO_GOT:
            return _next_turn(turns.corrected(state, move)[0])
        case Phase.RECAP, Kind.CONTINUE:
            return lightning.finish(state)
    raise NotAllowed("Not just now.")


def go_on(state: State) -> State:
    """After cards have been taken out of play, which may have left the clue-giver with none."""
    is_stuck = state.phase is Phase.READY or (state.phase is Phase.TURN and not state.pile)
    return _next_turn(state) if is_stuck else state


def _uncredited(state: State) -> Pile:
    return tuple(won.card for won in state.turn.wins if won.guesser is None) if state.turn else ()


def _next_turn(state: State) -> State:
    if _uncredited(state):
        return replace(state, phase=Phase.CREDIT)
    to_give = tuple(player for player in state.to_give if state.hands.get(player))
    if to_give:
        return replace(state, phase=Phase.READY, to_give=to_give, giver=to_give[0])
    if state.round < ROUNDS:
        return _next_turn(_deal_again(state))
    if state.by_voice and state.turn:
        return replace(state, phase=Phase.RECAP)
    return lightning.finish(state)


def _deal_again(state: State) -> State:
    """The same cards in the next category, or fresh names where there is no other category."""
    players = state.players + state.joining
    count = state.keep * len(players)
    if state.own_cards:
        deck = dealing.own_pile(count)
    elif state.categories[state.round] == state.category:
        deck = (state.box + state.discards + state.deck)[:count]
    else:
        deck = (state.deck + state.discards + state.box)[:count]
    state = state.shuffling(deck)
    each = max(1, len(deck) // len(players))
    unknown = fairness.unknown_in(state.unknown, state.round + 1)
    spares = without(state.box + state.discards, deck) if unknown and not state.own_cards else ()
    hands = fairness.share_out(state.pile + spares, each, players, {}, unknown)
    if spares:
        deck = tuple(card for hand in hands.values() for card in hand)
    return replace(
        state,
        players=players,
        joining=(),
        scores={player: state.scores.get(player, 0) for player in players},
        round=state.round + 1,
        hands=hands,
        deck=deck,
        pile=(),
        box=without(state.box, deck),
        discards=without(state.discards + state.deck, deck),
        to_give=from_seat(players, left_of(players, state.giver)),
    )


def leave(state: State, player: str) -> State:
    turn = state.turn
    if turn:  # their points leave with them, so a correction must not ask for them back
        wins = (replace(won, guesser="") if won.guesser == player else won for won in turn.wins)
        turn = replace(turn, wins=tuple(wins), giver="" if turn.giver == player else turn.giver)
    ends_turn = state.phase is Phase.TURN and state.giver == player
    state = replace(
        dealing.unseated(state, player),
        scores={other: points for other, points in state.scores.items() if other != player},
        giver=_stand_in(state) if state.giver == player else state.giver,
        turn=turn,
        pile=() if ends_turn else state.pile,
    )
    goes_on = state.lightning or (state.phase in (Phase.DRAFT, Phase.TURN) and not ends_turn)
    return state if goes_on else _next_turn(state)


def _stand_in(state: State) -> str:
    """For a `giver` who leaves, so that whoever sat on their left is still the next to start."""
    if state.phase is Phase.DRAFT:
        return left_of(state.players, state.giver)
    return from_seat(state.players, state.giver)[-1]
