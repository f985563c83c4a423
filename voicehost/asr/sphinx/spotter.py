"""Decides when a proposal is weighed, and makes a detection of it if it holds.

The decoder runs only while someone speaks. Since talk in the background may never stop, a phrase
is weighed once it has stood for a moment, and never while a longer one could still complete.
"""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from voicehost.asr.engine import PADDING, Detection, Phrase, by_words
from voicehost.asr.kaldi.acoustic.mfcc import HOP
from voicehost.asr.lexicon.pronunciations import likeliest
from voicehost.asr.sphinx import confidence
from voicehost.asr.sphinx.decoders import Part, Proposer
from voicehost.asr.sphinx.evidence import AFTERWARDS, Scales, prominence
from voicehost.asr.sphinx.frontend import AHEAD, STEP, Frontend
from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples
from voicehost.dialogue.grammar import MatchMode
from voicehost.lang.en.normalize import Words

# All in frames.
RUN_UP, LOOK_AGAIN = 30, 180  # decoded before speech begins, and again for new phrases
LONGEST_RUN = 2000  # after which the decoder starts afresh, or it would grow and slow down
STANDS = {MatchMode.NAME: 9, MatchMode.COMMAND: 26}  # the rest wait to hear what follows
LONGEST_PAUSE = {MatchMode.COMMAND: 70}  # inside a longer phrase
USUAL_LONGEST_PAUSE = 40
LONGEST_WAIT = 160  # for a longer phrase, which shows in the reading only once it is complete
STALE = 250
SAME_END = 6  # a proposal that has moved no further is not weighed again
BESIDE = 40  # filler or a repeat so near a phrase belongs with it
ECHO, FOLLOWING = 15, 60  # after a detection

SHORT = 5  # phones
COSTS = {MatchMode.NAME: 0.0, MatchMode.CALL: 1.0, MatchMode.ANSWER: 1.0}  # nats, for a proposal
USUAL_COST = 6.0
_FILLER = frozenset(tuple(filler.split()) for filler in PADDING)


