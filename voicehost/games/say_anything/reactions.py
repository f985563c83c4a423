"""What the host says about a move in Say Anything, before the next cue card."""

from voicehost.core.moves import CommonMove
from voicehost.core.table import Scores, leaders
from voicehost.dialogue.speech import Speech, Tone, vary
from voicehost.dialogue.stage import Mark, MarkedLine
from voicehost.games.say_anything.script import read_back
from voicehost.games.say_anything.state import Bet, Kind, Outcome, Phase
from voicehost.games.say_anything.views import TableView
from voicehost.games.shared.free_answers import Call, played_back
from voicehost.games.shared.seating import (
    FRESH_ROUND,
    ROUNDS_BETWEEN_SCORES,
    scores_so_far,
    seats_latecomers,
)
from voicehost.lang.en.words import counted, listed, number


def react(before: TableView, kind: str, after: TableView) -> Speech:
    speech = _of_move(before, kind, after)
    if after.outcome:
        speech += _of_outcome(after.outcome)
    if after.deal != before.deal:
        speech += _of_new_card(before, kind, after)
    return speech


def _of_move(before: TableView, kind: str, after: TableView) -> Speech:
    match kind, before.phase:
        case Kind.ANSWER, _:
            return (Tone.NOTED,)
        case Kind.SAME, _:
            return (f"{after.answering.called}, that answer was taken. Give another.",)
        case Kind.CHOOSE | Kind.LOCK, _:
            return (Tone.NOTED, vary("chosen", "Time to bet.", "Bets, please.", "Now the bets."))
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
    favorite = outcome.favorite
    choice = f"{outcome.judge} chose number {number(outcome.number)}, from {favorite.player}:"
    return (
        MarkedLine(choice, Mark.CHOICE),
        *played_back(favorite),
        *_gains(outcome.gains),
    )


def _gains(gains: Scores) -> Speech:
    speech: Speech = ()
    for level in sorted(set(gains.values()), reverse=True):
        points = str(level) if speech else counted(level, "point")
        names = [name for name in gains if gains[name] == level]
        line = f"{points}{' each' * (len(names) > 1)} for {listed(names)}."
        speech += (MarkedLine(line, Mark.POINTS),)
    return speech


def _of_new_card(before: TableView, kind: str, after: TableView) -> Speech:
    speech: Speech = ()
    if after.outcome:
        in_full = before.round % ROUNDS_BETWEEN_SCORES == 0 or after.round == after.rounds
        speech += (scores_so_far(after.scores),) if in_full else _lead(after.scores)
    elif seats_latecomers(kind, before.players, after.players):
        speech += (FRESH_ROUND,)
    elif before.judge not in after.players:
        speech += ("That round is called off.",)
    elif kind == CommonMove.LEAVE or before.phase is Phase.ANSWER:
        speech += ("Too few answers.",)
    if after.round == before.round:
        return speech
    if after.round == after.rounds:
        return (*speech, "Last round!")
    return (*speech, f"Round {after.round} of {after.rounds}.")


def _lead(scores: Scores) -> Speech:
    ahead = leaders(scores)
    if len(ahead) == len(scores):
        return ("All level.",)
    return (f"{listed(ahead)} {'leads' if len(ahead) == 1 else 'lead'} with {scores[ahead[0]]}.",)
