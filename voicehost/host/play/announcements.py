"""What the host itself says of any game: its clock, and where it was left."""

from dataclasses import replace
from math import ceil

from voicehost.core.match import AnyMatch
from voicehost.dialogue.prompts import TimerKind
from voicehost.dialogue.speech import Speech, TaperedLine, vary
from voicehost.host.preferences import TURN_SECONDS
from voicehost.host.state.host import Host
from voicehost.lang.en.words import counted, scoreline


def turn_length(seconds: float) -> TaperedLine:
    line = f"Turns last {counted(seconds, 'second')}." if seconds else "The clock is off."
    return vary(line, line)


def extra_time(player: str, seconds: float) -> TaperedLine:
    line = f"{player} gets {counted(seconds, 'extra second') if seconds else 'the usual time'}."
    return vary(line, line)


def unusual_times(host: Host, match: AnyMatch) -> Speech:
    """Those that have not yet come up this evening: they may have been asked for weeks ago."""
    kind, seconds = host.game_of(match).timer_kind, match.turn_seconds
    lines = []
    if kind and not seconds:
        off, way_back = turn_length(0), f"To have it back, say: {host.config.wake_word}, clock on."
        lines = [replace(off, first=f"{off.first} {way_back}")]
    elif kind in (TimerKind.TURN, TimerKind.REPLY):
        extras = {
            p: host.preferences.person(p).extra_seconds for p in host.standing_of(match).players
        }
        lines = [turn_length(seconds)] if seconds != TURN_SECONDS else []
        lines += [extra_time(player, extra) for player, extra in extras.items() if extra]
    return tuple(replace(line, later=("",)) for line in lines)


def return_to(host: Host, match: AnyMatch) -> Speech:
    prompt, scores = host.prompt_of(match), host.standing_of(match).scores
    round_ = f", round {prompt.round}" if prompt.round else ""
    return (
        f"Back to {host.game_of(match).title}{round_}.",
        scoreline(scores),
        *unusual_times(host, match),
        _whose_turn(prompt.player if host.interruptions.paused else None, match.seconds_left),
    )


def _whose_turn(player: str | None, seconds: float | None) -> str:
    if seconds is None:
        return f"It's {player}'s turn." if player else ""
    left = f"{counted(max(1, ceil(seconds)), 'second')} left."
    return f"It's {player}'s turn, with {left}" if player else left
