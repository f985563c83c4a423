"""What a game tells the host to notice: the makings of its remarks, awards and records."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from voicehost.core.moves import Move
from voicehost.core.story import Feats

TableView = TypeVar("TableView")


@dataclass(frozen=True)
class Honor:
    """An award for feats of one kind. It may go to a runner-up, so it claims no superlative."""

    kind: str
    title: str  # "Mind reader"
    why: str  # "{count} right bet{s}"


@dataclass(frozen=True, kw_only=True)
class Highlights(Generic[TableView]):
    feats: Callable[[TableView, Move, TableView], Feats] = lambda before, move, after: ()
    honors: tuple[Honor, ...] = ()  # the most coveted first
    streak: int = 3  # wins in a row that are worth a remark
    streak_of: str = "wins"  # what those are, in the plural
    has_top_score: bool = True  # False where every winner ends on the same score
