"""Resolves a line from one of a phone's text fields, and tells that phone what became of it.

Which field it was says what the line is for, so a command never overwrites an answer, and an
answer that sounds like a command is asked about.
"""

from voicehost.core.moves import Move
from voicehost.dialogue import text_match
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.intents import Intent
from voicehost.dialogue.prompts import Option
from voicehost.host.context import StepContext
from voicehost.host.controls import asks_the_table, field_of, options_of
from voicehost.host.events import LONGEST_LINE, Submitted, Typed
from voicehost.host.input import text
from voicehost.host.input.access import private_sender
from voicehost.host.input.utterances import is_for_the_host
from voicehost.host.state.host import Host
from voicehost.host.views import FieldKind, Outcome, Receipt

_MOVED_ON = "The game has moved on."
_NEW_CARD = "The card had changed, so it cost nothing."
_NOT_UNDERSTOOD = "The host does not know that one. Try a button."


def resolve(host: Host, event: Submitted) -> tuple[Intent, ...]:
    """What the line may mean, likeliest first."""
    if _is_command(host, event):
        return _as_command(host, event)
    if event.field is not field_of(host, event.player) or _is_ambiguous(host, event):
        return ()
    free = host.prompt.free
    if free is None:
        return _as_guess(host, event)
    if asks_the_table(host.prompt):  # it may be a reply such as "that's everyone"
        return text.resolve(host, Typed(event.text))
    words = None if private_sender(host, event.player) else event.text
    return (Intent(free.option, Move(free.kind, event.player, text=event.text), words),)


def resolve_miss(host: Host, event: Typed) -> tuple[Intent, ...]:
    """For a line that means nothing else: from a guesser's private channel it is a guess."""
    is_a_guess = private_sender(host, event.player) in host.prompt.guessers
    if not (is_a_guess and event.text.strip() and len(event.text) <= LONGEST_LINE):
        return ()
    line = Submitted(event.text, event.player, FieldKind.GUESS)
    return () if _is_command(host, line) or _is_ambiguous(host, line) else _miss(host)


def acknowledge(ctx: StepContext, before: Host, event: Submitted, taken: Intent | None) -> None:
    """`taken` is the intent that was dispatched, if any was."""
    outcome, why = _outcome(ctx, before, event, taken)
    if outcome is Outcome.WRONG and ctx.host.match is before.match:
        ctx.input = ctx.input.guess_missed()
    ctx.input = ctx.input.without_typist(event.player)
    ctx.delivery = ctx.delivery.acknowledged(Receipt(event.ticket, outcome, why))


def _outcome(
    ctx: StepContext, before: Host, event: Submitted, taken: Intent | None
) -> tuple[Outcome, str]:
    if taken and taken.option.refusal:
        return Outcome.REFUSED, taken.option.refusal
    if _is_command(before, event):
        return (Outcome.TAKEN, "") if taken else (Outcome.REFUSED, _NOT_UNDERSTOOD)
    if event.field is not field_of(before, event.player):
        return Outcome.REFUSED, _MOVED_ON
    if taken is None and _is_ambiguous(before, event):
        return Outcome.UNSURE, ""
    if event.field is FieldKind.GUESS:
        if taken and _is_right(taken.option):
            return Outcome.RIGHT, ""
        return Outcome.WRONG, _NEW_CARD if _is_for_an_earlier_card(before, event) else ""
    refusal = ctx.last_remark if ctx.progress == before.progress else ""
    was_reply = taken is not None and not taken.move.text
    if taken and (was_reply or not refusal):
        return Outcome.TAKEN, ""
    return Outcome.REFUSED, refusal or _MOVED_ON


def _is_command(host: Host, event: Submitted) -> bool:
    if event.field is FieldKind.COMMAND:
        return True
    return is_for_the_host(host, event.text) and not _wins_the_card(host, event)


def _is_guess(option: Option) -> bool:
    is_a_name = option.mode in (MatchMode.NAME, MatchMode.RIVAL) and not option.names_guesser
    return is_a_name and not option.listed


def _is_right(option: Option) -> bool:
    return _is_guess(option) and option.mode is MatchMode.NAME


def _guesses(host: Host, event: Submitted) -> tuple[Intent, ...]:
    meanings = text.resolve(host, Typed(event.text, event.player))
    return tuple(intent for intent in meanings if _is_guess(intent.option))


def _wins_the_card(host: Host, event: Submitted) -> bool:
    return any(_is_right(intent.option) for intent in _guesses(host, event))


def _is_ambiguous(host: Host, event: Submitted) -> bool:
    """Whether the line is also a command, or one of this seat's calls such as "skip"."""
    if event.confirmed or asks_the_table(host.prompt) or _wins_the_card(host, event):
        return False
    options = options_of(host, event.player)
    woken = f"{host.config.wake_word} {event.text}"
    return any(text_match.whole(line, options, strict=True) for line in (event.text, woken))


def _is_for_an_earlier_card(host: Host, event: Submitted) -> bool:
    return host.prompt.miss is not None and event.prompt_id not in (None, host.active.id)


def _as_guess(host: Host, event: Submitted) -> tuple[Intent, ...]:
    guesses = _guesses(host, event)
    if _is_for_an_earlier_card(host, event):
        return tuple(intent for intent in guesses if _is_right(intent.option))
    return guesses or _miss(host)


def _miss(host: Host) -> tuple[Intent, ...]:
    miss = host.prompt.miss
    return tuple(Intent.choosing(o, None) for o in host.prompt.options if o.move == miss)


def _as_command(host: Host, event: Submitted) -> tuple[Intent, ...]:
    """The wake word may be left out. Answers and guesses belong in their own field."""
    free = host.prompt.free
    lines = (event.text, f"{host.config.wake_word} {event.text}")
    return tuple(
        intent
        for line in lines
        for intent in text.resolve(host, Typed(line, event.player))
        if not (free and intent.option == free.option) and not _is_guess(intent.option)
    )
