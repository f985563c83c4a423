"""What has happened in a match, kept for the host's remarks, its awards and the record book.

A story is made from the table's view alone, so it holds no secret. It only grows, and an undo
cuts it back to a bookmark.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from voicehost.core.table import Scores


class CommonFeat(StrEnum):
    """The kinds that the host understands in any game. A game adds its own, for its awards."""

    WON = "won"  # a card or a round: one more in a streak
    MISSED = "missed"  # ends a streak
    LAST_SECOND = "last_second"
    ANSWER = "answer"  # may be played again in the finale; `count` ranks it


@dataclass(frozen=True)
class Feat:
    kind: str
    who: str  # a player, or a team where the game cannot tell its members apart
    count: int = 1  # negative where a correction takes it back
    text: str = ""  # an answer, as typed
    clip: str = ""  # or as recorded
    question: str = ""  # that it answered


Feats = tuple[Feat, ...]


@dataclass(frozen=True)
class Tally:
    """The scores after a turn, card or round that changed them."""

    scores: Scores
    feats: int  # how many the story held by then
    remarked: bool = False


@dataclass(frozen=True)
class Bookmark:
    feats: int = 0
    tallies: int = 0


@dataclass(frozen=True)
class Story:
    feats: Feats = ()
    tallies: tuple[Tally, ...] = ()

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(len(self.feats), len(self.tallies))

    def back_to(self, bookmark: Bookmark) -> "Story":
        return Story(self.feats[: bookmark.feats], self.tallies[: bookmark.tallies])

    def with_feats(self, feats: Iterable[Feat]) -> "Story":
        return replace(self, feats=(*self.feats, *feats))

    def with_tally(self, scores: Scores, remarked: bool) -> "Story":
        return replace(self, tallies=(*self.tallies, Tally(scores, len(self.feats), remarked)))

    def total(self, kind: str, who: str) -> int:
        return sum(feat.count for feat in self.feats if (feat.kind, feat.who) == (kind, who))

    def longest_streaks(self, since: int = 0) -> Scores:
        """Each one's most wins in a row, among the streaks that grew from feat `since` on."""
        longest: dict[str, int] = {}
        for place, who, length in self._streaks():
            if place >= since:
                longest[who] = max(longest.get(who, 0), length)
        return longest

    def _streaks(self) -> Iterator[tuple[int, str, int]]:
        """A win that was taken back counts as a miss in its place."""
        results: dict[int, tuple[str, bool]] = {}
        for place, feat in enumerate(self.feats):
            if feat.kind == CommonFeat.WON and feat.count < 0:
                wins = [earlier for earlier, it in results.items() if it == (feat.who, True)]
                results |= dict.fromkeys(wins[-1:], (feat.who, False))
            elif feat.kind in (CommonFeat.WON, CommonFeat.MISSED):
                results[place] = (feat.who, feat.kind == CommonFeat.WON)
        running: dict[str, int] = {}
        for place, (who, won) in results.items():
            running[who] = running.get(who, 0) + 1 if won else 0
            if won:
                yield place, who, running[who]
