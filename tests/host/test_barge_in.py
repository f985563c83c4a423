"""Speech over the host, on a loudspeaker that plays only as the test moves the clock."""

from concurrent.futures import Future

import numpy as np
import pytest

from tests.support.evenings import Table
from voicehost.audio.files import WavSink
from voicehost.audio.samples import PLAYING_RATE
from voicehost.dialogue.grammar import Recognition
from voicehost.host.events import Recognized, Ticked, Typed
from voicehost.runtime.loop import Session
from voicehost.runtime.playback import AudioOutput

LINE_SECONDS = 2


class EvenVoice:
    """Takes the same time over every line."""

    warning = None

    def render_phrases(self, text, speed):
        future = Future()
        future.set_result(np.full(LINE_SECONDS * PLAYING_RATE, 0.1, np.float32))
        return [future]


class TalkingTable(Table):
    def __init__(self):
        super().__init__(hears=True, piped=False)

    def _begin(self, plan, opening):
        self.speaker = WavSink(None)
        room = AudioOutput(EvenVoice(), self.speaker, patient=True)
        self.session = Session(self._host(plan), self.saved, [], [self.events.append], room)
        self.session.handle(opening)
        self.wait(0.1)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.speaker.advance(0.1)
            self.session.handle(Ticked(round(self.host.now + 0.1, 3), False))
            self.session.poll(self.host.now)
            self.session.report_listening()

    def until(self, condition):
        for _ in range(900):
            if condition():
                return
            self.wait(0.1)
        raise AssertionError(f"it never came:\n{self.of('said')}")

    def until_said(self, words):
        self.until(lambda: words in self.of("said")[-1]["text"])

    def take_defaults_until(self, phase):
        while self.host.prompt.phase != phase:
            self.until(lambda: not self.host.playback.talking)
            move = self.listening["moves"][0]
            self.session.handle(Typed(move["say"], move.get("by")))

    def hear(self, words):
        """For half a second from now. Gives whether it was acted on."""
        self._mark, began = len(self.events), self.host.now
        key = next(entry.key for entry in self.session.listen.entries if words in entry.forms)
        self.wait(0.5)
        unasked = self.session.speech_queue.precedes_question(began)
        self.session.handle(Recognized(Recognition(key, words, began, self.host.now), unasked))
        self.cut_off = not self.speaker.busy
        return bool(self.of("heard", new=True))


@pytest.fixture
def table():
    return TalkingTable()


def test_that_one_picks_the_item_that_is_being_read(table):
    table.open("say-anything", "Ana Ben Cy", first="Ana", rules=False)
    table.take_defaults_until("question")
    table.until_said("Two.")
    table.wait(LINE_SECONDS + 0.5)
    being_read = table.of("said")[-1]["text"]
    assert table.hear("that one")
    assert table.cut_off
    table.until(lambda: not table.host.playback.talking)
    assert table.phase == "answer"
    assert being_read in table.said


def test_the_rules_stop_when_they_are_skipped(table):
    table.open("say-anything", "Ana Ben Cy", first="Ana", rules=True)
    table.session.handle(Typed("nobody"))
    table.until_said("The others all think")
    assert table.hear("skip")
    assert table.cut_off
    table.wait(3 * LINE_SECONDS)
    assert table.host.prompt.phase == "question"


def test_skip_ends_the_help_and_skips_no_player(table):
    table.open("say-anything", "Ana Ben Cy", first="Ana", rules=False)
    table.take_defaults_until("answer")
    table.session.handle(Typed("hey host more help"))
    table.until_said("For my voice")
    *_, call = (entry for entry in table.session.listen.entries if "skip" in entry.forms)
    now = table.host.now
    table.session.handle(Recognized(Recognition(call.key, "skip", now - 0.5, now)))
    table.wait(3 * LINE_SECONDS)
    assert (table.host.playback.talking, table.host.prompt.player) == (0, "Ben")


def test_a_short_reply_is_no_answer_until_its_question_has_begun(table):
    table.open("say-anything", "Ana Ben Cy", first="Ana")
    assert not table.hear("nobody")
    assert not table.cut_off
    table.until(lambda: not table.session.speech_queue.precedes_question(table.host.now))
    assert table.hear("nobody")
    assert table.cut_off


def test_a_word_said_twice_does_not_answer_the_next_question_too(table):
    table.open("say-anything", "Ana Ben Cy", first="Ana", rules=False)
    table.take_defaults_until("question")
    table.until_said("One.")
    assert table.hear("next")
    table.wait(0.2)
    assert not table.hear("next")


def test_a_question_that_a_command_cuts_off_is_put_again(table):
    table.open("say-anything", "Ana Ben Cy", first="Ana")
    table.until(lambda: not table.session.speech_queue.precedes_question(table.host.now))
    assert table.hear("hey host louder")
    assert table.cut_off
    table.until(lambda: not table.host.playback.talking)
    assert "Who would rather hear" in table.said
