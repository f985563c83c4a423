"""What the host says about a move in Say Anything, before the next cue card."""

from voicehost.core.moves import CommonMove
from voicehost.core.table import Scores, leaders
from voicehost.dialogue.speech import Speech, Tone
from voicehost.dialogue.stage import Mark, MarkedLine
from voicehost.games.say_anything.script import read_back
from voicehost.games.say_anything.state import Bet, Kind, Outcome, Phase
from voicehost.games.say_anything.views import TableView
from voicehost.games.shared import free_answers
from voicehost.games.shared.free_answers import Call
from voicehost.games.shared.seating import (
    FRESH_ROUND,
    ROUNDS_BETWEEN_SCORES,
    scores_so_far,
    seats_latecomers,
)
from voicehost.lang.en.words import listed, number, sentence

MOVE_NAMES: dict[str, str] = {
    **free_answers.MOVE_NAMES,
    Kind.ASK: "the question",
    Kind.ANSWER: "{player}'s answer",
    Kind.CHANGE: "changing {player}'s answer",
    Kind.SAME: "the ruling on a copy",
    Kind.CHOOSE: "{player}'s choice",
    Kind.LOCK: "{player}'s choice",
    Kind.BET: "{player}'s bet",
    Kind.REVEAL: "the reveal",
    Kind.CROWN: "{player}'s win",
    Kind.SHARE: "the shared win",
}


def react(before: TableView, kind: str, after: TableView) -> Speech:
    speech = _of_move(before, kind, after)
    if after.outcome:
        speech += _of_outcome(after.outcome)
    if after.deal != before.deal:
        speech += _of_new_card(before, kind, after)
    return speech


def _of_move(before: TableView, kind: str, after: TableView) -> Speech:
    match kind, before.phase:
        case Kind.SAME, _:
            return (f"{after.answering.called}, that answer was taken. Give another.",)
        case Kind.ASK | Kind.ANSWER | Kind.CHOOSE | Kind.LOCK, _:
            return (Tone.NOTED,)
        case Call.REPLAY, _:
            return read_back(after)
        case Kind.BET, _:
            # Bets are final, so the table hears how each was understood.
            bets = after.outcome.bets if after.outcome else after.bets
            return (_bet(bets[-1]),)
        case CommonMove.SKIP, Phase.QUESTION:
            return ("I'll pick, then.",)
        case CommonMove.SKIP, Phase.CHOOSE | Phase.REVEAL:
            return ("No favorite, so no points this round.",)
    return ()


def _bet(bet: Bet) -> str:
    one, other = map(number, bet.numbers)
    return f"Both on {one}." if one == other else f"{one.capitalize()} and {other}."


def _of_outcome(outcome: Outcome) -> Speech:
    choice = f"It's {number(outcome.number)}, {outcome.favorite.player}'s!"
    return (MarkedLine(choice, Mark.CHOICE), *_gains(outcome.gains))


def _gains(gains: Scores) -> Speech:
    levels = sorted(set(gains.values()), reverse=True)
    shares = (f"{level} for {listed(n for n in gains if gains[n] == level)}" for level in levels)
    return (MarkedLine(sentence(", ".join(shares)), Mark.POINTS),) if gains else ()


def _of_new_card(before: TableView, kind: str, after: TableView) -> Speech:
    """The scores and the round's number come now and then, and the lead whenever it changes."""
    speech: Speech = ()
    is_milestone = before.round % ROUNDS_BETWEEN_SCORES == 0 or after.round == after.rounds
    if after.outcome and is_milestone:
        speech += (MarkedLine(scores_so_far(after.scores), Mark.POINTS),)
    elif after.outcome:
        speech += _lead(before.scores, after.scores)
    elif seats_latecomers(kind, before.players, after.players):
        speech += (FRESH_ROUND,)
    elif before.judge not in after.players:
        speech += ("That round is called off.",)
    elif kind == CommonMove.LEAVE or before.phase is Phase.ANSWER:
        speech += ("Too few answers.",)
    if after.round == before.round or not is_milestone:
        return speech
    is_last = after.round == after.rounds
    return (*speech, "Last round!" if is_last else f"Round {after.round} of {after.rounds}.")


def _lead(before: Scores, after: Scores) -> Speech:
    ahead = leaders(after)
    if len(ahead) > 1 or ahead == leaders(before):
        return ()
    return (MarkedLine(f"{ahead[0]} leads.", Mark.POINTS),)
