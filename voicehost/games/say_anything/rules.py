"""The rules of Say Anything, in the order of the rulebook.

Once bets are open the answers keep their numbers, whoever leaves.
"""

from dataclasses import replace

from voicehost.core.cards import Cards
from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.core.shuffle import mixed
from voicehost.core.table import Players, Privacy, Scores, Setup, all_but, leaders, left_of
from voicehost.games.game import Rewound
from voicehost.games.say_anything import dealing
from voicehost.games.say_anything.duplicates import are_the_same
from voicehost.games.say_anything.length import ROUNDS_IN_2013, edition_of, questions_each
from voicehost.games.say_anything.state import Bet, Edition, Kind, Outcome, Phase, Round, State
from voicehost.games.shared.free_answers import Answering, Call, reply_in
from voicehost.games.shared.list_reader import Browse, place_picked
from voicehost.games.shared.seating import must_be, seated

MOST_POINTS_A_ROUND = 3
MOST_FLOPS = 3  # questions with a lone answer, before the next judge takes over


def apply(state: State, move: Move) -> State:
    state = replace(state, outcome=None)
    now = state.round
    match now.phase, move.kind:
        case Phase.OVER, _:
            raise NotAllowed("The game is over.")
        case _, CommonMove.JOIN:
            return _join(state, move.player)
        case _, CommonMove.LEAVE:
            return _leave(state, move.player or "")
        case _, CommonMove.FINISH:
            return _won_by(state, leaders(state.seating.scores))
        case Phase.QUESTION, Browse.NEXT | Browse.BACK | Browse.AGAIN:
            return dealing.read_on(state, move.kind)
        case Phase.QUESTION, Kind.ASK:
            must_be(now.judge, move)
            return _ask(state, place_picked(move, len(now.card)))
        case Phase.QUESTION, CommonMove.SKIP:
            return _ask(state, 0)
        case Phase.ANSWER, Kind.ANSWER:
            return _answer(state, move)
        case Phase.ANSWER, Kind.CHANGE:
            return _collect(state, now.answering.calling(_answerer(state, move)))
        case Phase.ANSWER, Call.VOLUNTEER | Call.WHO_IS_READY:
            return _collect(state, now.answering.volunteered(move.player))
        case Phase.ANSWER, Call.REDO:
            return _collect(state, now.answering.redone())
        case Phase.ANSWER, Call.LATER:
            return _collect(state, now.answering.later())
        case Phase.ANSWER, CommonMove.SKIP:
            return _collect(state, now.answering.skipped())
        case Phase.CHOOSE, Call.REDO if now.answering.can_redo_recording:
            return _collect(state, now.answering.redone())
        case Phase.CHOOSE, Kind.SAME:
            return _rule_same(state, move)
        case Phase.CHOOSE, Kind.CHOOSE if not state.on_fingers:
            return _open_bets(state, _favorite(now, move))
        case Phase.CHOOSE, Kind.LOCK if state.on_fingers:
            must_be(now.judge, move)
            return _open_bets(state, None)
        case Phase.CHOOSE | Phase.BET | Phase.REVEAL, Call.REPLAY:
            return state
        case Phase.BET, Kind.BET:
            return _bet(state, move)
        case Phase.BET, CommonMove.SKIP:
            return _await_bets(state, replace(now, bettors=now.bettors[1:]))
        case Phase.REVEAL, Kind.REVEAL:
            return _score(state, _favorite(now, move))
        case Phase.CHOOSE | Phase.REVEAL, CommonMove.SKIP:
            return _next_round(state)
        case Phase.TIE, Kind.CROWN if move.player and move.player in singers(state):
            return _won_by(state, (move.player,))
        case Phase.TIE, Kind.SHARE | CommonMove.SKIP:
            return _won_by(state, singers(state))
    raise NotAllowed("That can't be done just now.")


# Setup


def start(setup: Setup, cards: Cards) -> State:
    first = setup.first or setup.players[0]
    state = State(
        seating=seated(setup.players),
        edition=edition_of(setup),
        on_fingers=setup.privacy is Privacy.NONE,
        confirms=setup.privacy is Privacy.OWN,
        seed=setup.seed,
        pile=tuple(range(len(cards))),
        laps=questions_each(len(setup.players)),
        opener=first,
        round=Round(first),
        by_voice=setup.by_voice,
    )
    return dealing.draw_card(state, first)


# Asking a question and giving answers


def _ask(state: State, place: int) -> State:
    return _collect(dealing.take_question(state, place), Answering(waiting=_others(state)))


def _others(state: State) -> Players:
    return state.seating.others(state.round.judge)


def _answerer(state: State, move: Move) -> str:
    player = move.player or state.round.answering.called
    if player not in _others(state):
        raise NotAllowed(f"{player} doesn't answer this round.")
    return player


def _answer(state: State, move: Move) -> State:
    answering = state.round.answering
    reply = reply_in(move, _answerer(state, move))
    for earlier in answering.replies:
        if earlier.player != reply.player and are_the_same(earlier, reply):
            raise NotAllowed(f"{earlier.player} got there first. {reply.player}, give another.")
    return _collect(state, answering.answered(reply))


def _collect(state: State, answering: Answering) -> State:
    now = replace(state.round, answering=answering)
    if answering.waiting:
        return replace(state, round=replace(now, phase=Phase.ANSWER))
    # Two who play on after the others have left can only ever have one answer.
    if len(answering.replies) >= min(2, len(_others(state))):
        return replace(state, round=replace(now, phase=Phase.CHOOSE))
    # At a table of three, one silent player would otherwise hold this judge for ever.
    flops = now.flops + len(answering.replies)
    if flops >= MOST_FLOPS:
        return _next_round(state)
    return dealing.draw_card(state, now.judge, flops)


