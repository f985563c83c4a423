"""The timer. It runs only while the players have the floor, to an absolute deadline."""

from dataclasses import replace
from math import inf, isfinite

from voicehost.core.match import AnyMatch
from voicehost.dialogue.prompts import Prompt, Timer, TimerKind
from voicehost.dialogue.speech import Tone
from voicehost.host.context import StepContext
from voicehost.host.effects import Chime
from voicehost.host.events import Ticked
from voicehost.host.state.host import Host, RunningTimer

WARNING_SECONDS = 10
RULING_SECONDS = 0.7  # after the end: for the listener to rule on a last-moment guess
SPEECH_SECONDS = 2.0  # after the end: the longest wait for someone who is still speaking
LAG_SECONDS = 0.2  # after the end: the listener may not have noticed a voice yet
SLOW_LULLS = 3  # times as long, for those who type or have asked for more time
_ROUNDING = 1e-6


def seconds_left(host: Host) -> float | None:
    """What the table is shown, and what a save keeps."""
    clock = host.clock
    return round(clock.left_at(host.now), 3) if clock and clock.is_shown else None


def _length(host: Host, match: AnyMatch, timer: Timer, player: str | None) -> float:
    extra = host.preferences.person(player).extra_seconds if player else 0
    match timer.pace:
        case TimerKind.LULL:
            return timer.seconds * (1 if host.config.hears and not extra else SLOW_LULLS)
        case _ if not match.turn_seconds:
            return inf
        case TimerKind.FIXED:
            return timer.seconds
        case TimerKind.TURN | TimerKind.REPLY:
            return match.turn_seconds + extra


def wind(step: StepContext, match: AnyMatch, prompt: Prompt) -> None:
    """Sets the clock for the game's prompt, going on from where a save or an undo left it."""
    host, timer = step.host, prompt.timer
    if timer is None:
        step.set(clock=None)
    elif host.clock is None or host.clock.timer.key != timer.key:
        length = _length(host, match, timer, prompt.player)
        left = length if match.seconds_left is None or not isfinite(length) else match.seconds_left
        step.set(clock=RunningTimer(timer, max(length, left), left, warned=left <= WARNING_SECONDS))
    if match.seconds_left is not None:
        step.set(match=replace(match, seconds_left=None))


def run_or_hold(step: StepContext, interrupted: bool) -> None:
    """After an interruption the start tone sounds again; after the earpiece it does not."""
    host, clock = step.host, step.host.clock
    if clock is None or clock.rang is not None:
        return
    interrupted = interrupted or bool(host.floor.talking)
    if interrupted or host.floor.whispering:
        announced = clock.announced and not interrupted
        clock = replace(clock, left=clock.left_at(host.now), deadline=None, announced=announced)
    elif clock.deadline is None:
        if clock.timer.pace is TimerKind.TURN and not clock.announced:
            step.do(Chime(Tone.GO))
        clock = replace(clock, deadline=host.now + clock.left, announced=True)
    step.set(clock=clock)


def is_up(step: StepContext, tick: Ticked) -> bool:
    """Sounds the tones that are due, and says whether the timer's move is to be made."""
    host, clock = step.host, step.host.clock
    if clock is None or clock.deadline is None:
        return False
    left, pace = clock.deadline - host.now, clock.timer.pace
    if (
        _ROUNDING < left <= WARNING_SECONDS + _ROUNDING
        and pace is TimerKind.TURN
        and not clock.warned
    ):
        step.do(Chime(Tone.TEN_SECONDS))
        step.set(clock=replace(clock, warned=True))
    if left > _ROUNDING:
        return False
    if clock.rang is None:
        step.set(clock=replace(clock, rang=clock.deadline))
        if pace is TimerKind.TURN:
            step.do(Chime(Tone.TIME))
    if not host.config.hears:
        return True
    if pace is TimerKind.REPLY:
        return not tick.answering
    lately = host.now - host.hearsay.voice_at < RULING_SECONDS
    return -left >= (SPEECH_SECONDS if lately else LAG_SECONDS)
