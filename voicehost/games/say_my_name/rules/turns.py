"""The thirty seconds: what each call does to the live card, in both ways of playing."""

from dataclasses import replace

from voicehost.core.cards import Pile, without
from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.core.table import Players, all_but
from voicehost.games.say_my_name.rules import fairness
from voicehost.games.say_my_name.state import Kind, Phase, State, Turn, Win

STOPS = (Kind.TIME, CommonMove.END_TURN, CommonMove.SKIP)  # end a turn, whatever cards are left


def is_strict(state: State) -> bool:
    """Rounds 2 and 3 in teams: one guess a card, and a foul costs the card and not the turn."""
    return bool(state.teams) and state.round > 1


def may_pass(state: State) -> bool:
    return is_strict(state) or not state.teams


def guessers(state: State, giver: str) -> Players:
    """The clue-giver's teammates; or everyone, for a clue-giver who has none."""
    side = state.teams.get(state.side_of(giver), ())
    return all_but(side if len(side) > 1 else state.players, giver)


def begin(state: State, pile: Pile) -> State:
    turn = Turn(state.giver, state.round)
    state = replace(state, phase=Phase.TURN, turn=turn, turns=state.turns + 1).shuffling(pile)
    state = fairness.arranged(state)
    return state.showing(state.pile[:1])


def play(state: State, move: Move) -> tuple[State, bool]:
    """The state after a move in a turn, and whether that ends the turn."""
    turn = turn_of(state)
    if move.kind in STOPS:
        return _set_aside(state, turn), True
    if move.late and turn.previous is not None:
        after = _look_back(state, turn.previous, move)
    else:
        after = _call(state, turn, move)
    if move.kind == Kind.FOUL and not is_strict(state):
        return after, True
    if after.pile[:1] != state.pile[:1]:
        after = fairness.exchanged(after)
    return after.showing(after.pile[:1]), not after.pile


def _call(state: State, turn: Turn, move: Move) -> State:
    live, set_aside = state.pile[0], _set_aside(state, turn)
    match move.kind:
        case Kind.GUESS if move.player and move.player not in guessers(state, turn.giver):
            return state
        case Kind.GUESS if move.numbers != (live,):
            return set_aside if is_strict(state) else state
        case Kind.GUESS | Kind.SCORE:
            return win(set_aside, live, move.player)
        case Kind.PASS if not may_pass(state):
            raise NotAllowed("No passing in round one.")
        case Kind.WRONG if not is_strict(state):
            return state
        case Kind.PASS | Kind.WRONG | Kind.FOUL:
            return set_aside
        case Kind.CREDIT if turn.wins and turn.wins[-1].guesser is None:
            known = move.player in guessers(state, turn.giver)
            return credit(state, turn.wins[-1].card, move.player or "") if known else state
        case Kind.CREDIT:
            return state
        case CommonMove.THROW_OUT:
            return _throw_out(state, turn, live)
    raise NotAllowed("Not in the middle of a turn.")


def _set_aside(state: State, turn: Turn) -> State:
    """Every card leaves the pile this way. `win` then takes a guessed one from those aside."""
    live = state.pile[0]
    turn = replace(turn, aside=(*turn.aside, live), previous=live, shown=turn.shown + 1)
    return replace(state, pile=state.pile[1:], turn=turn)


def _look_back(state: State, card: int, move: Move) -> State:
    """A call that came just after a change of card is about `card`, the one before."""
    is_aside = card in turn_of(state).aside
    is_right = move.kind == Kind.SCORE or (move.kind == Kind.GUESS and move.numbers == (card,))
    if is_aside and is_right:
        return win(state, card, move.player)
    if not is_aside and move.kind in (Kind.FOUL, Kind.WRONG):
        return take_back(state, card)
    return state


def _throw_out(state: State, turn: Turn, card: int) -> State:
    """Replaced in round 1, when nobody has learned it yet; later it is only removed."""
    spares = () if state.round > 1 or state.own_cards else (state.box + state.discards)[:1]
    return replace(
        state,
        pile=spares + state.pile[1:],
        turn=replace(turn, previous=None, shown=turn.shown + 1),
        deck=without(state.deck, [card]) + spares,
        hands={player: without(hand, [card]) for player, hand in state.hands.items()},
        gone=(*state.gone, card),
        box=without(state.box, spares),
        discards=without(state.discards, spares),
    )


def turn_of(state: State) -> Turn:
    if state.turn is None:
        raise NotAllowed("There is no turn to correct.")
    return state.turn


def win(state: State, card: int, guesser: str | None) -> State:
    """A card that was shown in this turn is won."""
    turn = turn_of(state)
    if card not in turn.unwon:
        raise NotAllowed("That card was not played in this turn.")
    won = Win(card, "" if state.teams else None)
    turn = replace(turn, wins=(*turn.wins, won), aside=without(turn.aside, [card]))
    state = replace(state, turn=turn).scoring(turn.giver, 1)
    return credit(state, card, guesser) if guesser and not state.teams else state


def credit(state: State, card: int, guesser: str) -> State:
    turn = turn_of(state)
    if guesser and guesser not in guessers(state, turn.giver):
        raise NotAllowed(f"It can't have been {guesser}.")
    wins = tuple(Win(card, guesser) if won.card == card else won for won in turn.wins)
    return replace(state, turn=replace(turn, wins=wins)).scoring(guesser, 1)


def take_back(state: State, card: int) -> State:
    turn = turn_of(state)
    won = next((won for won in turn.wins if won.card == card), None)
    if won is None:
        raise NotAllowed("That card was not won in this turn.")
    wins = tuple(other for other in turn.wins if other != won)
    aside = turn.aside + without([card], turn.withdrawn)
    state = replace(state, turn=replace(turn, wins=wins, aside=aside))
    return state.scoring(turn.giver, -1).scoring(won.guesser or "", -1)


def corrected(state: State, move: Move) -> tuple[State, int]:
    """The state after a correction of the recap, and the card concerned.

    With the table's own cards nobody names one, so any will do.
    """
    turn = turn_of(state)
    if move.kind == Kind.TAKE_BACK:
        cards = move.numbers or tuple(won.card for won in turn.wins)
    else:
        cards = move.numbers or turn.aside
    if not cards:
        raise NotAllowed("There is no such card in that turn.")
    card = cards[-1]
    return take_back(state, card) if move.kind == Kind.TAKE_BACK else win(state, card, None), card