# Choosing a favorite


def _rule_same(state: State, move: Move) -> State:
    must_be(state.round.judge, move)
    answering = state.round.answering
    author = answering.replies[place_picked(move, len(answering.replies))].player
    return _collect(state, answering.without(author).calling(author))


def _favorite(now: Round, move: Move) -> int:
    must_be(now.judge, move)
    return place_picked(move, len(now.answering.replies)) + 1


# Guessing which answer was picked


def _open_bets(state: State, choice: int | None) -> State:
    return _await_bets(state, replace(state.round, choice=choice, bettors=_others(state)))


def _bet(state: State, move: Move) -> State:
    now = state.round
    must_be(now.bettors[0], move)
    tokens = move.numbers * 2 if len(move.numbers) == 1 else move.numbers
    if len(tokens) != 2 or not all(1 <= token <= len(now.answering.replies) for token in tokens):
        raise NotAllowed("Put your two tokens on one answer, or on two.")
    bets = (*now.bets, Bet(now.bettors[0], tuple(sorted(tokens))))
    return _await_bets(state, replace(now, bets=bets, bettors=now.bettors[1:]))


def _await_bets(state: State, now: Round) -> State:
    if now.bettors:
        return replace(state, round=replace(now, phase=Phase.BET))
    state = replace(state, round=replace(now, phase=Phase.REVEAL))
    return state if now.choice is None else _score(state, now.choice)


# Scoring the round


def _score(state: State, choice: int) -> State:
    now = state.round
    favorite = now.answering.replies[choice - 1]
    points = {bet.player: bet.numbers.count(choice) for bet in now.bets}
    points[now.judge] = sum(points.values())
    points[favorite.player] = points.get(favorite.player, 0) + 1
    gains: Scores = {
        name: min(points[name], MOST_POINTS_A_ROUND)
        for name in state.seating.players
        if points.get(name)
    }
    outcome = Outcome(now.judge, choice, favorite, now.bets, gains)
    seating = state.seating.scoring(gains)
    return _next_round(replace(state, seating=seating, outcome=outcome, revealed=state.deals))


def rewind(then: State, now: State) -> Rewound[State]:
    """Once the judge's choice is out the bets stand. A misheard reveal can still be said again."""
    if now.revealed < then.deals or then.round.phase is Phase.TIE:
        return Rewound(then)
    if then.round.phase is Phase.REVEAL:
        return Rewound(replace(then, revealed=now.revealed))
    raise NotAllowed(f"{then.round.judge}'s choice is out, so the bets stand.")


# Preparing for the next round


def _next_round(state: State) -> State:
    judge = left_of(state.seating.everyone, state.round.judge)
    return _begin_round(state, judge, state.number + 1, new_lap=judge == state.opener)


def _begin_round(state: State, judge: str, number: int, new_lap: bool) -> State:
    laps = state.laps - new_lap
    played_out = number > ROUNDS_IN_2013 if state.edition is Edition.LATER else laps == 0
    if played_out:
        return _end(state)
    seating = state.seating.with_latecomers()
    return dealing.draw_card(replace(state, seating=seating, number=number, laps=laps), judge)


# The end of the game


def _end(state: State) -> State:
    scores = state.seating.scores
    tied = leaders(scores)
    if len(tied) in (1, len(scores)) or state.edition is Edition.LATER:
        return _won_by(state, tied)
    last = [name for name in scores if scores[name] == min(scores.values())]
    # Each name draws its own lot, so the one drawn stays the same when somebody else leaves.
    judge = min(last, key=lambda name: mixed(state.seed, name))
    return replace(state, round=Round(judge, Phase.TIE, card=state.round.card))


def singers(state: State) -> Players:
    return leaders(state.seating.scores)


def _won_by(state: State, winners: Players) -> State:
    return replace(state, round=replace(state.round, phase=Phase.OVER), winners=winners)


# Someone joins or leaves


def _needs_fresh_round(state: State) -> bool:
    """Once the bets are open, a round can be finished while anyone is left to bet."""
    phase, seating = state.round.phase, state.seating
    can_finish = phase in (Phase.BET, Phase.REVEAL) and len(seating.players) > 1
    return seating.needs_its_latecomers and not can_finish and phase is not Phase.TIE


def _join(state: State, name: str | None) -> State:
    state = replace(state, seating=state.seating.joined_by(name))
    if _needs_fresh_round(state):
        return _begin_round(state, state.round.judge, state.number, new_lap=False)
    return state


def _leave(before: State, name: str) -> State:
    now, seating = before.round, before.seating.left_by(name)
    state = replace(before, seating=seating)
    if len(seating.everyone) < 2 or not seating.players:
        return _won_by(state, leaders(seating.scores))
    if name in before.seating.joining:
        return state
    if now.phase is Phase.TIE:
        return _end(state)
    neighbor = left_of(before.seating.everyone, name)
    if name == before.opener:
        state = replace(state, opener=neighbor)
    if name == now.judge:
        return _begin_round(state, neighbor, state.number, new_lap=neighbor == before.opener)
    if _needs_fresh_round(state):
        return _begin_round(state, now.judge, state.number, new_lap=False)
    if now.phase in (Phase.ANSWER, Phase.CHOOSE):
        return _collect(state, now.answering.without(name))
    if now.phase in (Phase.BET, Phase.REVEAL):
        bets = tuple(bet for bet in now.bets if bet.player != name)
        return _await_bets(state, replace(now, bets=bets, bettors=all_but(now.bettors, name)))
    return state
