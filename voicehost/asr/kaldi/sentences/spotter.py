"""Runs the sentence search beside the keyphrase spotter, so that one utterance is heard once.

A card's name goes straight through. Any other keyphrase waits while a sentence may hold it ("not
THAT ONE"), and yields to that sentence. A reply that is no louder than the talk before it counts
only if a hush follows: a player waits for the host, and a television does not.
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from voicehost.asr.engine import Detection, Phrase, by_words
from voicehost.asr.kaldi.acoustic.frontend import FRAME
from voicehost.asr.kaldi.search import Frame, Search
from voicehost.asr.kaldi.sentences import confidence
from voicehost.asr.kaldi.sentences.decoder import (
    SHARED,
    Hypothesis,
    Span,
    finished,
    is_contested,
    pending,
)
from voicehost.asr.kaldi.sentences.network import GrammarNetwork
from voicehost.asr.kaldi.sentences.room import UTTERANCE, Room
from voicehost.asr.kaldi.sentences.search import SentenceSearch
from voicehost.asr.kaldi.sentences.unparsed import UnparsedSpeech
from voicehost.asr.kaldi.spotter import FrameSpotter
from voicehost.audio.samples import HEARING_RATE, Samples
from voicehost.dialogue.grammar import MatchMode, Rival
from voicehost.dialogue.patterns import SentenceGrammar
from voicehost.lang.en.normalize import Words

# In frames of 30 ms.
LONGEST_HOLD = 130  # of a keyphrase, for a sentence that may hold it
KEYPHRASE_TIME = 26  # by which a keyphrase is out, even one that a longer one begins with
HUSH = 34  # after a reply amid talk
MUCH_TALK = 200  # of the room's memory: more than a remark or two
ECHO = 6  # after a reply, in which the room still rings with it
SAME_EXTENT = 5
CLOSING_SILENCE = 46

TALKATIVE = 0.2  # the share of the last seconds that was other talk
ABOVE_TALK = 5.0  # decibels, by which a reply stands out from that talk
WELL_ABOVE_TALK = 8.0  # and by which no raised voice in that talk does
ABOVE_ITS_SENTENCE = 3.0  # by which a reply stands out from the sound just beside it
RUNS_ON = 0.5  # the share of speech just before a keyphrase, which is then no pause
KEYPHRASE_START = 2.0  # nats by which a sentence must beat a keyphrase in the same frames
MOST_RIVALS = 5
_GUESSES = (MatchMode.NAME, MatchMode.RIVAL)


@dataclass(frozen=True)
class _Heard:
    span: Span
    detection: Detection


def _rivals(hypothesis: Hypothesis) -> tuple[Rival, ...]:
    nearest = list(hypothesis.rivals.items())[:MOST_RIVALS]
    return tuple(Rival(" ".join(words), behind) for words, behind in nearest)


class SentenceSpotter:
    """A `GrammarSpotter`, for one thread. `frames` is the search that `keyphrases` feeds."""

    def __init__(
        self,
        keyphrases: FrameSpotter,
        frames: Search,
        search: SentenceSearch,
        network_of: Callable[[SentenceGrammar], GrammarNetwork],
    ) -> None:
        self._keyphrases, self._frames = keyphrases, frames
        self._search, self._network_of = search, network_of
        self._room = Room(keyphrases.loudness)
        self._unparsed = UnparsedSpeech(self._room)
        self._phrases: dict[Words, Phrase] = {}
        self._fed = 0  # samples
        self._added = 0.0  # seconds of those that `flush` made up
        self.reset()

    def reset(self) -> None:
        self._keyphrases.reset()
        self._search.restart()
        self._room.restart(self._keyphrases.loudness)
        self._unparsed.restart()
        self._origin = self._fed  # the sample at which frame 0 lies
        self._held: list[_Heard] = []  # keyphrases that a sentence may still hold
        self._released: list[Span] = []  # those of them that no longer wait for one
        self._deferred: list[_Heard] = []  # doubtful sentences that a keyphrase may yet make sure
        self._waiting: list[tuple[_Heard, float]] = []  # for a hush, each with its loudness
        self._taken: deque[Span] = deque(maxlen=4)  # these frames hold no further keyphrase
        self._finished: deque[Hypothesis] = deque(maxlen=4)

    def listen_for(self, phrases: tuple[Phrase, ...]) -> None:
        self._phrases = by_words(phrases)
        self._keyphrases.listen_for(phrases)
        self._unparsed.listen_for(phrases)

    def listen_for_sentences(self, grammars: tuple[SentenceGrammar, ...]) -> None:
        """A sentence that is under way is finished in the grammar that it began in."""
        was_asked = self._is_asked
        self._search.networks = tuple(map(self._network_of, grammars))
        if self._is_asked and not was_asked:  # a turn is over, and its clues with it
            self._room.forget_talk()

    def feed(self, block: Samples, voice: bool) -> list[Detection]:
        self._fed += len(block)
        detections = []
        for detection in self._keyphrases.feed(block, voice):
            span = Span(
                detection.phrase.words, *map(self._frame, (detection.began, detection.ended))
            )
            if detection.phrase.mode in _GUESSES:
                self._search.drop(span.ended - SHARED, commands_too=False)
                self._room.mark_addressed(span.began, span.ended)
                self._unparsed.note_heard(span)
                detections.append(detection)
            else:
                self._held.append(_Heard(span, detection))
        for frame in self._frames.stretch(self._room.now, self._frames.now):
            detections += self._step(frame)
        added = self._added
        return [replace(d, began=d.began - added, ended=d.ended - added) for d in detections]

    def flush(self) -> list[Detection]:
        end = self._fed / HEARING_RATE - self._added
        hush = np.random.default_rng(0).normal(0, 4, (CLOSING_SILENCE, FRAME)).astype(np.int16)
        found = [detection for block in hush for detection in self.feed(block, False)]
        self._added += hush.size / HEARING_RATE
        self.reset()
        return [replace(one, began=min(one.began, end), ended=min(one.ended, end)) for one in found]

    @property
    def _is_asked(self) -> bool:
        return any(network.mode is MatchMode.ANSWER for network in self._search.networks)

    def _step(self, frame: Frame) -> Iterator[Detection]:
        room, search = self._room, self._search
        room.feed(frame)
        if search.networks:
            search.feed(
                frame, room.now, room.is_onset(frame), room.loud(room.now - UTTERANCE, room.now)
            )
            self._unparsed.watch(search)
            if hypothesis := finished(search, room):
                yield from self._weigh(hypothesis)
            if unparsed := self._unparsed.finished(search):
                self._taken.append(unparsed[0])
                yield self._detection(*unparsed)
        for held in list(self._held):
            if any(map(held.span.overlaps, self._taken)):
                self._held.remove(held)
            elif held.span in self._released or not self._is_contested(held.span):
                self._held.remove(held)
                yield from self._accept(held)
        for doubtful in list(self._deferred):
            if any(map(doubtful.span.overlaps, self._taken)):
                self._deferred.remove(doubtful)
            elif room.now - doubtful.span.ended > KEYPHRASE_TIME:
                self._deferred.remove(doubtful)
                yield from self._accept(doubtful)
        for heard, level in list(self._waiting):
            waited = room.now - heard.span.ended
            is_hushed = room.is_hushed_since(heard.span.ended + ECHO, level)
            if not is_hushed or waited >= HUSH:
                self._waiting.remove((heard, level))
            if is_hushed and waited >= HUSH:
                room.mark_addressed(heard.span.began, heard.span.ended)
                yield heard.detection

    def _is_contested(self, keyphrase: Span) -> bool:
        if self._room.now - keyphrase.ended > LONGEST_HOLD:
            return False
        return self._unparsed.goes_on_from(keyphrase) or is_contested(self._search, keyphrase)

    def _weigh(self, hypothesis: Hypothesis) -> Iterator[Detection]:
        """Between a finished sentence and the keyphrases that were heard in the same frames."""
        span, odds, mode = hypothesis.span, hypothesis.odds, hypothesis.evidence.mode
        self._unparsed.note_near_miss(hypothesis)
        self._finished.append(hypothesis)
        inside = [held.span for held in self._held if held.span.overlaps(span)]
        alike = [k for k in inside if span.ended - span.began <= k.ended - k.began + SAME_EXTENT]
        if span.words in (keyphrase.words for keyphrase in inside):
            return
        as_good = [k for k in alike if hypothesis.rivals.get(k.words, np.inf) < KEYPHRASE_START]
        if as_good:  # "I've got one" need not wait for what may follow "I have got one"
            self._released = as_good if mode is not MatchMode.COMMAND else []
            return
        if self._is_left_to_keyphrases(span.words, mode):
            return
        if odds > confidence.UNSURE_ODDS:
            detection = replace(
                self._detection(span, mode),
                sure=odds > confidence.SURE_ODDS,
                rivals=_rivals(hypothesis),
            )
            if detection.sure or span.words not in self._phrases:
                yield from self._accept(_Heard(span, detection))
            else:
                self._deferred.append(_Heard(span, detection))
        elif odds > confidence.VETO_ODDS and not alike and len(span.words) > 1:
            self._taken.append(span)

    def _is_left_to_keyphrases(self, words: Words, mode: MatchMode) -> bool:
        """Their spotter knows a call's look-alikes, and a card from a wake word like it."""
        is_guess = words in self._phrases and self._phrases[words].mode in _GUESSES
        is_bare_call = mode is MatchMode.CALL and len(words) == 1
        return is_guess or is_bare_call or words == self._unparsed.wake_word

    def _accept(self, heard: _Heard) -> Iterator[Detection]:
        span, phrase = heard.span, heard.detection.phrase
        around = self._room.around(span.began, span.ended)
        is_asked = self._is_asked
        is_reply = phrase.mode is MatchMode.ANSWER or (phrase.mode is MatchMode.CALL and is_asked)
        over_talk = around.over_talk if around.talk > TALKATIVE else np.inf
        # With no sentences to search, what comes before a keyphrase may be its filler.
        if is_asked and phrase.key:
            runs_on = is_reply and around.speech_before > RUNS_ON
            if runs_on and around.over_before < ABOVE_ITS_SENTENCE:
                return
            heard = self._checked(heard, is_doubtful=runs_on and around.over_before < ABOVE_TALK)
        self._take(span)
        if not (heard.detection.sure or phrase.key) and over_talk < ABOVE_TALK and is_asked:
            return  # or the host would keep asking the television what it meant
        if is_reply:
            amid = over_talk < WELL_ABOVE_TALK
            after = self._room.talk_before(span.began) > MUCH_TALK
            heard = _Heard(span, replace(heard.detection, amid_talk=amid, after_talk=after))
        if is_reply and (over_talk < ABOVE_TALK or around.over_after < ABOVE_ITS_SENTENCE):
            self._waiting.append((heard, around.level))
        else:
            self._room.mark_addressed(span.began, span.ended)
            yield heard.detection

    def _checked(self, keyphrase: _Heard, is_doubtful: bool) -> _Heard:
        """Its own spotter asks only whether its words fit, not whether others fit as well."""
        span = keyphrase.span
        sentences = (*self._finished, *pending(self._search, self._room, span))
        readings = filter(None, (sentence.read_as(span) for sentence in sentences))
        best = max(readings, key=lambda reading: reading.odds, default=None)
        if is_doubtful or best is None or best.odds < confidence.KEYPHRASE_ODDS:
            return _Heard(span, replace(keyphrase.detection, sure=False))
        rivals = _rivals(best) if best.odds < confidence.CLEAR_ODDS else ()
        return _Heard(span, replace(keyphrase.detection, rivals=rivals))

    def _take(self, span: Span) -> None:
        self._taken.append(span)
        self._search.drop(span.ended - SHARED)
        self._unparsed.note_heard(span)

    def _detection(self, span: Span, mode: MatchMode) -> Detection:
        began, ended = (
            (self._origin + at * FRAME) / HEARING_RATE for at in (span.began, span.ended)
        )
        return Detection(Phrase("", " ".join(span.words), span.words, mode), began, ended)

    def _frame(self, seconds: float) -> int:
        return round((seconds * HEARING_RATE - self._origin) / FRAME)
