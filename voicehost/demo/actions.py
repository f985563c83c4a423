"""What the players do about one of the host's prompts."""

from dataclasses import dataclass

from voicehost.demo.lines import RECORDED


@dataclass(frozen=True)
class Line:
    player: str
    text: str


@dataclass(frozen=True)
class Gesture:
    """Printed, since it makes no sound."""

    text: str
    seconds: float = 1.2


Beats = tuple[Line | Gesture, ...]


@dataclass(frozen=True)
class Cue:
    """With no `tries`, the players wait for the host to go on by itself."""

    tries: tuple[Beats, ...] = ()  # one after another, until the host acts on one
    lead: Beats = ()  # once, beforehand: the host is not meant to act on it


def can_say(player: str, text: str) -> bool:
    return (player, text) in RECORDED


def ways(player: str, *texts: str) -> tuple[Beats, ...]:
    """A try for each of these that the player has a recording of."""
    return tuple((Line(player, text),) for text in texts if can_say(player, text))
