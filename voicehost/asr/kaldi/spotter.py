"""Decides when a candidate becomes a detection.

The search proposes and the confidence decides, with Vosk's verdict wherever that could change the
ruling. One stretch of sound gives one detection: the strongest, and never while a longer phrase
could still complete.
"""

from collections import deque
from collections.abc import Callable, Iterator
from math import log1p

import numpy as np

from voicehost.asr.engine import Detection, Phrase, Verifier, by_words
from voicehost.asr.kaldi import confidence
from voicehost.asr.kaldi.acoustic.frontend import FRAME, Frontend
from voicehost.asr.kaldi.evidence import AFTERWARDS, Loudness, evidence, utterance_around
from voicehost.asr.kaldi.grammars import PhraseGraph
from voicehost.asr.kaldi.search import MEMORY, Candidate, Search
from voicehost.asr.lexicon.confusables import lookalikes
from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples
from voicehost.dialogue.grammar import MatchMode
from voicehost.lang.en.normalize import Words

# All in frames.
LOOK_AGAIN = 60  # how far back new phrases are looked for
RUN_UP = 10  # of sound before a candidate, for the verifier
SHARED = 3  # that two detections may have in common
LONGEST_PAUSE = {MatchMode.NAME: 10, MatchMode.RIVAL: 12}  # inside a longer phrase
USUAL_LONGEST_PAUSE = 20
CLOSING_SILENCE = 30

LONGER_MARGIN = 3.0  # nats by which an unfinished phrase may trail, and still be waited for
EVEN_RANKS = 20  # answers are listed likeliest first, which matters only in a longer list
# In nats. Of two phrases that fit alike, the one that is more often said was meant.
HEAD_STARTS = {MatchMode.NAME: 2.0, MatchMode.ANSWER: 1.0}
LIKELIEST_CALL_START = 2.0


def lookalike_margins(
    search: Search, candidate: Candidate, graph_of: Callable[[tuple[Words, ...]], PhraseGraph]
) -> tuple[float, float]:
    """Nats by which a word leads its look-alikes of the same length, and the longer ones.

    Talk pays dearly for a rare word, so a lone "fast" would lose to "pass" unasked.
    """
    path = search.align(candidate)
    own = max(candidate.lead, float(path.scores[-1]))
    as_long, longer = (
        own - search.best_of(graph_of(others), path.began - SHARED)
        for others in lookalikes(candidate.words[0])
    )
    return as_long, longer


