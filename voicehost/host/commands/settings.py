"""Settings that are changed by voice and remembered: the voice, the time and each player's way."""

from dataclasses import replace

from voicehost.core.moves import Move
from voicehost.host.commands.options import Command
from voicehost.host.context import StepContext
from voicehost.host.play import announcements
from voicehost.host.preferences import TURN_SECONDS, PreferredChannel
from voicehost.host.private.channels import Channel, channel_of

SPEEDS = (0.6, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.8)
VOLUMES = (0.15, 0.25, 0.35, 0.5, 0.7, 1.0)
MORE_SECONDS = 15
LONGEST_TURN = 3600

_LIKINGS = {
    Command.EARPIECE: (PreferredChannel.LISTEN, Channel.EARPIECE, "earpiece"),
    Command.SCREEN: (PreferredChannel.SCREEN, Channel.SCREEN, "screen"),
    Command.PHONE: (PreferredChannel.READ, Channel.PHONE, "phone"),
}


def _notch(levels: tuple[float, ...], now: float, up: bool) -> float:
    if up:
        return next((level for level in levels if level > now), levels[-1])
    return next((level for level in reversed(levels) if level < now), levels[0])


def adjust(step: StepContext, move: Move) -> None:
    preferences = step.host.preferences
    match move.kind:
        case Command.SLOWER | Command.FASTER:
            speed = _notch(SPEEDS, preferences.speed, move.kind == Command.FASTER)
            step.set(preferences=replace(preferences, speed=speed))
            step.remark("Like this?" if speed != preferences.speed else "That's as far as I go.")
        case Command.LOUDER | Command.QUIETER:
            volume = _notch(VOLUMES, preferences.volume, move.kind == Command.LOUDER)
            step.set(preferences=replace(preferences, volume=volume))
            step.remark("Like this?" if volume != preferences.volume else "That's as far as I go.")
        case Command.MORE_TIME | Command.LESS_TIME:
            more = MORE_SECONDS if move.kind == Command.MORE_TIME else -MORE_SECONDS
            if move.player:
                _extra_time(step, move.player, more)
            else:
                _turns(step, max(MORE_SECONDS, (step.host.turn_seconds or TURN_SECONDS) + more))
        case Command.CLOCK_OFF:
            _turns(step, 0)
        case Command.CLOCK_ON:
            _turns(step, step.host.turn_seconds or TURN_SECONDS)
        case _ if move.player:
            _way(step, move.player, Command(move.kind))


def _turns(step: StepContext, seconds: float) -> None:
    host, before, seconds = step.host, step.host.turn_seconds, min(seconds, LONGEST_TURN)
    presets = replace(host.config.presets, turn_seconds=None)  # the table overrules the flag
    step.set(preferences=replace(host.preferences, turn_seconds=seconds))
    step.set(config=replace(host.config, presets=presets))
    if host.playing:
        step.set(match=replace(host.playing, turn_seconds=seconds))
    if bool(before) != bool(seconds):
        step.set(clock=None)
    _stretch(step, seconds - before)
    step.remark(announcements.turn_length(seconds))


def _extra_time(step: StepContext, player: str, more: float) -> None:
    preferences = step.host.preferences
    before = preferences.person(player).extra_seconds
    extra = min(max(0, before + more), LONGEST_TURN)
    step.set(preferences=preferences.noting(player, extra_seconds=extra))
    if step.host.floor.prompt.player == player:
        _stretch(step, extra - before)
    step.remark(announcements.extra_time(player, extra))


def _stretch(step: StepContext, more: float) -> None:
    """More time counts for the turn in play. Less waits for the next one."""
    clock = step.host.clock
    if clock and more > 0 and not clock.timer.seconds:
        left = clock.left_at(step.host.now) + more
        step.set(clock=replace(clock, length=clock.length + more, left=left, deadline=None))


def _way(step: StepContext, player: str, command: Command) -> None:
    liking, way, thing = _LIKINGS[command]
    wanted = replace(step.host, preferences=step.host.preferences.noting(player, liking=liking))
    if channel_of(wanted, player) is way:
        step.remark(f"{player} uses the {thing}.")
    elif channel_of(wanted, player) is Channel.NONE and step.host.playing:
        step.remark(f"I have no {thing} for {player}, so nothing has changed.")
        return
    else:
        step.remark(f"I have no {thing} for {player} now, but I'll remember.")
    step.set(preferences=wanted.preferences)
    step.set_ways(told={})
