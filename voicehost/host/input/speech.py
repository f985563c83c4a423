"""Resolves a recognition, or a recorded answer."""

from voicehost.core.moves import Move
from voicehost.dialogue.grammar import Recognition
from voicehost.dialogue.intents import Intent
from voicehost.host.context import StepContext
from voicehost.host.events import Recorded
from voicehost.host.input import timing
from voicehost.host.input.access import spoken_options
from voicehost.host.private import handover
from voicehost.host.state.host import Host

SPOKEN_ANSWER = "(a spoken answer)"


def resolve(ctx: StepContext, recognition: Recognition) -> tuple[Intent, ...]:
    """Empty where the speech does not count: a repeat, too late, or the earpiece's own voice."""
    option = next((o for o in spoken_options(ctx.host) if o.id == recognition.key), None)
    if option is None or (ctx.playback.whispering and handover.overhears(ctx, option)):
        return ()
    intent = timing.filtered(ctx, Intent.choosing(option, recognition.text), recognition)
    return (intent,) if intent else ()


def resolve_recording(host: Host, event: Recorded) -> tuple[Intent, ...]:
    free = host.prompt.free
    if free is None or event.prompt != host.active.id:
        return ()
    move = Move(free.kind, host.prompt.player, clip=event.clip)
    return (Intent(free.option, move, SPOKEN_ANSWER),)
