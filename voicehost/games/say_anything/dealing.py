"""How questions move in Say Anything.

Each is in exactly one place: the pile, the judge's card or the discards.
"""

from dataclasses import replace

from voicehost.core.cards import Pile, without
from voicehost.core.shuffle import mixed, shuffled
from voicehost.games.say_anything.state import Round, State

QUESTIONS_ON_A_CARD = 5


def draw_card(state: State, judge: str, flops: int = 0) -> State:
    """While any question is unasked, asked ones only make up the number, and are read last."""
    state = _put_back(state, state.round.card)
    pile, discards, seed = state.pile, state.discards, state.seed
    if not pile:
        seed = mixed(seed, "refill")
        pile, discards = shuffled(discards, seed), ()
    fresh = pile[:QUESTIONS_ON_A_CARD]
    repeats = discards[: QUESTIONS_ON_A_CARD - len(fresh)]
    state = replace(
        state,
        round=Round(judge, card=fresh + repeats, repeats=repeats, flops=flops),
        pile=without(pile, fresh),
        discards=without(discards, repeats),
        seed=seed,
        deals=state.deals + 1,
    )
    return _seeing(state, fresh[:1])


def read_on(state: State, browse: str) -> State:
    now = state.round
    cursor = now.cursor.moved(browse, len(now.card))
    state = replace(state, round=replace(now, cursor=cursor))
    return _seeing(state, now.card[cursor.place : cursor.place + 1])


def take_question(state: State, place: int) -> State:
    """The one at this place on the judge's card is asked, and the others go back."""
    now = state.round
    asked = now.card[place]
    state = _put_back(_seeing(state, (asked,)), without(now.card, (asked,)))
    return replace(
        state,
        discards=(*state.discards, asked),
        round=replace(now, card=(), repeats=(), question=asked),
    )


def _put_back(state: State, questions: Pile) -> State:
    """Those that were read out go lowest, so that a short deck does not repeat itself early."""
    unasked = tuple(sorted(without(questions, state.round.repeats), key=lambda q: q in state.seen))
    discards = state.discards + without(questions, unasked)
    return replace(state, pile=state.pile + unasked, discards=discards)


def _seeing(state: State, questions: Pile) -> State:
    return replace(state, seen=state.seen + without(questions, state.seen))
