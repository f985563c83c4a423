"""The host: `step(host, event)` gives the next host and its effects, and touches nothing.

A player's input takes one way: `input` resolves it to intents, `dispatch` carries one out, and
`output` presents the result. Only this module calls a stage.
"""

from collections.abc import Iterable

from voicehost.dialogue.intents import Intent
from voicehost.host import dispatch, system_events
from voicehost.host.context import StepContext
from voicehost.host.effects import ORDER, Effect, Resolved, StopSpeech
from voicehost.host.events import (
    Closed,
    Event,
    Interrupted,
    Pressed,
    Recognized,
    Recorded,
    Submitted,
    Ticked,
    Typed,
)
from voicehost.host.input import (
    access,
    barge_in,
    buttons,
    corrections,
    fields,
    grammar,
    hints,
    speech,
    text,
    timing,
)
from voicehost.host.output.present import present
from voicehost.host.state.host import Host


def step(host: Host, event: Event) -> tuple[Host, tuple[Effect, ...]]:
    """The effects come in the order in which they are to be carried out."""
    ctx = StepContext(host, event.now if isinstance(event, Ticked) else host.now)
    if isinstance(event, Ticked):  # time and voices alone change nothing that is asked or shown
        timing.note_voice(ctx, event)
    before = ctx.host
    if before.interruptions.leaving:
        return before, (StopSpeech(),) if isinstance(event, Closed | Interrupted) else ()
    _handle(ctx, event)
    time_jumped = host.config.piped and not host.config.hears and isinstance(event, Ticked)
    if ctx.differs_from(before) or time_jumped:
        dispatch.follow_up(ctx, before)
        present(ctx, before)
        grammar.listen(ctx, before)
    return ctx.host, tuple(sorted(ctx.effects, key=lambda effect: ORDER.index(type(effect))))


def _handle(ctx: StepContext, event: Event) -> None:
    match event:
        case Recognized(recognition):
            intents = speech.resolve(ctx, recognition)
            if taken := _dispatch_first(ctx, barge_in.filtered(ctx, intents, event)):
                barge_in.cut_in(ctx, taken)
                timing.open_repeat_window(ctx, taken.option, recognition)
            else:
                hints.after_speech(ctx, recognition)
        case Recorded():
            _dispatch_first(ctx, speech.resolve_recording(ctx.host, event))
        case Typed() if corrections.is_correction(event.text):
            corrections.take_line(ctx, event)
        case Typed():
            intents = text.resolve(ctx.host, event) or fields.resolve_miss(ctx.host, event)
            if not _dispatch_first(ctx, access.signed(ctx.host, event.player, intents)):
                hints.after_text(ctx, event)
        case Pressed():
            intents = buttons.resolve(ctx.host, event)
            _dispatch_first(ctx, access.signed(ctx.host, event.player, intents))
        case Submitted() if corrections.is_for_a_caption(event):
            corrections.take_field(ctx, event)
        case Submitted():
            before = ctx.host
            intents = access.signed(before, event.player, fields.resolve(before, event))
            fields.acknowledge(ctx, before, event, _dispatch_first(ctx, intents))
        case _:
            system_events.handle(ctx, event)


def _dispatch_first(ctx: StepContext, intents: Iterable[Intent]) -> Intent | None:
    """Dispatches each in turn until one takes effect, and returns that one."""
    for intent in intents:
        took_effect = dispatch.dispatch(ctx, intent)
        ctx.do(Resolved(str(intent.move.kind), intent.option.mode, took_effect))
        if took_effect:
            return intent
    return None
