"""Weighs every wanted phrase against ordinary talk, in every frame.

Scores are log likelihoods in nats, kept relative to the best reading of the sound as ordinary
talk. Talk pays for each word by its frequency and a phrase pays nothing, so a phrase's score is
the evidence for it. When a phrase scores well, a fork of the talk graph carries on from its end:
"Ben" keeps its lead before silence, and loses it before "-efit".
"""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from voicehost.asr.kaldi.acoustic.binary_io import Floats
from voicehost.asr.kaldi.acoustic.units import FIRST_PHONE
from voicehost.asr.kaldi.grammars import BOUNDARIES, PhraseGraph, boundary_after
from voicehost.asr.kaldi.graphs import Graph
from voicehost.lang.en.normalize import Words

MEMORY = 150  # frames, of 30 ms each: longer than any phrase
OPENING_LEAD, CLOSING_LEAD = -1.0, -2.5
MOST_CANDIDATES = 6
BEAM = 8.0  # a path that trails by more is not worth following
STILL_ENDING = 12  # frames, after which the same words are a new candidate
LONGEST_HOLD = 45  # frames


@dataclass
class Frame:
    """What is remembered of 30 ms."""

    sounds: Floats  # the network's scores, less the gain of the best reading as talk
    boundaries: Floats  # talk's scores between words, just before this frame
    free: float  # the gain of the best string of phones, with no regard for words
    quiet: float  # from 0 to 1: how sure it is that nobody speaks
    phrases: Floats = field(init=False)  # the scores of the phrase graph


@dataclass(frozen=True)
class Alignment:
    """A phrase's best path, a frame at a time."""

    began: int
    scores: Floats  # one more than the frames: the first is from just before
    nodes: tuple[int, ...]


@dataclass(eq=False)
class Candidate:
    """A phrase that has just ended with a fair lead. Its `fork` is talk, carried on from there."""

    words: Words
    exit: int
    fork: Floats
    ended: int  # the frame after its last
    lead: float = CLOSING_LEAD
    alignment: Alignment | None = None
    confirmed: bool | None = None  # the verifier's verdict, once it has been asked for
    padding_tried: bool = False


