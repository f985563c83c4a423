"""The rules of Things You Can Say, in the order of the rulebook.

A round that cannot be finished is given up: its white card goes under the pile, and the deal
moves left. A red card being invented is always the last one played.
"""

from dataclasses import replace

from voicehost.core.cards import Cards
from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.core.shuffle import mixed
from voicehost.core.table import Privacy, Setup, all_but, from_seat, leaders, left_of
from voicehost.games.shared.free_answers import Answering, Call, Reply, reply_in
from voicehost.games.shared.list_reader import Browse, Cursor, place_picked
from voicehost.games.shared.seating import must_be, seated
from voicehost.games.things_you_can_say import dealing
from voicehost.games.things_you_can_say.schema import WILD
from voicehost.games.things_you_can_say.state import Kind, Phase, Played, Reds, Round, State, census

WHITES_TO_WIN = 5
UNINVENTED = "anything at all"


def apply(state: State, move: Move) -> State:
    state = replace(state, won=None)
    now = state.round
    match now.phase, move.kind:
        case Phase.OVER, _:
            raise NotAllowed("The game is over.")
        case _, CommonMove.JOIN:
            return _join(state, move.player)
        case _, CommonMove.LEAVE:
            return _leave(state, move.player or "")
        case _, CommonMove.FINISH:
            return _end(state)
        case Phase.PLAY, Browse.NEXT | Browse.BACK | Browse.AGAIN if state.privacy is Privacy.NONE:
            cursor = now.cursor.moved(move.kind, len(state.reds.hands[now.to_play[0]]))
            return replace(state, round=replace(now, cursor=cursor))
        case Phase.PLAY, Kind.PLAY:
            return _play(state, move)
        case Phase.PLAY, CommonMove.SKIP if not now.played:
            return _next_round(state)
        case Phase.PLAY, CommonMove.SKIP:
            return _await_cards(state, replace(now, to_play=now.to_play[1:], cursor=Cursor()))
        case Phase.INVENT, Kind.INVENT:
            must_be(now.played[-1].player, move)
            return _invent(state, reply_in(move, now.played[-1].player))
        case Phase.INVENT, CommonMove.SKIP:
            card = now.played[-1]
            return _invent(state, card.invention or Reply(card.player, UNINVENTED))
        case Phase.INVENT, Call.REDO:
            return _ask_invention(state, now)
        case Phase.PLAY | Phase.PAIR, Call.REDO if now.can_redo_invention:
            return _ask_invention(state, now)
        case Phase.PAIR, Kind.PAIR:
            must_be(now.dealer, move)
            return _pair(state, place_picked(move, len(now.played) - 1))
        case Phase.PAIR, CommonMove.SKIP:
            return _pair(state, 0)
        case Phase.PAIR | Phase.CHOOSE, Call.REPLAY:
            return state
        case Phase.SWAP, Kind.KEEP | Kind.SWAP | CommonMove.SKIP:
            must_be(now.dealer, move)
            return _settle_phrase(state, swapped=move.kind == Kind.SWAP)
        case Phase.RESPOND, Kind.RESPOND:
            return _respond(state, move)
        case Phase.RESPOND, Kind.TIME_UP | CommonMove.SKIP:
            return _collect(state, now.answering.skipped())
        case Phase.RESPOND, Call.LATER if now.answering.called not in now.answering.put_off:
            return _collect(state, now.answering.later())
        case Phase.RESPOND, Call.VOLUNTEER | Call.WHO_IS_READY:
            return _collect(state, now.answering.volunteered(move.player))
        case Phase.RESPOND, Call.REDO:
            return _collect(state, now.answering.redone())
        case Phase.CHOOSE, Call.REDO if now.answering.can_redo_recording:
            return _collect(state, now.answering.redone())
        case Phase.CHOOSE, Kind.CHOOSE:
            must_be(now.dealer, move)
            responses = now.answering.replies
            return _award(state, responses[place_picked(move, len(responses))])
        case Phase.CHOOSE, CommonMove.SKIP:
            return _next_round(state)
    raise NotAllowed("That can't be done just now.")


# Setup


def target_of(setup: Setup) -> int:
    asked = setup.choices.get("points", "")
    return int(asked) if asked.isdecimal() and int(asked) > 0 else WHITES_TO_WIN


def start(setup: Setup, cards: Cards) -> State:
    dealer = setup.first or setup.players[0]
    state = State(
        seating=seated(setup.players),
        privacy=setup.privacy,
        target=target_of(setup),
        wilds=tuple(i for i, card in enumerate(cards) if card["card"].lower() == WILD.lower()),
        reds=Reds(pile=tuple(range(len(cards))), seed=setup.seed),
        whites=(),
        seed=setup.seed,
        round=Round(dealer),
        by_voice=setup.by_voice,
    )
    return _begin_round(state, dealer)


