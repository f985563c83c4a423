"""What the host says about a move in Things You Can Say, before the next cue card."""

from voicehost.core.moves import CommonMove
from voicehost.dialogue.speech import Speech, Tone
from voicehost.dialogue.stage import Mark, MarkedLine
from voicehost.games.shared import free_answers
from voicehost.games.shared.free_answers import Call
from voicehost.games.shared.seating import (
    FRESH_ROUND,
    scores_so_far,
    seats_latecomers,
)
from voicehost.games.things_you_can_say.phrases import offers_speech, responses_speech
from voicehost.games.things_you_can_say.state import Kind, Phase
from voicehost.games.things_you_can_say.views import TableView
from voicehost.lang.en.words import number

ROUNDS_BETWEEN_SCORES = 5

MOVE_NAMES: dict[str, str] = {
    **free_answers.MOVE_NAMES,
    Kind.PLAY: "{player}'s card",
    Kind.INVENT: "{player}'s made-up card",
    Kind.PAIR: "the pairing",
    Kind.KEEP: "keeping the order",
    Kind.SWAP: "the swap",
    Kind.RESPOND: "{player}'s response",
    Kind.CHOOSE: "{player}'s choice",
}


def react(before: TableView, kind: str, after: TableView) -> Speech:
    if after.won:
        return _of_win(after.won.player, after)
    speech = _of_move(before, kind, after)
    if after.deal != before.deal:
        speech += (_why_given_up(before, kind, after),)
    return speech


def _of_move(before: TableView, kind: str, after: TableView) -> Speech:
    match kind, before.phase:
        case Kind.PLAY, _ if after.phase is Phase.INVENT:
            return ("Anything Goes!",)
        case (Kind.PLAY, _) | (Kind.INVENT | CommonMove.SKIP, Phase.INVENT):
            return (Tone.NOTED,)  # the cards are named together, for the dealer to pick from
        case Call.REPLAY, Phase.PAIR:
            return offers_speech(after)
        case Call.REPLAY, Phase.CHOOSE:
            return responses_speech(after)
        case CommonMove.SKIP, Phase.PAIR:
            return ("I'll pick, then.",)
        case Kind.RESPOND, _:
            return (Tone.NOTED,)
        case Kind.TIME_UP, _:
            return (Tone.TIME, f"Time's up, {before.answering.called}.")
    return ()


def _why_given_up(before: TableView, kind: str, after: TableView) -> str:
    if seats_latecomers(kind, before.players, after.players):
        return FRESH_ROUND
    if before.phase is Phase.RESPOND and before.dealer in after.players:
        return "No responses, so the white card goes back."
    if before.phase is Phase.CHOOSE and kind == CommonMove.SKIP:
        return "No winner, so the white card goes back."
    return "That round is called off."


def _of_win(name: str, view: TableView) -> Speech:
    """Each new total is told, so that all the scores are seldom needed."""
    points = view.scores[name]
    wins = f"{name} wins the white card." if view.deal <= 2 else f"{name} takes it!"
    if points > 1:
        wins = f"That's {number(points)} for {name}!"
    speech: Speech = (Tone.RIGHT, MarkedLine(wins, Mark.POINTS))
    if view.phase is Phase.OVER:
        return speech
    if (view.round - 1) % ROUNDS_BETWEEN_SCORES == 0:
        speech += (scores_so_far(view.scores),)
    return (*speech, "One more to win!") if points == view.target - 1 else speech
