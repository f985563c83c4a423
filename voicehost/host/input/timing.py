"""The repeat and lateness filters. Speech comes late, twice over, and from anyone."""

from math import inf

from voicehost.dialogue.grammar import MatchMode, Recognition
from voicehost.dialogue.intents import Intent
from voicehost.dialogue.prompts import Option
from voicehost.host.context import StepContext
from voicehost.host.events import Ticked
from voicehost.host.state.input import REMEMBERED_SECONDS

LOOK_BACK_SECONDS = 2.0  # after a change of card, "foul", "wrong" and "score it" mean the last one
NAME_SECONDS = 2.5  # after a guess, a player's name is the guesser's
READING_SECONDS = 0.6  # nobody gives a clue sooner than this after getting the card
ONSET_SECONDS = 0.4  # how far the recognizer's idea of a word's start may be from the true one
REPEAT_SECONDS = {MatchMode.RIVAL: REMEMBERED_SECONDS, MatchMode.NAME: 0.8, MatchMode.CALL: 1.0}


def note_voice(ctx: StepContext, tick: Ticked) -> None:
    may_be_first = not ctx.playback.whispering and tick.now > ctx.active.asked_at + READING_SECONDS
    ctx.input = ctx.input.voice_changed(tick.voice, tick.now, may_be_first)


def open_repeat_window(ctx: StepContext, option: Option, recognition: Recognition) -> None:
    ctx.input = ctx.input.accepted(option.id, recognition)


def filtered(ctx: StepContext, intent: Intent, recognition: Recognition) -> Intent | None:
    """The intent as it is to be dispatched, or None where the speech does not count."""
    option, mode, began = intent.option, intent.option.mode, recognition.began
    if mode is MatchMode.COMMAND:
        return intent
    if option.names_guesser:
        if ctx.input.guessed_at is not None and began < ctx.input.guessed_at + NAME_SECONDS:
            return intent.timed(late=mode is MatchMode.ANSWER)
        if mode is MatchMode.NAME:
            return None
    if began < ctx.input.lately.get(option.id, -inf) + REPEAT_SECONDS.get(mode, 0):
        open_repeat_window(ctx, option, recognition)  # a third time is a repeat of the second
        return None
    is_guess = mode in (MatchMode.NAME, MatchMode.RIVAL) and not option.listed
    if is_guess and ctx.timer and ctx.timer.rang is not None and began > ctx.timer.rang:
        return None
    if mode is MatchMode.RIVAL and _is_the_clue(ctx, option, began):
        return None
    asked_at = ctx.active.asked_at
    if began < asked_at and not (option.looks_back or (is_guess and ctx.active.prompt.timer)):
        return None
    if mode is MatchMode.NAME:
        ctx.input = ctx.input.guessed(recognition.ended)
    return intent.timed(late=began < asked_at + LOOK_BACK_SECONDS * option.looks_back)


def _is_the_clue(ctx: StepContext, option: Option, began: float) -> bool:
    if not ctx.active.prompt.clue_first or began < ctx.active.asked_at:
        return False
    first_word_at = ctx.input.first_word_at
    if ctx.input.clue is None and (first_word_at is None or began <= first_word_at + ONSET_SECONDS):
        ctx.input = ctx.input.clue_given(option.id)
    return ctx.input.clue == option.id
