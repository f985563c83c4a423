"""Captions from speech to screen, through the real recorder and transcribers."""

import os
import shutil
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue

import numpy as np
import psutil
import pytest

from tests.support import speech
from tests.support.commands import events_in, run
from tests.support.soundcard import wait_until
from voicehost.asr.recognizer import Recognizer
from voicehost.asr.transcription.releases import MOONSHINE
from voicehost.asr.transcription.selection import Selection
from voicehost.audio.resample import resample, to_floats
from voicehost.audio.samples import BLOCK, HEARING_RATE, PLAYING_RATE
from voicehost.host.effects import Listen
from voicehost.lang.en.normalize import readings
from voicehost.runtime.captioner import Captioner
from voicehost.runtime.capture import Capture, InputBlock

VOSK = Path(os.environ["VOICEHOST_MODEL"])
VOLCANO, SANDWICH = "a very small volcano", "an invisible sandwich"


def words(text):
    return " ".join(next(iter(readings(text))))


def recording(said):
    return resample(to_floats(speech.clip(said)), HEARING_RATE, PLAYING_RATE)


def workers():
    """The transcribers that this process has started, and that are still running."""
    everyone = psutil.process_iter(["ppid", "cmdline"])
    own = (each for each in everyone if each.info["ppid"] == os.getpid())
    return [each for each in own if "transcription" in " ".join(each.info["cmdline"] or ())]


def test_an_answer_is_captioned_at_once_and_again_as_its_recording_is_played(room, moonshine):
    room.caption_with(moonshine)
    room.start("say-anything", "Ana Ben Cy")
    assert workers() == []
    room.say("that one")
    room.say(VOLCANO)
    (caption,) = room.of("caption")
    assert (caption["player"], words(caption["text"]), caption["guessed"]) == ("Ben", VOLCANO, True)
    assert f"Ben: “{caption['text']}” (the host's guess)" in room.display.captions
    room.say(SANDWICH)
    answers = room.display.screens.table.answers
    assert [(words(a.text), a.guessed) for a in answers] == [(VOLCANO, True), (SANDWICH, True)]
    assert f"“{caption['text']}” (the host's guess)" in room.display.captions
    assert len(room.of("played")) == 2
    assert not any("volcano" in said["text"] for said in room.of("said"))
    room.say("hey host, finish the game")
    wait_until(lambda: not workers())


def test_the_command_captions_a_recording_unless_told_not_to(moonshine, tmp_path):
    sound = speech.write(tmp_path / "in.wav", speech.scene(0.4, "that one", 2, VOLCANO, 3))
    game = ["play", "say-anything", "--players", "Ana,Ben,Cy", "--first", "Ana", "--no-rules"]
    flags = ["--listeners", "nobody", "--input", sound, "--events", "-"]

    def captions(*more):
        shutil.rmtree(MOONSHINE.model.folder.parents[1] / "game", ignore_errors=True)
        events = events_in(run(*game, *flags, *more).stdout)
        assert any(event.get("text") == "(a spoken answer)" for event in events)
        return [words(event["text"]) for event in events if event["type"] == "caption"]

    assert (captions(), captions("--captions", "off")) == ([VOLCANO], [])


def hear(engine, *scene):
    """The recording, and each draft with the time at which it was offered."""
    drafts, now = [], 0.0
    capture = Capture(Recognizer(engine), lambda draft: drafts.append((draft, now)))
    capture.expect(Listen((), record=1))
    sound = speech.scene(1.0, *scene, 3.0)
    for block in sound[: len(sound) // BLOCK * BLOCK].reshape(-1, BLOCK):
        now += BLOCK / HEARING_RATE
        for answer in capture.hear(InputBlock(block, now, deaf=False, talking=False)):
            return answer, drafts, now
    raise AssertionError("Nothing was recorded")


def test_the_transcriber_has_the_answer_over_a_second_before_the_recording_ends(vosk_engine):
    answer, drafts, ended = hear(vosk_engine, VOLCANO)
    draft, offered = drafts[-1]
    assert answer.draft is draft
    assert ended - offered > 1.1


def test_a_pause_for_thought_does_not_cut_the_caption_short(vosk_engine, moonshine):
    answer, drafts, _ = hear(vosk_engine, VOLCANO, 1.0, SANDWICH)
    posted = SimpleQueue()
    with closing(Captioner(moonshine, posted.put)) as captioner:
        for draft, _ in drafts:
            captioner.prefetch(draft)
        captioner.request("clip", answer.draft)
        assert words(posted.get(timeout=120).text) == f"{VOLCANO} {SANDWICH}"
    assert len(drafts) > 1
    assert posted.empty()


def test_a_frozen_transcriber_holds_up_no_request_and_no_exit(moonshine):
    posted = SimpleQueue()
    with closing(Captioner(moonshine, posted.put)) as captioner:
        captioner.request("first", recording(VOLCANO))
        posted.get(timeout=120)
        (worker,) = workers()
        worker.suspend()
        captioner.request("second", recording(SANDWICH))
        assert posted.empty()
    assert workers() == []


def test_silence_and_a_click_are_given_no_words(moonshine):
    posted = []
    with closing(Captioner(moonshine, posted.append, patient=True)) as captioner:
        for length in (10, 2 * PLAYING_RATE):
            captioner.request("clip", np.zeros(length, np.float32))
        assert not captioner.notices
    assert [event.text for event in posted] == ["", ""]


@pytest.mark.parametrize(
    ("damaged", "vosk", "text", "notice"),
    [
        (False, VOSK, VOLCANO, "will be rougher, because their model has not been downloaded"),
        (True, VOSK, VOLCANO, "will be rougher, because their model does not work"),
        (True, None, "", "There will be no captions"),
    ],
)
def test_a_missing_or_damaged_model_is_explained_once(damaged, vosk, text, notice):
    MOONSHINE.model.folder.mkdir(parents=True)
    for file in MOONSHINE.files if damaged else ():
        with (MOONSHINE.model.folder / Path(file.path).name).open("wb") as blank:
            blank.truncate(file.size)
    posted = []
    with closing(Captioner(Selection([MOONSHINE], vosk), posted.append, True)) as captioner:
        for clip in ("one", "two"):
            captioner.request(clip, recording(VOLCANO))
    assert [event.text for event in posted] == [text, text]
    (line,) = captioner.notices
    assert notice in line
    assert line.endswith("voicehost models install --captions moonshine")
