"""What the host remembers from one evening to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from voicehost.core.table import Players

TURN_SECONDS = 30.0


class PreferredChannel(StrEnum):
    """How a player would rather get their secrets."""

    READ = "read"  # on their phone if they have one, else on the screen
    LISTEN = "listen"
    SCREEN = "screen"  # even if they have a phone


@dataclass(frozen=True)
class PlayerPreferences:
    liking: PreferredChannel | None = None  # None until the table has been asked
    sees: bool | None = None  # whether they can see a mime
    extra_seconds: float = 0


@dataclass(frozen=True)
class Preferences:
    table: Players = ()  # the last game's
    people: Mapping[str, PlayerPreferences] = field(default_factory=dict)
    turn_seconds: float = TURN_SECONDS
    speed: float = 1.0
    volume: float = 0.7
    best: Mapping[str, int] = field(default_factory=dict)  # where everyone plays together
    games: int = 0  # how many have been dealt
    seen: Mapping[str, int] = field(default_factory=dict)  # a card's fingerprint: in which game

    def __post_init__(self) -> None:
        """A settings file with such numbers counts as damaged."""
        times = (self.turn_seconds, *(person.extra_seconds for person in self.people.values()))
        if min(times) < 0 or not 0 < self.volume <= 1 or self.speed <= 0:
            raise ValueError("a setting is out of range")

    def person(self, name: str) -> PlayerPreferences:
        return self.people.get(name, PlayerPreferences())

    def noting(self, name: str, **traits: Any) -> "Preferences":
        return replace(self, people={**self.people, name: replace(self.person(name), **traits)})