class FrameSpotter:
    """A `Spotter` for fixed phrases. For one thread."""

    def __init__(
        self,
        frontend: Frontend,
        search: Search,
        graph_of: Callable[[tuple[Words, ...]], PhraseGraph],
        verifier: Verifier,
    ) -> None:
        self._frontend, self._search = frontend, search
        self._graph_of, self._verifier = graph_of, verifier
        self._phrases: dict[Words, Phrase] = {}
        self._keys: dict[MatchMode, dict[str, int]] = {}  # each with its rank
        self._wake_word: Words = ()
        self._fed = 0  # samples
        self.reset()

    def reset(self) -> None:
        self._frontend.restart()
        self._search.restart()
        self.loudness = Loudness()
        self._sound: deque[Samples] = deque(maxlen=MEMORY * FRAME // BLOCK)
        self._origin = self._fed  # the sample at which frame 0 lies
        self._last_end = -2 * MEMORY  # the frame at which the last detection ended

    def listen_for(self, phrases: tuple[Phrase, ...]) -> None:
        self._phrases = by_words(phrases)
        self._keys = {mode: {} for mode in MatchMode}
        for phrase in phrases:
            ranks = self._keys[phrase.mode]
            ranks.setdefault(phrase.key, len(ranks))
        commands = [phrase.words for phrase in phrases if phrase.mode is MatchMode.COMMAND]
        opening = min(commands, key=len, default=())
        opens_all = all(words[: len(opening)] == opening for words in commands)
        self._wake_word = opening if opens_all and len(opening) <= 2 else ()
        graph = self._graph_of(tuple(sorted(self._phrases)))
        if graph is not self._search.phrases:
            self._search.look_for(graph, LOOK_AGAIN)

    def feed(self, block: Samples, voice: bool) -> list[Detection]:
        self._fed += len(block)
        self._sound.append(block)
        if (heard := self._frontend.feed(block)) is None:
            return []
        self.loudness.feed(heard[0])
        detections: list[Detection] = []
        for sounds in heard[1]:
            self._search.feed(sounds)
            detections += self._detections()
        return detections

    def flush(self) -> list[Detection]:
        fed = self._fed
        hush = np.random.default_rng(0).normal(0, 4, (CLOSING_SILENCE, FRAME)).astype(np.int16)
        detections = [detection for block in hush for detection in self.feed(block, False)]
        self._fed = fed
        self.reset()
        end = fed / HEARING_RATE
        return [
            Detection(detection.phrase, min(detection.began, end), min(detection.ended, end))
            for detection in detections
        ]

    def _detections(self) -> Iterator[Detection]:
        search = self._search
        for candidate in sorted(search.candidates, key=lambda one: one.ended):
            if self._is_spent(candidate):
                search.candidates.remove(candidate)
            elif self._is_due(candidate) and self._is_said(candidate):
                began, self._last_end = search.align(candidate).began, candidate.ended
                start, end = (
                    (self._origin + at * FRAME) / HEARING_RATE for at in (began, self._last_end)
                )
                yield Detection(self._phrases[candidate.words], start, end)

    def _is_spent(self, candidate: Candidate) -> bool:
        if candidate.ended - self._last_end > MEMORY:
            return False
        return self._search.align(candidate).began < self._last_end - SHARED

    def _is_due(self, candidate: Candidate) -> bool:
        held = self._search.now - candidate.ended
        return confidence.is_due(self._phrases[candidate.words].mode, candidate.lead, held)

    def _is_said(self, candidate: Candidate) -> bool:
        phrase = self._phrases[candidate.words]
        if self._search.now - candidate.ended > USUAL_LONGEST_PAUSE + AFTERWARDS:
            return phrase.mode is MatchMode.ANSWER and self._is_padded_answer(candidate)
        found = evidence(self._search, candidate, self.loudness, self._last_end)
        context, weights = self._context(candidate), confidence.fitted_weights()
        if confidence.surplus(weights, context, found, True) > 0:
            if self._is_outdone(candidate) or self._may_go_on(candidate):
                return False
            is_lone_call = phrase.mode is MatchMode.CALL and len(candidate.words) == 1
            margins = (
                lookalike_margins(self._search, candidate, self._graph_of) if is_lone_call else None
            )
            if confidence.counts(weights, context, found, margins, confirmed=False):
                return True
            if confidence.counts(weights, context, found, margins, True) and self._is_confirmed(
                candidate
            ):
                return True
        return phrase.mode is MatchMode.ANSWER and self._is_padded_answer(candidate)

    def _is_confirmed(self, candidate: Candidate) -> bool:
        if candidate.confirmed is None:
            sound = self._sound_from(self._search.align(candidate).began)
            candidate.confirmed = self._verifier.hears(candidate.words, sound)
        return candidate.confirmed

    def _context(self, candidate: Candidate) -> confidence.PhraseContext:
        phrase = self._phrases[candidate.words]
        ranks, is_wake = self._keys[phrase.mode], candidate.words == self._wake_word
        is_first_call = phrase.mode is MatchMode.CALL and ranks[phrase.key] == 0
        is_asked = bool(self._keys[MatchMode.ANSWER])  # then an answer is likelier than any call
        return confidence.PhraseContext(
            phrase.mode, len(ranks), is_first_call and not is_asked, is_wake, phrase.lenient
        )

    def _is_padded_answer(self, candidate: Candidate) -> bool:
        """ "Um, yes please": the rest of a short utterance is filler, by Vosk's account."""
        if candidate.lead < confidence.PADDED_LEAD or candidate.padding_tried:
            return False
        began = utterance_around(self._search, candidate)
        if began is None or self._is_outdone(candidate) or self._may_go_on(candidate):
            return False
        candidate.padding_tried = True
        return self._verifier.hears_padded(candidate.words, self._sound_from(began))

    def _strength(self, candidate: Candidate) -> float:
        mode, _, is_likeliest_call, is_wake, _ = self._context(candidate)
        start = LIKELIEST_CALL_START if is_likeliest_call else HEAD_STARTS.get(mode, 0)
        rank = self._keys[MatchMode.ANSWER].get(self._phrases[candidate.words].key, 0)
        return candidate.lead + start - LONGER_MARGIN * is_wake - log1p(rank / EVEN_RANKS)

    def _is_outdone(self, candidate: Candidate) -> bool:
        """Whether another phrase explains most of the same sound better."""
        search, key = self._search, self._phrases[candidate.words].key
        began = search.align(candidate).began
        for other in search.candidates:
            if self._strength(other) > self._strength(candidate):
                shared = min(other.ended, candidate.ended) - max(search.align(other).began, began)
                if 2 * shared > candidate.ended - began and self._phrases[other.words].key != key:
                    return True
        return False

    def _may_go_on(self, candidate: Candidate) -> bool:
        """Whether a longer phrase with these words in it is still being said."""
        search, phrase = self._search, self._phrases[candidate.words]
        # Commands part only after the wake word, so any of them may be what is being said.
        is_command = phrase.mode is MatchMode.COMMAND and self._wake_word
        longer = search.phrases.continuing(self._wake_word if is_command else candidate.words)
        others = [nodes for words, nodes in longer if self._phrases[words].key != phrase.key]
        if not others:
            return False
        nodes = np.concatenate(others)
        if search.now - candidate.ended > LONGEST_PAUSE.get(phrase.mode, USUAL_LONGEST_PAUSE):
            nodes = nodes[search.phrases.spoken[nodes]]
        return bool(search.scores[nodes].max() > candidate.lead - LONGER_MARGIN)

    def _sound_from(self, frame: int) -> Samples:
        wanted = self._fed - self._origin - max(0, frame - RUN_UP) * FRAME
        return np.concatenate(self._sound)[-wanted:]
