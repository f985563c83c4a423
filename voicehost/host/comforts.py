"""Settings that are changed by voice and remembered: the voice, the time and each player's way."""

from dataclasses import replace

from voicehost.core.moves import Move
from voicehost.host import announcing
from voicehost.host.commands import Command
from voicehost.host.memory import TURN_SECONDS, Liking
from voicehost.host.scratch import Step
from voicehost.host.ways import Way, way_of

SPEEDS = (0.6, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.8)
VOLUMES = (0.15, 0.25, 0.35, 0.5, 0.7, 1.0)
MORE_SECONDS = 15
LONGEST_TURN = 3600

_LIKINGS = {
    Command.EARPIECE: (Liking.LISTEN, Way.EARPIECE, "earpiece"),
    Command.SCREEN: (Liking.SCREEN, Way.SCREEN, "screen"),
    Command.PHONE: (Liking.READ, Way.PHONE, "phone"),
}


def _notch(levels: tuple[float, ...], now: float, up: bool) -> float:
    if up:
        return next((level for level in levels if level > now), levels[-1])
    return next((level for level in reversed(levels) if level < now), levels[0])


def adjust(step: Step, move: Move) -> None:
    memory = step.host.memory
    match move.kind:
        case Command.SLOWER | Command.FASTER:
            speed = _notch(SPEEDS, memory.speed, move.kind == Command.FASTER)
            step.set(memory=replace(memory, speed=speed))
            step.remark("Like this?" if speed != memory.speed else "That's as far as I go.")
        case Command.LOUDER | Command.QUIETER:
            volume = _notch(VOLUMES, memory.volume, move.kind == Command.LOUDER)
            step.set(memory=replace(memory, volume=volume))
            step.remark("Like this?" if volume != memory.volume else "That's as far as I go.")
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


def _turns(step: Step, seconds: float) -> None:
    host, before, seconds = step.host, step.host.turn_seconds, min(seconds, LONGEST_TURN)
    wishes = replace(host.house.wishes, turn_seconds=None)  # the table overrules the flag
    step.set(memory=replace(host.memory, turn_seconds=seconds))
    step.set(house=replace(host.house, wishes=wishes))
    if host.playing:
        step.set(match=replace(host.playing, turn_seconds=seconds))
    if bool(before) != bool(seconds):
        step.set(clock=None)
    _stretch(step, seconds - before)
    step.remark(announcing.turn_length(seconds))


def _extra_time(step: Step, player: str, more: float) -> None:
    memory = step.host.memory
    before = memory.person(player).extra_seconds
    extra = min(max(0, before + more), LONGEST_TURN)
    step.set(memory=memory.noting(player, extra_seconds=extra))
    if step.host.floor.prompt.player == player:
        _stretch(step, extra - before)
    step.remark(announcing.extra_time(player, extra))


def _stretch(step: Step, more: float) -> None:
    """More time counts for the turn in play. Less waits for the next one."""
    clock = step.host.clock
    if clock and more > 0 and not clock.timer.seconds:
        left = clock.left_at(step.host.now) + more
        step.set(clock=replace(clock, length=clock.length + more, left=left, deadline=None))


def _way(step: Step, player: str, command: Command) -> None:
    liking, way, thing = _LIKINGS[command]
    wanted = replace(step.host, memory=step.host.memory.noting(player, liking=liking))
    if way_of(wanted, player) is way:
        step.remark(f"{player} uses the {thing}.")
    elif way_of(wanted, player) is Way.NONE and step.host.playing:
        step.remark(f"I have no {thing} for {player}, so nothing has changed.")
        return
    else:
        step.remark(f"I have no {thing} for {player} now, but I'll remember.")
    step.set(memory=wanted.memory)
    step.set_ways(told={})