class ProposalSpotter:
    def __init__(self, proposer: Proposer, scales: Scales) -> None:
        self._proposer, self._scales = proposer, scales
        self._frontend = Frontend()
        self._phrases: dict[Words, Phrase] = {}
        self._crowds: Counter[MatchMode] = Counter()
        self._costs: dict[Words, float] = {}
        self._openings: set[Words] = set()  # of longer phrases
        self._fed = 0  # samples
        self._hushed = 0  # samples that the frontend was given, but that were never fed
        self._last_end = -STALE  # the frame at which the last detection ended
        self.reset()

    def reset(self) -> None:
        self._proposer.stop()
        self._first = (self._fed + self._hushed) // HOP  # no earlier frame counts
        self._spoke = -STALE
        self._run: range | None = None  # the frames that the decoder has been given
        self._weighed: list[Part] = []

    def listen_for(self, phrases: tuple[Phrase, ...]) -> None:
        self._phrases = chosen = by_words(phrases)
        self._crowds = Counter({phrase.key: phrase.mode for phrase in phrases}.values())
        self._openings = {
            words[:length]
            for words, phrase in chosen.items()
            for length in range(1, len(words))
            if words[:length] in chosen
            and (phrase.mode is MatchMode.CALL or chosen[words[:length]].key != phrase.key)
        }
        costs = {words: COSTS.get(one.mode, USUAL_COST) for words, one in chosen.items()}
        if any(phrase.mode is MatchMode.ANSWER for phrase in phrases):
            costs = dict.fromkeys(sorted(_FILLER), USUAL_COST) | costs
        if costs != self._costs:
            self._costs, self._weighed = costs, []
            self._proposer.listen_for(costs)
            self._decode_again()

    def feed(self, block: Samples, voice: bool) -> list[Detection]:
        self._fed += len(block)
        return self._hear(block, voice)

    def flush(self) -> list[Detection]:
        detections, hush = [], np.zeros(BLOCK, np.int16)
        for _ in range(self._patience() * HOP // BLOCK if self._run else 0):
            detections += self._hear(hush, False)
        self._hushed = self._frontend.samples - self._fed
        self.reset()
        return detections

    def _patience(self) -> int:
        return max(LONGEST_PAUSE.values()) + AHEAD + 2 * STEP

    def _decode_again(self) -> None:
        self._proposer.stop()
        if self._run is not None:
            first = max(self._run.start, self._frontend.now - LOOK_AGAIN, self._last_end)
            self._run = range(first, first)

    def _hear(self, block: Samples, voice: bool) -> list[Detection]:
        frontend = self._frontend
        if voice:
            self._spoke = frontend.now
        if not frontend.feed(block, voice):
            return []
        if not self._phrases or frontend.now - self._spoke > self._patience():
            self._proposer.stop()
            self._run = None
            return []
        if self._run is None:
            first = max(self._first, frontend.now - RUN_UP)
            self._run = range(first, first)
        elif len(self._run) > LONGEST_RUN:
            self._decode_again()
        if frontend.now <= self._run.stop:
            return []
        reading = self._proposer.follow(frontend.latest(self._run.stop), self._run.stop)
        self._run = range(self._run.start, frontend.now)
        return list(self._detections([part for part in reading if part.words]))

    def _detections(self, reading: list[Part]) -> Iterator[Detection]:
        self._weighed = [part for part in self._weighed if self._frontend.now - part.ended < STALE]
        for part in reading:
            phrase = self._phrases.get(part.words)
            if phrase is None or not self._is_new(part):
                continue
            mode = self._heard_as(phrase, part)
            began, ended = _extent(part, mode, reading)
            if self._is_due(part.words, mode, ended):
                self._weighed.append(part)
                if self._is_said(part, mode, began, ended):
                    self._last_end = ended
                    yield Detection(phrase, self._seconds(part.began), self._seconds(ended))

    def _heard_as(self, phrase: Phrase, part: Part) -> MatchMode:
        """In "Titanic, Ana", so short a name is heard like a call."""
        follows = phrase.mode is MatchMode.NAME and part.began - self._last_end < FOLLOWING
        return MatchMode.CALL if follows and len(likeliest(part.words)) <= SHORT else phrase.mode

    def _seconds(self, frame: int) -> float:
        return min(frame * HOP - self._hushed, self._fed) / HEARING_RATE

    def _is_new(self, part: Part) -> bool:
        if self._frontend.now - part.ended >= STALE or part.began + part.ended < 2 * self._last_end:
            return False
        return not any(
            other.words == part.words and abs(other.ended - part.ended) <= SAME_END
            for other in self._weighed
        )

    def _is_due(self, words: Words, mode: MatchMode, ended: int) -> bool:
        now = self._frontend.now
        if words in self._openings and now - ended < LONGEST_WAIT:
            pause = LONGEST_PAUSE.get(mode, USUAL_LONGEST_PAUSE)
            return now - max(self._spoke, ended) >= pause
        return now - ended >= STANDS.get(mode, AFTERWARDS)

    def _is_said(self, part: Part, mode: MatchMode, began: int, ended: int) -> bool:
        if mode is MatchMode.ANSWER and part.began < self._last_end + ECHO:
            return False
        since = max(self._first, self._last_end + ECHO)
        stands = prominence(self._frontend, part, began, ended, since)
        if not confidence.is_worth_weighing(mode, stands):
            return False
        found = self._scales.weigh(self._frontend, part)
        return found is not None and confidence.surplus(mode, found, stands, self._crowds[mode]) > 0


def _extent(part: Part, mode: MatchMode, reading: list[Part]) -> tuple[int, int]:
    """With its repeats ("pass, pass"), and for an answer, its filler ("um, yes please")."""
    if mode not in (MatchMode.CALL, MatchMode.ANSWER):
        return part.began, part.ended
    company = {part.words, *(_FILLER if mode is MatchMode.ANSWER else ())}
    place, began, ended = reading.index(part), part.began, part.ended
    for other in reversed(reading[:place]):
        if other.words not in company or began - other.ended > BESIDE:
            break
        began = other.began
    for other in reading[place + 1 :]:
        if other.words not in company or other.began - ended > BESIDE:
            break
        ended = other.ended
    return began, ended