def _begin_round(state: State, dealer: str) -> State:
    seating = state.seating.with_latecomers()
    order = from_seat(seating.players, dealer)
    reds = dealing.discarding(state.reds, tuple(played.card for played in state.round.played))
    seed = mixed(state.seed)
    # The last round's white card, unless it was won, goes under the pile.
    whites = state.whites[1:] + (() if state.won else state.whites[:1])
    return replace(
        state,
        seating=seating,
        reds=dealing.topped_up(reds, order),
        whites=whites or dealing.white_set(seed),
        seed=seed,
        deals=state.deals + 1,
        round=Round(dealer, to_play=order),
    )


# The dealer plays a red card, and then everyone else


def _play(state: State, move: Move) -> State:
    now = state.round
    player = now.to_play[0]
    must_be(player, move)
    hand = state.reds.hands[player]
    card = hand[place_picked(move, len(hand))]
    state = replace(state, reds=dealing.taken_from(state.reds, player, card))
    played = (*now.played, Played(player, card))
    now = replace(now, played=played, to_play=now.to_play[1:], cursor=Cursor())
    return _ask_invention(state, now) if card in state.wilds else _await_cards(state, now)


def _await_cards(state: State, now: Round) -> State:
    if now.to_play:
        return replace(state, round=replace(now, phase=Phase.PLAY))
    if len(now.played) < 2:
        return _next_round(replace(state, round=now))
    return replace(state, round=replace(now, phase=Phase.PAIR))


# Anything Goes


def _ask_invention(state: State, now: Round) -> State:
    return replace(
        state, round=replace(now, phase=Phase.INVENT, takes=now.takes + 1, cursor=Cursor())
    )


def _invent(state: State, invention: Reply) -> State:
    *earlier, card = state.round.played
    played = (*earlier, replace(card, invention=invention))
    return _await_cards(state, replace(state.round, played=played))


# The dealer pairs two cards, and may swap them


def _pair(state: State, place: int) -> State:
    own, *offers = state.round.played
    return replace(state, round=replace(state.round, phase=Phase.SWAP, phrase=(own, offers[place])))


def _settle_phrase(state: State, swapped: bool) -> State:
    now = state.round
    state = replace(state, round=replace(now, phrase=now.phrase[::-1] if swapped else now.phrase))
    return _collect(state, Answering(waiting=state.seating.others(now.dealer)))


# Everyone else responds


def _respond(state: State, move: Move) -> State:
    answering = state.round.answering
    player = move.player or answering.called
    if player not in answering.waiting:
        raise NotAllowed(f"It's {answering.called}'s turn.")
    return _collect(state, answering.answered(reply_in(move, player)))


def _collect(state: State, answering: Answering) -> State:
    if not answering.waiting and not answering.replies:
        return _next_round(state)
    seats = state.seating.others(state.round.dealer)
    replies = sorted(answering.replies, key=lambda reply: seats.index(reply.player))
    phase = Phase.RESPOND if answering.waiting else Phase.CHOOSE
    answering = replace(answering, replies=tuple(replies))
    return replace(state, round=replace(state.round, phase=phase, answering=answering))


# The funniest response keeps the white card, and the deal moves left


def _award(state: State, response: Reply) -> State:
    state = replace(state, seating=state.seating.scoring({response.player: 1}), won=response)
    if state.seating.scores[response.player] >= state.target:
        return _end(state)
    return _next_round(state)


def _next_round(state: State) -> State:
    dealer = left_of(state.seating.everyone, state.round.dealer)
    return _begin_round(replace(state, number=state.number + 1), dealer)


def _end(state: State) -> State:
    over = replace(state.round, phase=Phase.OVER)
    return replace(state, round=over, winners=leaders(state.seating.scores))


# Someone joins or leaves


def _join(state: State, name: str | None) -> State:
    seating = state.seating.joined_by(name)
    if len(seating.everyone) > len(census(state)):
        raise NotAllowed("This deck has too few cards for another player.")
    state = replace(state, seating=seating)
    return _begin_round(state, state.round.dealer) if seating.needs_its_latecomers else state


def _leave(before: State, name: str) -> State:
    now, seating = before.round, before.seating.left_by(name)
    state = replace(before, seating=seating, reds=dealing.handed_in(before.reds, name))
    if len(seating.everyone) < 2 or not seating.players:
        return _end(state)
    if name in before.seating.joining:
        return state
    if name == now.dealer:
        return _begin_round(state, left_of(before.seating.everyone, name))
    if seating.needs_its_latecomers:
        return _begin_round(state, now.dealer)
    if now.phase in (Phase.RESPOND, Phase.CHOOSE):
        return _collect(state, now.answering.without(name))
    return state if now.phase is Phase.SWAP else _withdraw(state, name)


def _withdraw(state: State, name: str) -> State:
    """A leaver's card comes off the table, as long as it has not been paired."""
    before = state.round
    theirs = tuple(played.card for played in before.played if played.player == name)
    state = replace(state, reds=dealing.discarding(state.reds, theirs))
    now = replace(
        before,
        played=tuple(played for played in before.played if played.player != name),
        to_play=all_but(before.to_play, name),
        cursor=Cursor() if name in before.to_play[:1] else before.cursor,
    )
    if before.phase is Phase.INVENT and before.played[-1].player != name:
        return replace(state, round=now)
    return _await_cards(state, now)
