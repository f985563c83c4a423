"""The graphs that compete for each stretch of sound: any talk at all, and the wanted phrases.

Every graph's first junctions are its word boundaries, one for each phone that a word can end in.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from voicehost.asr.kaldi.acoustic.units import FIRST_PHONE, NOISE, SILENCE, Place, unit, units
from voicehost.asr.kaldi.graphs import Builder, End, Graph, Indices
from voicehost.asr.lexicon.cmudict import PHONES, Common
from voicehost.asr.lexicon.pronunciations import ways_alone, ways_to_say
from voicehost.lang.en.normalize import Words

BOUNDARIES = 1 + len(PHONES)
PAUSE_COST = 0.5  # nats, like every cost
NOISE_COST = 4.0
FREE_PHONE_COST = 1.0  # in the graph of any phones at all


def boundary_after(last: int) -> int:
    """The first boundary is the one after silence."""
    return 0 if last < FIRST_PHONE else 1 + (last - FIRST_PHONE) // 4


def _boundaries(builder: Builder) -> tuple[End, ...]:
    lasts = (SILENCE, *(unit(phone, Place.END) for phone in PHONES))
    return tuple(End(builder.junction(), last) for last in lasts)


def _word(
    builder: Builder, after: Sequence[End], start: int, said: Sequence[int], cost: float
) -> list[End]:
    if len(said) == 1:
        return [builder.node(end, said[0], cost) for end in after]
    return [builder.word(start, after, said, cost)]


def talk_graph(
    sounds: NDArray[np.int32], words: Iterable[Common], word_cost: float, phone_cost: float
) -> Graph:
    """The given words at their frequencies, and any other word phone by phone."""
    builder = Builder()
    boundaries = _boundaries(builder)
    start = builder.start(boundaries)
    ends = [builder.node(end, SILENCE, PAUSE_COST) for end in boundaries]
    ends.append(builder.node(boundaries[0], NOISE, NOISE_COST))
    for common in words:
        ends += _word(builder, boundaries, start, units(common.phones), common.cost)
    within = {phone: End(builder.junction(), unit(phone, Place.INSIDE)) for phone in PHONES}
    for phone, here in within.items():
        for end in boundaries:
            builder.join(here.source, builder.node(end, unit(phone, Place.BEGIN), word_cost))
        for end in within.values():
            builder.join(here.source, builder.node(end, here.unit, phone_cost))
            ends.append(builder.node(end, unit(phone, Place.END), phone_cost))
    for end in ends:
        builder.join(~boundary_after(end.unit), end)
    return builder.graph(sounds)


@dataclass(frozen=True)
class PhraseGraph:
    """The wanted phrases as one graph, with what is needed to read a path through it."""

    graph: Graph
    phrases: tuple[Words, ...]
    exits: Indices  # each phrase's junction
    word_ends: NDArray[np.bool_]  # the nodes that end a word
    spoken: NDArray[np.bool_]  # the nodes that are no pause
    added: dict[Words, list[int]]  # for each opening of a phrase, the nodes of its last word
    _continuing: dict[Words, list[tuple[Words, Indices]]] = field(default_factory=dict)

    def continuing(self, words: Words) -> list[tuple[Words, Indices]]:
        """The phrases that go on after these words, each with its nodes from there on."""
        if words not in self._continuing:
            self._continuing[words] = [
                (
                    phrase,
                    np.array(
                        [n for to in range(end, len(phrase)) for n in self.added[phrase[: to + 1]]]
                    ),
                )
                for phrase in self.phrases
                for end in range(len(words), len(phrase))
                if phrase[end - len(words) : end] == words
            ]
        return self._continuing[words]


def phrase_graph(sounds: NDArray[np.int32], phrases: tuple[Words, ...]) -> PhraseGraph:
    """Each phrase in every way that it is said, with or without a pause between its words."""
    builder = Builder()
    boundaries = _boundaries(builder)
    builder.node(boundaries[0], SILENCE)  # so that a graph of no phrases is still a graph
    said: dict[Words, list[End]] = {}
    added: dict[Words, list[int]] = {}
    onward: dict[Words, tuple[End, ...]] = {(): boundaries}
    for phrase in phrases:
        for length, word in enumerate(phrase):
            before, now = phrase[:length], phrase[: length + 1]
            if now in said:
                continue
            if before not in onward:
                onward[before] = _onward(builder, said[before])
            start = builder.start(onward[before])
            ways = ways_alone(word) if not before and now in phrases else ways_to_say(word)
            said[now] = [
                end
                for phones, cost in ways.items()
                for end in _word(builder, onward[before], start, units(phones), cost)
            ]
            if before:
                added[now] = [onward[before][-1].source, *builder.leading_to(said[now])]
    exits = np.array([~builder.junction(said[phrase]) for phrase in phrases], np.intp)
    word_ends = np.zeros(builder.nodes, bool)
    word_ends[[end.source for ends in said.values() for end in ends]] = True
    graph = builder.graph(sounds)
    return PhraseGraph(graph, phrases, exits, word_ends, graph.unit >= FIRST_PHONE, added)


def _onward(builder: Builder, ends: list[End]) -> tuple[End, ...]:
    lasts = dict.fromkeys(end.unit for end in ends)
    merged = [End(builder.junction(e for e in ends if e.unit == last), last) for last in lasts]
    return (*merged, builder.node(End(builder.junction(ends), SILENCE), SILENCE, PAUSE_COST))
