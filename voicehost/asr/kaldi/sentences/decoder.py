"""Endpointing: decides when the search's best sentence is over, and gives it its odds."""

from dataclasses import dataclass, replace
from itertools import islice

from voicehost.asr.kaldi.acoustic.units import SILENCE
from voicehost.asr.kaldi.sentences import confidence
from voicehost.asr.kaldi.sentences.evidence import Evidence, evidence
from voicehost.asr.kaldi.sentences.room import Room
from voicehost.asr.kaldi.sentences.search import Ending, SentenceSearch
from voicehost.dialogue.grammar import MatchMode
from voicehost.lang.en.normalize import Words

# In frames of 30 ms.
CLOSING_PAUSE = {MatchMode.COMMAND: 6, MatchMode.ANSWER: 9, MatchMode.CALL: 9}
LIST_PAUSE = 20
SHARED = 3  # that two utterances may have in common

CONTENDING_LEAD = -4.0  # nats over talk, of a sentence that a keyphrase waits for
GOING_ON_MARGIN = 2.0  # nats by which a sentence under way may trail, and still be waited for
PAUSED_MARGIN = 4.0  # by which one that has paused in the middle must lead


@dataclass(frozen=True)
class Span:
    """Some words, and the frames in which they were said."""

    words: Words
    began: int
    ended: int

    def overlaps(self, other: "Span") -> bool:
        return min(self.ended, other.ended) - max(self.began, other.began) > SHARED


@dataclass(frozen=True)
class Hypothesis:
    span: Span
    odds: float
    evidence: Evidence
    rivals: dict[Words, float]  # other wordings, each with the nats by which it trails

    def read_as(self, keyphrase: Span) -> "Hypothesis | None":
        """Its best wording that holds a keyphrase, with the others as that one's rivals."""
        said = f" {' '.join(keyphrase.words)} "
        wordings = {self.span.words: 0.0, **self.rivals}
        words = next((each for each in wordings if said in f" {' '.join(each)} "), None)
        if words is None or not self.span.overlaps(keyphrase):
            return None
        behind = wordings.pop(words)
        rivals = {other: by - behind for other, by in wordings.items()}
        return Hypothesis(
            replace(self.span, words=words), self.odds - behind, self.evidence, rivals
        )


def finished(search: SentenceSearch, room: Room) -> Hypothesis | None:
    """The best sentence, once nothing better can come of it. Paths that go on from it stay."""
    if not search.endings:
        return None
    best = search.endings[0]
    pause = LIST_PAUSE if _is_a_list(best) else CLOSING_PAUSE[best.mode]
    if room.now - best.link.ended < pause or _goes_on(search, best):
        return None
    hypothesis = _weighed(search, best, room)
    search.endings = [e for e in search.endings if e.link.ended > best.link.ended + SHARED]
    return hypothesis


def pending(search: SentenceSearch, room: Room, keyphrase: Span) -> list[Hypothesis]:
    """The best sentence so far in a keyphrase's frames, if there is one."""
    found = (e for e in search.endings if keyphrase.overlaps(_span(e)))
    return [_weighed(search, ending, room) for ending in islice(found, 1)]


def _span(ending: Ending) -> Span:
    return Span(ending.link.words, ending.link.began, ending.link.ended)


def _weighed(search: SentenceSearch, ending: Ending, room: Room) -> Hypothesis:
    found = evidence(ending, room)
    return Hypothesis(_span(ending), confidence.odds(found), found, search.wordings(ending))


def is_contested(search: SentenceSearch, keyphrase: Span) -> bool:
    """Whether the best path through a keyphrase is some other sentence, or may become one."""
    paths = [(score, link, node.unit != SILENCE) for score, link, node in search.unfinished()]
    paths += [(ending.score, ending.link, False) for ending in search.endings]
    through = [path for path in paths if path[1].began < keyphrase.ended - SHARED]
    if not through:
        return False
    score, link, is_in_a_word = max(through, key=lambda path: path[0])
    is_listing = any(_is_a_list(e) for e in search.endings if e.link.words == keyphrase.words)
    is_other = is_in_a_word or is_listing or link.words != keyphrase.words
    return is_other and score > CONTENDING_LEAD


def _is_a_list(ending: Ending) -> bool:
    """People pause in "Mum... and Dad", and in "the first... and the third"."""
    return ending.mode is MatchMode.ANSWER and "and" in ending.place.state.words


def _goes_on(search: SentenceSearch, best: Ending) -> bool:
    for score, link, node in search.unfinished():
        if link.began >= best.link.ended:
            continue
        if node.unit != SILENCE:
            if score > best.score - GOING_ON_MARGIN:
                return True
        elif not node.place.state.is_final and score > best.score + PAUSED_MARGIN:
            return True
    return False
