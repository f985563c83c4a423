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
REPLY_AFTER_KEY_SECONDS = 15.0  # are left after each sign that the answer is being typed
GUESS_AFTER_KEY_SECONDS = 6.0
MOST_TYPING_SECONDS = 30.0  # that typed guesses can add to a fixed timer
_ROUNDING = 1e-6


def seconds_left(host: Host) -> float | None:
    """What the table is shown, and what a save keeps. None where no timer is shown."""
    timer = host.timer
    return round(timer.left_at(host.now), 3) if timer and timer.is_shown else None


def timed(prompt: Prompt) -> tuple[str, ...]:
    """The players whose extra time counts."""
    return (prompt.player,) if prompt.player else prompt.guessers


def _length(host: Host, match: AnyMatch, spec: Timer, prompt: Prompt) -> float:
    extra = max((host.preferences.person(p).extra_seconds for p in timed(prompt)), default=0)
    match spec.kind:
        case TimerKind.LULL:
            return spec.seconds * (1 if host.config.hears and not extra else SLOW_LULLS)
        case _ if not match.turn_seconds:
            return inf
        case TimerKind.FIXED:
            return spec.seconds + extra
        case TimerKind.TURN | TimerKind.REPLY:
            return match.turn_seconds + extra


def wind(ctx: StepContext, match: AnyMatch, prompt: Prompt) -> None:
    """Sets the timer for the game's prompt, going on from where a save or an undo left it."""
    spec = prompt.timer
    if spec is None:
        ctx.timer = None
    elif ctx.timer is None or ctx.timer.spec.key != spec.key:
        length = _length(ctx.host, match, spec, prompt)
        left = length if match.seconds_left is None or not isfinite(length) else match.seconds_left
        ctx.timer = RunningTimer.wound(spec, length, left)
    if match.seconds_left is not None:
        ctx.progress = ctx.progress.moved(replace(match, seconds_left=None))


def wait_for_typist(ctx: StepContext) -> None:
    """Keeps the timer from running out in mid-word. A turn's length is the game, and stays."""
    host, timer = ctx.host, ctx.timer
    if timer is None or timer.rang is not None or not timer.is_shown or host.playing is None:
        return
    left, more = timer.left_at(ctx.now), 0.0
    if timer.spec.kind is TimerKind.REPLY:
        more = REPLY_AFTER_KEY_SECONDS - left
    elif timer.spec.kind is TimerKind.FIXED:
        longest = _length(host, host.playing, timer.spec, host.prompt) + MOST_TYPING_SECONDS
        more = min(GUESS_AFTER_KEY_SECONDS - left, longest - timer.length)
    if more > 0:
        ctx.timer = timer.extended(ctx.now, more)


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
