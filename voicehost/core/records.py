"""A home's wins and records, over all its evenings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

MOST_RECORDS = 200


@dataclass(frozen=True)
class Record:
    game: str
    what: str  # follows the count: "points", "cards in a row"
    count: int
    holders: tuple[str, ...]


@dataclass(frozen=True)
class RecordBook:
    wins: Mapping[str, int] = field(default_factory=dict)  # by player, in all games
    # By what makes two results comparable. Those of the latest game come last.
    records: Mapping[str, Record] = field(default_factory=dict)
    earlier: "RecordBook | None" = None  # before the last game, whose end can still be undone

    def broken_by(self, key: str, result: Record) -> Record | None:
        """The record that this result beats. A first result beats none."""
        standing = self.records.get(key)
        return standing if standing and result.count > standing.count else None

    def after_game(self, winners: Iterable[str], results: Mapping[str, Record]) -> "RecordBook":
        wins = {**self.wins, **{player: self.wins.get(player, 0) + 1 for player in winners}}
        records = dict(self.records)
        for key, result in results.items():
            standing = records.pop(key, result)
            records[key] = result if result.count > standing.count else standing
        kept = dict(list(records.items())[-MOST_RECORDS:])
        return RecordBook(wins, kept, replace(self, earlier=None))

    def without_last_game(self) -> "RecordBook":
        return self.earlier or self
