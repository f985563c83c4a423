"""Settings that are changed by command and remembered: voice, chat, time and private channels."""

from dataclasses import replace

from voicehost.core.moves import Move
from voicehost.dialogue.intents import Intent
from voicehost.dialogue.prompts import Option
from voicehost.host.commands.options import Command
from voicehost.host.context import StepContext
from voicehost.host.play import announcements, timer
from voicehost.host.preferences import TURN_SECONDS, PreferredChannel
from voicehost.host.private.channels import Channel, channel_of
from voicehost.lang.en.intents import commands

SPEEDS = (0.6, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.8)
VOLUMES = (0.15, 0.25, 0.35, 0.5, 0.7, 1.0)
MORE_SECONDS = 15
LONGEST_TURN = 3600

_CHANNELS = {
    Command.EARPIECE: (PreferredChannel.LISTEN, Channel.EARPIECE, "earpiece"),
    Command.SCREEN: (PreferredChannel.SCREEN, Channel.SCREEN, "screen"),
    Command.PHONE: (PreferredChannel.READ, Channel.PHONE, "phone"),
}


def _notch(levels: tuple[float, ...], now: float, up: bool) -> float:
    if up:
        return next((level for level in levels if level > now), levels[-1])
    return next((level for level in reversed(levels) if level < now), levels[0])


def adjust(ctx: StepContext, move: Move) -> None:
    preferences = ctx.preferences
    match move.kind:
        case Command.SLOWER | Command.FASTER:
            speed = _notch(SPEEDS, preferences.speed, move.kind == Command.FASTER)
            ctx.preferences = preferences.with_speed(speed)
            ctx.remark("Like this?" if speed != preferences.speed else "That's as far as I go.")
        case Command.LOUDER | Command.QUIETER:
            volume = _notch(VOLUMES, preferences.volume, move.kind == Command.LOUDER)
            ctx.preferences = preferences.with_volume(volume)
            ctx.remark("Like this?" if volume != preferences.volume else "That's as far as I go.")
        case Command.MORE_TIME | Command.LESS_TIME:
            more = MORE_SECONDS if move.kind == Command.MORE_TIME else -MORE_SECONDS
            if move.player:
                _extra_time(ctx, move.player, more)
            else:
                _turns(ctx, max(MORE_SECONDS, (ctx.host.turn_seconds or TURN_SECONDS) + more))
        case Command.LESS_CHAT:
            ctx.preferences = preferences.with_less_chat(True)
            ctx.remark(f"I'll be brief, until you say: {ctx.host.config.wake_word}, more chat.")
        case Command.MORE_CHAT:
            ctx.preferences = preferences.with_less_chat(False)
            ctx.remark("With pleasure!")
        case Command.FORGET:
            sure = Option(Move(Command.FORGET_NOW), commands.FORGET)
            ctx.input = ctx.input.doubting(Intent.choosing(sure, None))
            ctx.remark("Shall I forget everyone's wins and records, for good?")
        case Command.FORGET_NOW:
            ctx.preferences = preferences.records_forgotten()
            ctx.remark("Forgotten. It's a clean slate.")
        case Command.CLOCK_OFF:
            _turns(ctx, 0)
        case Command.CLOCK_ON:
            _turns(ctx, ctx.host.turn_seconds or TURN_SECONDS)
        case _ if move.player:
            _change_channel(ctx, move.player, Command(move.kind))


def _turns(ctx: StepContext, seconds: float) -> None:
    before, seconds = ctx.host.turn_seconds, min(seconds, LONGEST_TURN)
    ctx.preferences = ctx.preferences.with_turn_seconds(seconds)
    ctx.progress = ctx.progress.turns_changed(seconds)
    if bool(before) != bool(seconds):
        ctx.timer = None
    _stretch(ctx, seconds - before)
    ctx.remark(announcements.turn_length(seconds))


def _extra_time(ctx: StepContext, player: str, more: float) -> None:
    preferences = ctx.preferences
    before = preferences.person(player).extra_seconds
    extra = min(max(0, before + more), LONGEST_TURN)
    ctx.preferences = preferences.with_extra_seconds(player, extra)
    if ctx.timer and extra > before and player in timer.timed(ctx.host.prompt):
        ctx.timer = ctx.timer.extended(ctx.now, extra - before) if ctx.timer.is_shown else ctx.timer
    ctx.remark(announcements.extra_time(player, extra))


def _stretch(ctx: StepContext, more: float) -> None:
    """More time counts for the turn in play. Less waits for the next one."""
    if ctx.timer and more > 0 and not ctx.timer.spec.seconds:
        ctx.timer = ctx.timer.extended(ctx.now, more)


def _change_channel(ctx: StepContext, player: str, command: Command) -> None:
    preferred, channel, thing = _CHANNELS[command]
    wanted = replace(ctx.host, preferences=ctx.preferences.with_channel(player, preferred))
    if channel_of(wanted, player) is channel:
        ctx.remark(f"{player} uses the {thing}.")
    elif channel_of(wanted, player) is Channel.NONE and ctx.host.playing:
        ctx.remark(f"I have no {thing} for {player}, so nothing has changed.")
        return
    else:
        ctx.remark(f"I have no {thing} for {player} now, but I'll remember.")
    ctx.preferences = wanted.preferences
    ctx.delivery = ctx.delivery.resend_all()
