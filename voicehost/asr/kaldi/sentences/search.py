"""Beam search for sentences, by token passing, a frame at a time.

Scores are in nats, relative to the best reading of the sound as ordinary talk. So talk that fits
no sentence soon empties the beam, and costs next to nothing.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from voicehost.asr.kaldi.acoustic.units import SILENCE
from voicehost.asr.kaldi.search import Frame
from voicehost.asr.kaldi.sentences.network import PAUSE, GrammarNetwork, Node, Place
from voicehost.dialogue.grammar import MatchMode
from voicehost.lang.en.normalize import Words

BEAM = 13.0  # behind the best sentence
TALK_BEAM = 10.0  # behind talk
WORD_MARGIN = 2.0  # by which both are narrower at a word's end
MOST_TOKENS = 100
MOST_WORD_ENDS = 8  # that are followed up in one frame
MOST_ENDINGS = 12
RIVAL_BEAM = 4.0
TALK_AFTER_COST = 0.4  # for each frame after a sentence that is not silence
LOUD_COST = 0.5  # for each loud frame that a sentence leaves out, before, inside or after it
LONGEST_PAUSE = 26  # frames, inside a sentence
LONGEST_SENTENCE = 300


@dataclass(eq=False, slots=True)
class Link:
    """The last word of a path, or a pause, or the point at which the path began."""

    previous: "Link | None"
    word: str
    phones: int
    ended: int  # the frame after its last
    score: float
    paid: float  # what the path's words have cost, as opposed to their sound
    began: int  # the first frame of the whole path
    spoke: int  # the frame after the last word of the path
    words: Words
    rivals: "list[Link]" = field(default_factory=list)  # that reached the same place, and lost

    def chain(self) -> "list[Link]":
        """From the beginning of the path to here."""
        return [*self.previous.chain(), self] if self.previous else [self]


@dataclass(eq=False, slots=True)
class Ending:
    """A whole sentence. Its score goes on through whatever follows it."""

    link: Link
    place: Place
    score: float
    silence: int  # the acoustic score that silence would have in the next frame
    lasting: int  # and in later ones

    @property
    def mode(self) -> MatchMode:
        return self.place.network.mode


Token = tuple[float, int, Link]  # the score, the acoustic score of staying, the words so far
_score = itemgetter(0)


class SentenceSearch:
    def __init__(self, sounds: NDArray[np.int32]) -> None:
        self._silence_after = sounds[:, SILENCE].tolist()
        self._silences = np.unique(sounds[:, SILENCE])
        self.networks: tuple[GrammarNetwork, ...] = ()
        self.restart()

    def restart(self) -> None:
        self._tokens: dict[Node, Token] = {}
        self.word_ends: dict[Place, tuple[Link, int]] = {}  # each with its last unit
        self.endings: list[Ending] = []  # the best first

    def feed(self, frame: Frame, now: int, is_onset: bool, loud: list[bool]) -> None:
        """`now` counts this frame, and `loud` ends with it.

        A command can begin anywhere, all else only at an onset. A reply is a whole utterance, so it
        pays for the loud frames that it leaves out, and may trail talk further for each it takes.
        """
        left_out = LOUD_COST * sum(loud[:-1])
        for network in self.networks:
            is_command = network.mode is MatchMode.COMMAND
            if is_onset or is_command:
                score = float(frame.boundaries.max()) - (0 if is_command else left_out)
                opening = Link(None, PAUSE, 0, now - 1, score, 0, now - 1, now - 1, ())
                self.word_ends.setdefault(network.start, (opening, SILENCE))
        scores = frame.sounds.copy()
        scores[self._silences] -= LOUD_COST * loud[-1]
        sounds = scores.tolist()
        floor = self._advance(sounds, -TALK_BEAM - left_out)
        self._end_words(now, floor + WORD_MARGIN)
        self._end_sentences(sounds, floor, TALK_AFTER_COST + LOUD_COST * loud[-1])

    def unfinished(self) -> Iterator[tuple[float, Link, Node]]:
        """The paths under way, each with its score, its words so far and the unit that it is in."""
        return ((score, link, node) for node, (score, _, link) in self._tokens.items())

    def drop(self, before: int, commands_too: bool = True) -> None:
        """Forget the paths that began before a frame."""

        def stays(link: Link, place: Place) -> bool:
            is_spared = not commands_too and place.network.mode is MatchMode.COMMAND
            return link.began >= before or is_spared

        self._tokens = {n: t for n, t in self._tokens.items() if stays(t[2], n.place)}
        self.word_ends = {p: end for p, end in self.word_ends.items() if stays(end[0], p)}
        self.endings = [ending for ending in self.endings if stays(ending.link, ending.place)]

    def wordings(self, best: Ending) -> dict[Words, float]:
        """Other sentences that fit nearly as well, each with how far it trails. Nearest first."""
        beside = (ending for ending in self.endings if ending.link.began < best.link.ended)
        found = [(best.score - ending.score, ending.link.words) for ending in beside]
        found += [
            (link.score - rival.score, rival.words + best.link.words[len(link.words) :])
            for link in best.link.chain()
            for rival in link.rivals
        ]
        near: dict[Words, float] = {}
        for behind, words in sorted(found):
            if behind < RIVAL_BEAM and words != best.link.words:
                near.setdefault(words, behind)
        return near

    def _advance(self, sounds: list[float], lowest: float) -> float:
        """Moves every token on by a frame, and returns the score below which paths are dropped."""
        tokens = {
            node: (score + sounds[later], later, link)
            for node, (score, later, link) in self._tokens.items()
        }
        floor = max(max(tokens.values(), key=_score, default=(-inf,))[0] - BEAM, lowest)
        leaving = [(score, link, node.arcs) for node, (score, _, link) in self._tokens.items()]
        leaving += [(end.score, end, at.arcs(unit)) for at, (end, unit) in self.word_ends.items()]
        for score, link, arcs in leaving:
            for node, first, later, cost in arcs:
                entered = score + sounds[first] - cost
                if entered > floor and (node not in tokens or entered > tokens[node][0]):
                    tokens[node] = entered, later, link
        scores = sorted(map(_score, tokens.values()), reverse=True)[:MOST_TOKENS] or [-inf]
        floor = max(scores[0] - BEAM, lowest)
        least = max(floor, scores[-1])
        self._tokens = {node: token for node, token in tokens.items() if token[0] >= least}
        return floor

    def _end_words(self, now: int, floor: float) -> None:
        ended = []
        for node, (score, _, link) in list(self._tokens.items()):
            if not node.ends:
                continue
            is_stale = node.unit == SILENCE and now - link.spoke > LONGEST_PAUSE
            if is_stale or now - link.began > LONGEST_SENTENCE:
                del self._tokens[node]
                continue
            ended += [(score - due, word, due, node, link) for word, due in node.ends]
        self.word_ends = {}
        for score, word, due, node, last in sorted(ended, key=_score)[: -MOST_WORD_ENDS - 1 : -1]:
            if score < floor:
                break
            spoke, words = (now, (*last.words, word)) if word else (last.spoke, last.words)
            paid = last.paid + node.paid + due
            link = Link(last, word, node.depth, now, score, paid, last.began, spoke, words)
            best, _ = self.word_ends.setdefault(node.place.after(word), (link, node.unit))
            if words != best.words:
                best.rivals.append(link)

    def _end_sentences(self, sounds: list[float], floor: float, talk_cost: float) -> None:
        for ending in self.endings:
            ending.score += max(sounds[ending.silence], -talk_cost)
            ending.silence = ending.lasting
        self.endings += [
            Ending(link, place, link.score - place.ending_cost, *self._silence_after[unit])
            for place, (link, unit) in self.word_ends.items()
            if link.word and place.state.is_final
        ]
        distinct: dict[Words, Ending] = {}
        for ending in sorted(self.endings, key=lambda ending: -ending.score):
            if ending.score > floor:
                distinct.setdefault(ending.link.words, ending)
        self.endings = list(distinct.values())[:MOST_ENDINGS]
