"""Graphs of speech units, searched whole: every node is scored in every frame, with no pruning.

A node is one unit in one context, and has one way in. A junction takes no time, and holds the best
of several nodes. A junction's members are always nodes, so one frame is two passes over arrays.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicehost.asr.kaldi.acoustic.binary_io import Floats

NEVER = np.float32(-1e30)
Indices = NDArray[np.intp]


class End(NamedTuple):
    """A point from which a graph can be continued."""

    source: int  # a node, or the complement (~) of a junction
    unit: int  # the one just said
    cost: float = 0.0  # still to be paid on leaving


@dataclass(frozen=True)
class Graph:
    """Its scores are one array: the nodes, then the junctions."""

    parent: Indices
    cost: Floats
    unit: Indices
    first: Indices  # the network's score for a node's first frame
    later: Indices  # and for its later ones
    members: Indices  # of all the junctions, one after another
    member_cost: Floats
    bounds: Indices  # where each junction's members begin

    @property
    def nodes(self) -> int:
        return len(self.parent)

    def nowhere(self) -> Floats:
        return np.full(self.nodes + len(self.bounds), NEVER)

    def step(self, scores: Floats, frame: Floats) -> Floats:
        stepped = np.empty_like(scores)
        entering = scores.take(self.parent)
        entering -= self.cost
        entering += frame.take(self.first)
        staying = frame.take(self.later)
        staying += scores[: self.nodes]
        np.maximum(entering, staying, out=stepped[: self.nodes])
        leaving = stepped.take(self.members)
        leaving -= self.member_cost
        np.maximum.reduceat(leaving, self.bounds, out=stepped[self.nodes :])
        return stepped

    def best_member(self, scores: Floats, junction: int) -> int:
        last = self.bounds[junction + 1] if junction + 1 < len(self.bounds) else None
        among = slice(self.bounds[junction], last)
        members = self.members[among]
        return int(members[(scores[members] - self.member_cost[among]).argmax()])


class Builder:
    """Collects nodes and junctions, and then makes a `Graph` of them. Costs are in nats."""

    def __init__(self) -> None:
        self._nodes: list[tuple[int, int, int, float]] = []  # source, unit before, unit, cost
        self._junctions: list[list[End]] = []
        self._paths: dict[tuple[int, int], tuple[int, float]] = {}  # the trie: source, cost paid
        self._heads: set[int] = set()  # the junctions behind first units
        self._starts: dict[tuple[End, ...], int] = {}

    @property
    def nodes(self) -> int:
        return len(self._nodes)

    def node(self, end: End, unit: int, cost: float = 0.0) -> End:
        self._nodes.append((end.source, end.unit, unit, end.cost + cost))
        return End(len(self._nodes) - 1, unit)

    def junction(self, members: Iterable[End] = ()) -> int:
        self._junctions.append(list(members))
        return ~(len(self._junctions) - 1)

    def join(self, junction: int, member: End) -> None:
        self._junctions[~junction].append(member)

    def start(self, ends: tuple[End, ...]) -> int:
        """A name for a set of points that words may follow."""
        return self._starts.setdefault(ends, -(10**9) - len(self._starts))

    def word(self, start: int, ends: Sequence[End], units: Sequence[int], cost: float) -> End:
        """Words share their beginnings. Add the likeliest first, and costs are paid early.

        A word of one unit ends in nodes of its own: use `node` for it.
        """
        if (start, units[0]) not in self._paths:
            heads = [self.node(end, units[0], cost) for end in ends]
            self._paths[start, units[0]] = self.junction(heads), cost
            self._heads.add(self._paths[start, units[0]][0])
        source, paid = self._paths[start, units[0]]
        for place in range(1, len(units)):
            key = source, units[place]
            if key not in self._paths:
                self._paths[key] = len(self._nodes), cost
                self._nodes.append((source, units[place - 1], units[place], cost - paid))
            source, paid = self._paths[key]
        return End(source, units[-1], cost - paid)

    def leading_to(self, ends: Iterable[End]) -> list[int]:
        """The nodes of a word, from its ends back to its first unit."""
        nodes: list[int] = []
        for end in ends:
            source = end.source
            while source >= 0:
                nodes.append(source)
                source = self._nodes[source][0]
            if source in self._heads:
                nodes += (head.source for head in self._junctions[~source])
        return nodes

    def graph(self, sounds: NDArray[np.int32]) -> Graph:
        table = np.array(self._nodes)
        source, before, unit = table[:, :3].astype(np.intp).T
        # A junction with no members is an inlet: the search sets its score from outside.
        filled = [members or [End(0, 0, -float(NEVER))] for members in self._junctions]
        members = np.array([member for members in filled for member in members])
        return Graph(
            parent=np.where(source < 0, len(source) + ~source, source),
            cost=table[:, 3].astype(np.float32),
            unit=unit.copy(),
            first=sounds[before, unit, 0].astype(np.intp),
            later=sounds[before, unit, 1].astype(np.intp),
            members=members[:, 0].astype(np.intp),
            member_cost=members[:, 2].astype(np.float32),
            bounds=np.cumsum([0, *map(len, filled[:-1])]),
        )
