"""The timer. It runs only while the host is silent, to an absolute deadline."""

from dataclasses import replace
from math import inf, isfinite

from voicehost.core.match import AnyMatch
from voicehost.dialogue.prompts import Prompt, Timer, TimerKind
from voicehost.dialogue.speech import Tone
from voicehost.host.context import StepContext
from voicehost.host.effects import Chime
from voicehost.host.events import Ticked
from voicehost.host.state.host import Host
from voicehost.host.state.timer import WARNING_SECONDS, RunningTimer

RULING_SECONDS = 0.7  # after the end: for the recognizer to rule on a last-moment guess
SPEECH_SECONDS = 2.0  # after the end: the longest wait for someone who is still speaking
LAG_SECONDS = 0.2  # after the end: the VAD may not have noticed a voice yet
SLOW_LULLS = 3  # times as long, for those who type or have asked for more time
_ROUNDING = 1e-6


def seconds_left(host: Host) -> float | None:
    """What the table is shown, and what a save keeps. None where no timer is shown."""
    timer = host.timer
    return round(timer.left_at(host.now), 3) if timer and timer.is_shown else None


def _length(host: Host, match: AnyMatch, spec: Timer, player: str | None) -> float:
    extra = host.preferences.person(player).extra_seconds if player else 0
    match spec.kind:
        case TimerKind.LULL:
            return spec.seconds * (1 if host.config.hears and not extra else SLOW_LULLS)
        case _ if not match.turn_seconds:
            return inf
        case TimerKind.FIXED:
            return spec.seconds
        case TimerKind.TURN | TimerKind.REPLY:
            return match.turn_seconds + extra


def wind(ctx: StepContext, match: AnyMatch, prompt: Prompt) -> None:
    """Sets the timer for the game's prompt, going on from where a save or an undo left it."""
    spec = prompt.timer
    if spec is None:
        ctx.timer = None
    elif ctx.timer is None or ctx.timer.spec.key != spec.key:
        length = _length(ctx.host, match, spec, prompt.player)
        left = length if match.seconds_left is None or not isfinite(length) else match.seconds_left
        ctx.timer = RunningTimer.wound(spec, length, left)
    if match.seconds_left is not None:
        ctx.progress = ctx.progress.moved(replace(match, seconds_left=None))


def run_or_hold(ctx: StepContext, interrupted: bool) -> None:
    """After an interruption the start tone sounds again; after the earpiece it does not."""
    timer = ctx.timer
    if timer is None or timer.rang is not None:
        return
    if interrupted or ctx.playback.busy:
        ctx.timer = timer.held(ctx.now, interrupted or bool(ctx.playback.talking))
    elif timer.deadline is None:
        if timer.spec.kind is TimerKind.TURN and not timer.announced:
            ctx.do(Chime(Tone.GO))
        ctx.timer = timer.run(ctx.now)


def is_up(ctx: StepContext, tick: Ticked) -> bool:
    """Sounds the tones that are due, and says whether the timer's move is to be made."""
    timer = ctx.timer
    if timer is None or timer.deadline is None:
        return False
    left, is_turn = timer.deadline - ctx.now, timer.spec.kind is TimerKind.TURN
    if _ROUNDING < left <= WARNING_SECONDS + _ROUNDING and is_turn and not timer.warned:
        ctx.do(Chime(Tone.TEN_SECONDS))
        ctx.timer = timer.warning_given()
    if left > _ROUNDING:
        return False
    if timer.rang is None:
        ctx.timer = timer.expired()
        if is_turn:
            ctx.do(Chime(Tone.TIME))
    if not ctx.host.config.hears:
        return True
    if timer.spec.kind is TimerKind.REPLY:
        return not tick.answering
    lately = ctx.now - ctx.input.voice_at < RULING_SECONDS
    return -left >= (SPEECH_SECONDS if lately else LAG_SECONDS)
