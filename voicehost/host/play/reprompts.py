"""Silence gets a reminder, then a shorter one. It may cost a go, but never ends a game."""

from voicehost.core.moves import CommonMove, Move
from voicehost.dialogue.prompts import Prompt
from voicehost.host.context import StepContext
from voicehost.host.events import Ticked
from voicehost.host.play import moves
from voicehost.host.play.timer import seconds_left

WAITS = (20.0, 30.0, 20.0)  # seconds before each reminder, and before the skip
LULL_SECONDS = 6.0  # people who are talking are left to it
LONGEST_WAIT = 120.0  # unless the talk, or the television, never stops
MOST_UNATTENDED = 2


def after_silence(ctx: StepContext, tick: Ticked) -> None:
    """Gives the reminder that is due at this tick, if any is."""
    host = ctx.host
    prompt, waited = host.prompt, host.now - host.idle.quiet_since
    if host.playback.busy or tick.answering or host.idle.reminders >= len(WAITS):
        return
    if not prompt.reminder or waited < WAITS[host.idle.reminders]:
        return
    if prompt.timer and seconds_left(host) is not None:
        return
    if (
        host.config.hears
        and host.now - host.input.voice_at < LULL_SECONDS
        and waited < LONGEST_WAIT
    ):
        return
    ctx.idle = ctx.idle.reminded(ctx.now)
    if host.idle.reminders == 0:
        ctx.say(prompt.reminder)
    elif host.idle.reminders == 1:
        ctx.remark(_nudge(prompt, host.config.wake_word))
    elif prompt.impatient and host.idle.unattended < MOST_UNATTENDED:
        skip = next((order for order in prompt.orders if order.kind == CommonMove.SKIP), None)
        _skip(ctx, skip)


def _nudge(prompt: Prompt, wake_word: str) -> str:
    if prompt.player is None:
        return "I'm here when you're ready."
    if prompt.impatient or not prompt.orders:
        return f"{prompt.player}?"
    return f"{prompt.player}? Or say: {wake_word}, skip them."


def _skip(ctx: StepContext, skip: Move | None) -> None:
    if skip and not moves.would_end(ctx.host, skip):
        ctx.idle = ctx.idle.player_skipped()
        ctx.remark(f"I haven't heard from {ctx.host.prompt.player}, so let's move on.")
        moves.make(ctx, skip)
