"""What has been settled before the deal. The next question follows from what has not."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from voicehost.core.table import Players, Teams
from voicehost.host.config import Presets

DEEPEST_UNDO = 50


@dataclass(frozen=True)
class Lobby:
    asleep: bool = False
    afterwards: bool = False  # a game has just ended
    players: Players = ()
    complete: bool = False  # everyone has been named
    misheard: tuple[tuple[int, str], ...] = ()  # a seat, and a name that it has said is wrong
    game: str = ""
    settled: frozenset[str] = frozenset()  # offers that have had their answer
    teams: Teams | None = None
    picking: tuple[int, ...] | None = None  # each seat's team, while the table forms its own
    naming: tuple[str, ...] = ()  # the teams that are yet to be asked for a name of their own
    choices: Mapping[str, str] = field(default_factory=dict)
    first: str | None = None  # "" leaves it to the lot
    rules: bool | None = None
    hurried: bool = False  # every open question is to take its default
    before: "Lobby | None" = None  # for undo

    @staticmethod
    def on_standby() -> "Lobby":
        return Lobby(asleep=True)

    @staticmethod
    def after_game(game: str, players: Players) -> "Lobby":
        return Lobby(afterwards=True, players=players, complete=True, game=game)

    @staticmethod
    def from_presets(presets: Presets) -> "Lobby":
        return Lobby(
            players=presets.players,
            complete=bool(presets.players),
            game=presets.game,
            teams=presets.teams,
            choices=presets.choices,
            first=presets.first,
            rules=presets.rules,
        )

    @staticmethod
    def seating(players: Players) -> "Lobby":
        return Lobby(players=players, complete=bool(players))

    def reseated(self, players: Players) -> "Lobby":
        """With other players, the teams and the first player are open again."""
        first = self.first if self.first in players else None
        complete = self.complete and bool(players)
        return replace(self, players=players, complete=complete, first=first).with_teams(None)

    def last_name_wrong(self) -> "Lobby":
        misheard = (*self.misheard, (len(self.players), self.players[-1]))
        return replace(self.reseated(self.players[:-1]), misheard=misheard)

    def completed(self) -> "Lobby":
        return replace(self, complete=bool(self.players))

    def with_game(self, game: str) -> "Lobby":
        """An empty key opens the question again."""
        return replace(self, game=game)

    def with_teams(self, teams: Teams | None) -> "Lobby":
        return replace(self, teams=teams, picking=None, naming=())

    def naming_teams(self, teams: tuple[str, ...]) -> "Lobby":
        return replace(self, naming=teams)

    def with_picks(self, picking: tuple[int, ...]) -> "Lobby":
        return replace(self, picking=picking)

    def with_choices(self, choices: Mapping[str, str]) -> "Lobby":
        return replace(self, choices=choices)

    def with_choice(self, key: str, value: str) -> "Lobby":
        """An empty value takes the choice back."""
        choices = {**self.choices, key: value}
        return self.with_choices({k: v for k, v in choices.items() if k != key or value})

    def with_first(self, first: str) -> "Lobby":
        return replace(self, first=first)

    def with_rules(self, wanted: bool) -> "Lobby":
        return replace(self, rules=wanted)

    def in_a_hurry(self, hurried: bool) -> "Lobby":
        return replace(self, hurried=hurried, naming=())

    def having_settled(self, offers: Iterable[str]) -> "Lobby":
        return replace(self, settled=self.settled.union(offers))

    def following(self, earlier: "Lobby") -> "Lobby":
        """With `earlier` as what an undo returns to."""
        return replace(self, before=earlier._shortened(DEEPEST_UNDO))

    def _shortened(self, depth: int) -> "Lobby":
        before = self.before._shortened(depth - 1) if self.before and depth > 1 else None
        return replace(self, before=before)
