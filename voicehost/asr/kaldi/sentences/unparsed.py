"""Speech that was plainly meant for the host, and fits no sentence.

That is the wake word with anything else after it, or the first thing said after a question, when
it nearly fits a reply and the room then waits for the host.
"""

from voicehost.asr.engine import Phrase
from voicehost.asr.kaldi.sentences import confidence
from voicehost.asr.kaldi.sentences.decoder import Hypothesis, Span
from voicehost.asr.kaldi.sentences.room import Room
from voicehost.asr.kaldi.sentences.search import SentenceSearch
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.patterns import UNPARSED
from voicehost.lang.en.normalize import Words

# In frames of 30 ms.
COMMAND_HUSH = 16
REPLY_HUSH = 34
LONGEST_COMMAND = 170
SOON = 200  # after the host has spoken
ECHO = 6
RING = 4  # after the wake word, which are not yet more speech

WAKE_LEAD = 8.0  # nats
STANDS_OUT = 6.0  # decibels
LEAST_SPEECH = 4  # frames, after the wake word


class UnparsedSpeech:
    def __init__(self, room: Room) -> None:
        self._room = room
        self.wake_word: Words = ()
        self.restart()

    def restart(self) -> None:
        self._woken: Span | None = None
        self._reply: Span | None = None
        self._has_heard = False

    def listen_for(self, phrases: tuple[Phrase, ...]) -> None:
        """The wake word is the command that opens all the others."""
        commands = [phrase.words for phrase in phrases if phrase.mode is MatchMode.COMMAND]
        shortest = min(commands, key=len, default=())
        opens_all = all(words[: len(shortest)] == shortest for words in commands)
        self.wake_word = shortest if opens_all else ()

    def watch(self, search: SentenceSearch) -> None:
        """After each frame of the search."""
        for link, _ in search.word_ends.values():
            if link.word and link.words == self.wake_word and link.score > WAKE_LEAD:
                self._woken = Span(link.words, link.began, link.ended)

    def note_near_miss(self, hypothesis: Hypothesis) -> None:
        span, is_reply = hypothesis.span, hypothesis.evidence.mode is MatchMode.ANSWER
        is_near = is_reply and hypothesis.odds > confidence.NEAR_ODDS
        is_first = span.began < SOON and self._room.speech(0, span.began) * span.began < ECHO
        if is_near and is_first and not self._has_heard:
            self._reply = span

    def note_heard(self, span: Span) -> None:
        self._has_heard, self._reply = True, None
        if self._woken and span.ended > self._woken.began:
            self._woken = None

    def goes_on_from(self, keyphrase: Span) -> bool:
        """Whether this is the wake word, and more has been said after it."""
        woken = self._woken
        if woken is None or keyphrase.words != woken.words:
            return False
        level = self._room.level(woken.began, woken.ended)
        return not self._room.is_hushed_since(woken.ended + ECHO, level)

    def finished(self, search: SentenceSearch) -> tuple[Span, MatchMode] | None:
        """Such speech, once, when it is over. Its words end in `UNPARSED`."""
        return self._command(search) or self._answer()

    def _command(self, search: SentenceSearch) -> tuple[Span, MatchMode] | None:
        room, woken = self._room, self._woken
        if woken is None or (waited := room.now - woken.ended) < COMMAND_HUSH + ECHO:
            return None
        level = room.level(woken.began, woken.ended)
        is_over = room.is_hushed_since(room.now - COMMAND_HUSH, level)
        is_parsed = any(ending.score > 0 for ending in search.endings)
        if waited < LONGEST_COMMAND and (is_parsed or not is_over):
            return None
        self._woken = None
        went_on = room.speech_since(woken.ended + RING, level) >= LEAST_SPEECH
        if is_over and went_on and room.around(woken.began, woken.ended).over_before > STANDS_OUT:
            words = (*woken.words, UNPARSED)
            return Span(words, woken.began, room.now - COMMAND_HUSH), MatchMode.COMMAND
        return None

    def _answer(self) -> tuple[Span, MatchMode] | None:
        room, reply = self._room, self._reply
        if reply is None or room.now - reply.ended < REPLY_HUSH:
            return None
        self._reply, self._has_heard = None, True
        around = room.around(reply.began, reply.ended)
        if room.is_hushed_since(reply.ended + ECHO, around.level) and around.over_talk > STANDS_OUT:
            return Span((UNPARSED,), reply.began, reply.ended), MatchMode.ANSWER
        return None
