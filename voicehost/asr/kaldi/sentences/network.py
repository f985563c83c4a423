"""The search network of a grammar: at each state of its automaton, a tree of the next words' units.

Like the automaton, it grows only where the search goes. A word's cost is its chance among the
words that can come next, so a sentence's cost is a probability and can be weighed against talk's.
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from math import exp, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicehost.asr.kaldi.acoustic.units import SILENCE, units
from voicehost.asr.kaldi.grammars import PAUSE_COST
from voicehost.asr.kaldi.sentences.automaton import END, State, automaton
from voicehost.asr.lexicon.cmudict import word_costs
from voicehost.asr.lexicon.pronunciations import ways_alone, ways_to_say
from voicehost.dialogue.patterns import SentenceGrammar

PAUSE = ""  # the word that is no word
PATTERN_POWER = 0.55  # how much a word's chance in the pattern says about it
FREQUENCY_POWER = 0.17  # and how much its frequency in any talk does
RARE_WORD_COST = 10.0  # nats in talk, for a word outside the common ones
ENDING_WEIGHT = 3.5  # of stopping, since people mostly say the shorter thing


class Spelling(NamedTuple):
    units: tuple[int, ...]
    word: str
    cost: float


class Arc(NamedTuple):
    node: "Node"
    first: int  # the acoustic score of the node's first frame
    later: int  # and of its later ones
    cost: float


@lru_cache(maxsize=8192)
def _spellings(word: str, is_first: bool) -> tuple[tuple[tuple[int, ...], float], ...]:
    ways = ways_alone(word) if is_first else ways_to_say(word)
    return tuple((units(phones), cost) for phones, cost in ways.items())


def _weight(word: str, chance: float) -> float:
    rarity = min(word_costs().get(word, RARE_WORD_COST), RARE_WORD_COST)
    usual = ENDING_WEIGHT if word == END else exp(-FREQUENCY_POWER * rarity)
    return usual * exp(PATTERN_POWER * log(chance))


class Node:
    """One unit of the words that begin alike. It has paid for the cheapest of them."""

    def __init__(self, place: "Place", spellings: list[Spelling], depth: int) -> None:
        self.place, self.depth, self._spellings = place, depth, spellings
        self.unit = spellings[0].units[depth - 1]
        self.paid = min(spelling.cost for spelling in spellings)
        # The words that end here, each with what is left to pay.
        self.ends = [(s.word, s.cost - self.paid) for s in spellings if len(s.units) == depth]

    @cached_property
    def arcs(self) -> list[Arc]:
        children = _branches(self.place, self._spellings, self.depth)
        return self.place.network.arcs(self.unit, children, self.paid)


def _branches(place: "Place", spellings: Iterable[Spelling], depth: int) -> list[Node]:
    groups: dict[int, list[Spelling]] = {}
    for spelling in spellings:
        if len(spelling.units) > depth:
            groups.setdefault(spelling.units[depth], []).append(spelling)
    return [Node(place, group, depth + 1) for group in groups.values()]


class Place:
    """A point between two words: the root of the tree of those that can follow."""

    def __init__(self, network: "GrammarNetwork", state: State) -> None:
        self.network, self.state = network, state
        self._arcs: dict[int, list[Arc]] = {}
        self._after: dict[str, Place] = {PAUSE: self}

    @cached_property
    def _weights(self) -> dict[str, float]:
        return {word: _weight(word, chance) for word, chance in self.state.words.items()}

    @cached_property
    def _total(self) -> float:
        return sum(self._weights.values())

    @cached_property
    def ending_cost(self) -> float:
        return log(self._total / self._weights[END])

    @cached_property
    def _heads(self) -> list[Node]:
        spellings = [
            Spelling(said, word, cost + log(self._total / weight))
            for word, weight in self._weights.items()
            if word != END
            for said, cost in _spellings(word, self is self.network.start)
        ]
        if spellings and self is not self.network.start:
            spellings.append(Spelling((SILENCE,), PAUSE, PAUSE_COST))
        return _branches(self, spellings, 0)

    def arcs(self, before: int) -> list[Arc]:
        """Into the first units of the next words, when the unit `before` has just been said."""
        if before not in self._arcs:
            self._arcs[before] = self.network.arcs(before, self._heads, 0)
        return self._arcs[before]

    def after(self, word: str) -> "Place":
        if word not in self._after:
            self._after[word] = self.network.place(self.state.after(word))
        return self._after[word]


class GrammarNetwork:
    """`sounds` is the model's table of scores by unit and context. For one thread."""

    def __init__(self, sounds: NDArray[np.int32], grammar: SentenceGrammar) -> None:
        self.mode, self._sounds = grammar.mode, sounds
        self._places: dict[State, Place] = {}
        state, words = automaton(grammar.pattern)
        for word in words:  # guessing a rare word's sound is too slow to leave until it is said
            ways_to_say(word)
        self.start = self.place(state)

    def place(self, state: State) -> Place:
        if state not in self._places:
            self._places[state] = Place(self, state)
        return self._places[state]

    def arcs(self, before: int, nodes: list[Node], paid: float) -> list[Arc]:
        scores = self._sounds[before, [node.unit for node in nodes]].tolist()
        return [
            Arc(node, first, later, node.paid - paid)
            for node, (first, later) in zip(nodes, scores, strict=True)
        ]
