"""What the host says about a move in Things You Can Say, before the next cue card."""

from voicehost.core.moves import CommonMove
from voicehost.dialogue.speech import Speech, Tone, vary
from voicehost.games.shared.free_answers import Call
from voicehost.games.shared.seating import (
    FRESH_ROUND,
    ROUNDS_BETWEEN_SCORES,
    scores_so_far,
    seats_latecomers,
)
from voicehost.games.things_you_can_say.phrases import card_speech, offers_speech, responses_speech
from voicehost.games.things_you_can_say.state import Kind, Phase
from voicehost.games.things_you_can_say.views import TableView
from voicehost.lang.en.words import number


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
            return _of_card(after)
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


def _of_card(view: TableView) -> Speech:
    if view.phase is Phase.PAIR or len(view.played) < 2:
        return (Tone.NOTED,)  # the next cue card names it
    return card_speech(view.played[-1])


def _why_given_up(before: TableView, kind: str, after: TableView) -> str:
    if seats_latecomers(kind, before.players, after.players):
        return FRESH_ROUND
    if before.phase is Phase.RESPOND and before.dealer in after.players:
        return "No responses, so the white card goes back."
    if before.phase is Phase.CHOOSE and kind == CommonMove.SKIP:
        return "No winner, so the white card goes back."
    return "That round is called off."


def _of_win(name: str, view: TableView) -> Speech:
    points = view.scores[name]
    speech: Speech = (
        Tone.RIGHT,
        vary(
            "white card", f"{name} wins the white card.", f"{name} takes it.", f"Point to {name}."
        ),
    )
    if view.phase is Phase.OVER:
        return speech
    if (view.round - 1) % ROUNDS_BETWEEN_SCORES == 0:
        speech += (scores_so_far(view.scores),)
    elif points > 1:
        speech += (f"That makes {number(points)}.",)
    return (*speech, f"{name} needs just one more!") if points == view.target - 1 else speech