class Search:
    """Takes one frame of scores at a time, and keeps `candidates` up to date. For one thread."""

    def __init__(self, talk: Graph, free: Graph, phrases: PhraseGraph) -> None:
        self._talk, self._free = talk, free
        self._pauses = np.flatnonzero(talk.unit < FIRST_PHONE)
        self.phrases = phrases
        self.frames: deque[Frame] = deque(maxlen=MEMORY)
        self.candidates: list[Candidate] = []
        self.restart()

    def restart(self) -> None:
        self._talk_scores, self._free_scores = self._talk.nowhere(), self._free.nowhere()
        self._talk_scores[self._talk.nodes] = self._free_scores[self._free.nodes] = 0
        self.scores = self.phrases.graph.nowhere()
        self.now = 0  # frames so far
        self.frames.clear()
        self.candidates = []

    def look_for(self, phrases: PhraseGraph, again: int) -> None:
        """Change the phrases, and go over the last `again` frames for them."""
        self.phrases = phrases
        self.scores = nowhere = phrases.graph.nowhere()
        self.candidates = []
        for number, frame in enumerate(self.frames, self.now - len(self.frames) + 1):
            frame.phrases = nowhere
            if number > self.now - again:
                self._follow_phrases(frame, number)

    def feed(self, sounds: Floats) -> None:
        talk = self._talk
        boundaries = self._talk_scores[talk.nodes : talk.nodes + BOUNDARIES].copy()
        self._talk_scores = talk.step(self._talk_scores, sounds)
        gain = self._talk_scores.max()
        self._talk_scores -= gain
        sounds = sounds - gain
        self._free_scores = self._free.step(self._free_scores, sounds)
        free = self._free_scores.max()
        self._free_scores -= free
        quiet = float(np.exp(self._talk_scores[self._pauses].max()))
        self.frames.append(Frame(sounds, boundaries, float(free), quiet))
        self.now += 1
        self._follow_phrases(self.frames[-1], self.now)

    def stretch(self, first: int, last: int) -> list[Frame]:
        """Those of the frames from `first` up to `last` that are remembered."""
        oldest = self.now - len(self.frames)
        return [self.frames[at - oldest] for at in range(max(first, oldest), min(last, self.now))]

    def align(self, candidate: Candidate) -> Alignment:
        if candidate.alignment is None:
            graph = self.phrases.graph
            frames = self.stretch(0, candidate.ended)
            node = graph.best_member(frames[-1].phrases, candidate.exit)
            nodes, scores = [node], [frames[-1].phrases[node]]
            for frame, earlier in zip(frames[:0:-1], frames[-2::-1], strict=True):
                parent = int(graph.parent[node])
                inlet = 0 <= parent - graph.nodes < BOUNDARIES
                before = (
                    frame.boundaries[parent - graph.nodes] if inlet else earlier.phrases[parent]
                )
                entering = before - graph.cost[node] + frame.sounds[graph.first[node]]
                if entering >= earlier.phrases[node] + frame.sounds[graph.later[node]]:
                    if inlet:
                        break
                    is_node = parent < graph.nodes
                    node = (
                        parent
                        if is_node
                        else graph.best_member(earlier.phrases, parent - graph.nodes)
                    )
                nodes.append(node)
                scores.append(earlier.phrases[node])
            else:
                before = scores[-1]
            candidate.alignment = Alignment(
                candidate.ended - len(nodes), np.array([before, *scores[::-1]]), tuple(nodes[::-1])
            )
        return candidate.alignment

    def best_of(self, others: PhraseGraph, first: int) -> float:
        """The best lead that any of some other phrases would have had, from a frame on."""
        graph, best = others.graph, -np.inf
        scores = graph.nowhere()
        for frame in self.stretch(first, self.now):
            scores[graph.nodes : graph.nodes + BOUNDARIES] = frame.boundaries
            scores = graph.step(scores, frame.sounds)
            best = max(best, float(scores[graph.nodes + others.exits].max(initial=-np.inf)))
        return best

    def _follow_phrases(self, frame: Frame, now: int) -> None:
        graph, talk = self.phrases.graph, self._talk
        self.scores[graph.nodes : graph.nodes + BOUNDARIES] = frame.boundaries
        self.scores = frame.phrases = graph.step(self.scores, frame.sounds)
        leads = self.scores[graph.nodes :].take(self.phrases.exits)
        for candidate in self.candidates:
            candidate.fork = talk.step(candidate.fork, frame.sounds)
            candidate.lead = float(candidate.fork.max())
        if len(above := np.flatnonzero(leads > OPENING_LEAD)):
            known = {one.words for one in self.candidates if now - one.ended <= STILL_ENDING}
            for index in above[np.argsort(-leads[above])[:MOST_CANDIDATES]]:
                if (words := self.phrases.phrases[index]) not in known:
                    exit_ = int(self.phrases.exits[index])
                    self.candidates.append(Candidate(words, exit_, talk.nowhere(), now))
        for candidate in self.candidates:
            if now - candidate.ended > STILL_ENDING:
                continue
            lead = float(self.scores[graph.nodes + candidate.exit])
            if lead > candidate.lead - BEAM:
                last = int(graph.unit[graph.best_member(self.scores, candidate.exit)])
                boundary = talk.nodes + boundary_after(last)
                candidate.fork[boundary] = max(candidate.fork[boundary], lead)
            if lead >= candidate.lead:
                candidate.lead, candidate.ended, candidate.alignment = lead, now, None
                candidate.confirmed = candidate.confirmed or None  # a no was about less sound
        alive = (
            c for c in self.candidates if c.lead > CLOSING_LEAD and now - c.ended <= LONGEST_HOLD
        )
        self.candidates = sorted(alive, key=lambda c: -c.lead)[:MOST_CANDIDATES]
