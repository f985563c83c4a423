"""Everyone vs. Everyone, in the order of its rulebook."""

from dataclasses import replace

from voicehost.core.cards import Cards
from voicehost.core.moves import Move, NotAllowed, Order
from voicehost.core.table import Setup, from_seat, left_of, without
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
        case _ if state.lightning:
            return lightning.play(state, state.lightning, move)
        case Phase.DRAFT, Do.KEEP | Do.DROP | Order.SKIP:
            return _after_draft(dealing.draft(state, move))
        case Phase.READY, Do.READY:
            waiting = replace(state, to_give=state.to_give[1:])
            return turns.begin(waiting, state.hands[state.giver])
        case Phase.READY, Order.SKIP:
            return _next_turn(replace(state, to_give=state.to_give[1:], turn=None))
        case Phase.TURN, _:
            state, ended = turns.play(state, turns.turn_of(state), move)
            return _next_turn(replace(state, pile=())) if ended else state
        case Phase.CREDIT, Do.CREDIT | Do.NOBODY | Order.SKIP:
            guesser = (move.player or "") if move.kind == Do.CREDIT else ""
            card = _uncredited(state)[-1 if move.late else 0]  # late: straight after the last guess
            return _next_turn(turns.credit(state, card, guesser))
        case Phase.READY | Phase.RECAP, Do.TAKE_BACK | Do.ALSO_GOT:
            return _next_turn(turns.corrected(state, move)[0])
        case Phase.RECAP, Do.CONTINUE:
            return lightning.finish(state)
    raise NotAllowed("Not just now.")


def _uncredited(state: State) -> tuple[int, ...]:
    return tuple(won.card for won in state.turn.wins if won.guesser is None) if state.turn else ()


def _after_draft(state: State) -> State:
    if state.dropped:
        return state
    deck = tuple(card for hand in state.hands.values() for card in hand)
    return _next_turn(replace(state, deck=deck, to_give=from_seat(state.players, state.giver)))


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
    hands = {p: state.pile[seat :: len(players)][:each] for seat, p in enumerate(players)}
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


def _leave(state: State, player: str) -> State:
    if player in state.joining:
        return replace(state, joining=tuple(p for p in state.joining if p != player))
    if len(state.players) <= 2:
        return lightning.over(state)
    turn = state.turn
    if turn:  # their point leaves with them, so a correction must not ask for it back
        wins = (replace(won, guesser="") if won.guesser == player else won for won in turn.wins)
        turn = replace(turn, wins=tuple(wins))
    gave_this_turn = state.phase is Phase.TURN and state.giver == player
    right = state.players[state.players.index(player) - 1]
    heir = left_of(state.players, player) if state.phase is Phase.DRAFT else right
    state = replace(
        dealing.hand_returned(state, player),
        players=tuple(p for p in state.players if p != player),
        scores={p: points for p, points in state.scores.items() if p != player},
        giver=heir if state.giver == player else state.giver,
        turn=turn and replace(turn, giver="" if turn.giver == player else turn.giver),
        pile=() if gave_this_turn else state.pile,
    )
    if state.phase is Phase.DRAFT:
        return _after_draft(state)
    if state.lightning or (state.phase is Phase.TURN and not gave_this_turn):
        return state
    return _next_turn(state)
