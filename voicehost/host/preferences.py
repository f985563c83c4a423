"""What the host remembers from one evening to the next."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from voicehost.core.levels import Level, Levels
from voicehost.core.records import RecordBook
from voicehost.core.table import Players, Teams

TURN_SECONDS = 30.0
MOST_SEEN = 100_000  # cards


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
    level: Level | None = None  # None takes any card


@dataclass(frozen=True)
class LastGame:
    """How it was set up, for "same as last time"."""

    game: str
    teams: Teams = field(default_factory=dict)
    choices: Mapping[str, str] = field(default_factory=dict)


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
    last_game: LastGame | None = None
    record_book: RecordBook = field(default_factory=RecordBook)
    less_chat: bool = False  # no remarks or awards, and short instructions from the first

    def __post_init__(self) -> None:
        """A settings file with such numbers counts as damaged."""
        times = (self.turn_seconds, *(person.extra_seconds for person in self.people.values()))
        if min(times) < 0 or not 0 < self.volume <= 1 or self.speed <= 0:
            raise ValueError("a setting is out of range")

    def person(self, name: str) -> PlayerPreferences:
        return self.people.get(name, PlayerPreferences())

    def levels_of(self, players: Players) -> Levels:
        return {player: level for player in players if (level := self.person(player).level)}

    def with_table(self, players: Players) -> "Preferences":
        return replace(self, table=players)

    def with_turn_seconds(self, seconds: float) -> "Preferences":
        return replace(self, turn_seconds=seconds)

    def with_speed(self, speed: float) -> "Preferences":
        return replace(self, speed=speed)

    def with_volume(self, volume: float) -> "Preferences":
        return replace(self, volume=volume)

    def with_score(self, key: str, score: int) -> "Preferences":
        """Kept if it is the best so far."""
        return replace(self, best={**self.best, key: max(self.best.get(key, 0), score)})

    def game_dealt(self, players: Players, game: LastGame) -> "Preferences":
        return replace(self, table=players, games=self.games + 1, last_game=game)

    def with_records(self, book: RecordBook) -> "Preferences":
        return replace(self, record_book=book)

    def records_forgotten(self) -> "Preferences":
        return replace(self, record_book=RecordBook(), best={})

    def with_less_chat(self, less: bool) -> "Preferences":
        return replace(self, less_chat=less)

    def with_seen(self, fingerprints: Iterable[str]) -> "Preferences":
        """Past `MOST_SEEN`, the cards that were seen longest ago are forgotten."""
        marks = dict.fromkeys(fingerprints, self.games)
        if marks.items() <= self.seen.items():
            return self
        seen = {**self.seen, **marks}
        if len(seen) > MOST_SEEN:
            seen = dict(sorted(seen.items(), key=lambda mark: mark[1])[-MOST_SEEN:])
        return replace(self, seen=seen)

    def with_channel(self, name: str, channel: PreferredChannel) -> "Preferences":
        return self._with_person(name, replace(self.person(name), liking=channel))

    def with_sight(self, name: str, sees: bool) -> "Preferences":
        return self._with_person(name, replace(self.person(name), sees=sees))

    def with_extra_seconds(self, name: str, seconds: float) -> "Preferences":
        return self._with_person(name, replace(self.person(name), extra_seconds=seconds))

    def with_level(self, name: str, level: Level | None) -> "Preferences":
        return self._with_person(name, replace(self.person(name), level=level))

    def _with_person(self, name: str, person: PlayerPreferences) -> "Preferences":
        return replace(self, people={**self.people, name: person})
