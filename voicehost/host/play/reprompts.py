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


def mind(step: StepContext, tick: Ticked) -> None:
    host, floor = step.host, step.host.floor
    prompt, waited = floor.prompt, host.now - floor.quiet_since
    if floor.talking or floor.whispering or tick.answering or floor.reminders >= len(WAITS):
        return
    if not prompt.reminder or waited < WAITS[floor.reminders]:
        return
    if prompt.timer and seconds_left(host) is not None:
        return
    if (
        host.config.hears
        and host.now - host.hearsay.voice_at < LULL_SECONDS
        and waited < LONGEST_WAIT
    ):
        return
    step.set_floor(reminders=floor.reminders + 1, quiet_since=host.now)
    if floor.reminders == 0:
        step.say(prompt.reminder)
    elif floor.reminders == 1:
        step.remark(_nudge(prompt, host.config.wake_word))
    elif prompt.impatient and floor.unattended < MOST_UNATTENDED:
        skip = next((order for order in prompt.orders if order.kind == CommonMove.SKIP), None)
        _skip(step, skip)


def _nudge(prompt: Prompt, wake_word: str) -> str:
    if prompt.player is None:
        return "I'm here when you're ready."
    if prompt.impatient or not prompt.orders:
        return f"{prompt.player}?"
    return f"{prompt.player}? Or say: {wake_word}, skip them."


def _skip(step: StepContext, skip: Move | None) -> None:
    if skip and not moves.would_end(step.host, skip):
        step.set_floor(unattended=step.host.floor.unattended + 1)
        step.remark(f"I haven't heard from {step.host.floor.prompt.player}, so let's move on.")
        moves.make(step, skip)
