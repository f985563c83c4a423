"""The real pyttsx3 and eSpeak, in their real child process."""

import os
import signal
import subprocess
import sys
from contextlib import closing

import numpy as np
import psutil
import pytest

from tests.support.soundcard import wait_until
from voicehost.audio.samples import PLAYING_RATE
from voicehost.errors import BadInput
from voicehost.tts import failover
from voicehost.tts.cache import Cache
from voicehost.tts.synthesizer import Synthesizer


def said(voice, text, speed=1.0):
    return voice.render(text, speed).result(60)


def child(voice):
    return psutil.Process(voice._failover._worker._process.pid)


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_line_is_trimmed_levelled_and_prints_nothing(capfd, voice):
    sound = said(voice, "Ana and Ben have twelve points.")
    assert sound.dtype == np.float32
    assert 1 < len(sound) / PLAYING_RATE < 3.5
    assert np.abs(sound[: PLAYING_RATE // 10]).max() > 0.05
    assert np.abs(sound[-PLAYING_RATE // 3 :]).max() > 0.01
    assert 0.08 < sound.std() < 0.15
    assert np.abs(sound).max() < 0.9
    assert child(voice).memory_info().rss < 40e6
    assert capfd.readouterr() == ("", "")


def test_every_line_is_spoken_at_its_own_pace_by_one_worker(voice):
    said(voice, "Hello.")
    first = child(voice)
    for number in range(20):
        slow, fast = (said(voice, f"That is card {number}.", speed) for speed in (0.7, 1.4))
        assert len(slow) > 1.4 * len(fast) > PLAYING_RATE / 2
    assert child(voice) == first


def test_two_evenings_sound_the_same(voice):
    with closing(Synthesizer("pyttsx3")) as other:
        for line in ("Who is playing?", "Ana gives the clues."):
            assert len(said(voice, line)) == len(said(other, line))


def test_the_pieces_of_a_line_make_the_whole(voice):
    text = "Time! Ana won three cards: Titanic, Jaws and The Wizard of Oz."
    pieces = [piece.result(60) for piece in voice.render_phrases(text)]
    assert len(pieces) > 2
    assert np.array_equal(np.concatenate(pieces), said(voice, text))


def test_prepared_and_recurring_sentences_need_no_engine(voice):
    said(voice, "Ana is next. Say ready.")
    voice.prepare(["Ben is next."])
    wait_until(lambda: voice.idle)
    child(voice).suspend()
    assert voice.render("Ben is next. Say ready.").done()


def test_a_line_goes_before_what_is_only_being_prepared(voice):
    said(voice, "Hello.")
    child(voice).suspend()
    voice.prepare([f"Card {number}." for number in range(30)])
    sizes = []
    line = voice.render("Now!")
    line.add_done_callback(lambda _: sizes.append(len(voice._ahead)))
    child(voice).resume()
    assert wait_until(lambda: sizes)[0] >= 29


def test_the_cache_is_bounded_and_keeps_what_is_used():
    cache, sound = Cache(100_000), np.ones(10_000, np.float32)
    for number in range(50):
        cache.put((str(number), 1), sound)
        assert cache.get(("0", 1)) is not None
        assert cache.size <= 100_000
    assert cache.get(("1", 1)) is None


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("[[h@l'oU]]", "h@l'oU"),
        ("one \x0180S two three", "one 80S two three"),
        ('one <break time="9s"/> two', 'one break time="9s"/ two'),
    ],
)
def test_markup_is_only_read_out(voice, marked, plain):
    assert np.array_equal(said(voice, marked), said(voice, plain))


def test_odd_texts_are_survived(voice):
    for text in ("", "?!", "\0\ud800", "😀", "Zoë Łódź", "東京", "مرحبا", "-w /x", "$(ls)"):
        assert said(voice, text) is not None
    assert len(said(voice, "word " * 200)) > 30 * PLAYING_RATE
    assert len(said(voice, "x" * 1000)) > PLAYING_RATE
    assert voice.warning is None


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
def test_a_dead_or_hung_voice_is_replaced_and_the_line_still_spoken(voice, fault):
    said(voice, "The first line.")
    first = child(voice)
    first.send_signal(fault)
    assert len(said(voice, "The second line.")) > PLAYING_RATE / 2
    assert gone(first)
    assert voice.warning is None


def test_an_interrupted_line_does_not_spoil_the_next(voice):
    said(voice, "Hello.")
    child(voice).send_signal(signal.SIGINT)
    first = child(voice)
    voice.render(" ".join(f"Rule {number}." for number in range(200))).cancel()
    assert len(said(voice, "Stopped.")) > PLAYING_RATE / 4
    assert child(voice) == first


def test_closing_a_hung_voice_ends_it_and_every_line(voice):
    said(voice, "Hello.")
    hung = child(voice)
    hung.suspend()
    lines = [voice.render("One."), voice.render("Two.")]
    voice.close()
    assert [line.result(20) for line in (*lines, voice.render("Three."))] == [None] * 3
    assert gone(hung)


@pytest.mark.parametrize("hung", [False, True])
def test_the_child_dies_with_its_parent(hung):
    script = (
        "from voicehost.tts.synthesizer import Synthesizer\n"
        "Synthesizer('pyttsx3').render('Hello.').result(); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        parent.stdout.readline()
        (orphan,) = psutil.Process(parent.pid).children()
        if hung:
            orphan.suspend()
        parent.kill()
    assert wait_until(lambda: gone(orphan))


def test_with_no_espeak_it_names_the_package_and_speaks_once_it_is_there(tmp_path, monkeypatch):
    (tmp_path / "libespeak-ng.so.1").write_text("not a library")
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(failover, "REST", 0.01)
    with closing(Synthesizer("pyttsx3")) as voice:
        assert said(voice, "Hello.") is None
        assert "eSpeak is missing" in voice.warning
        assert "espeak-ng" in voice.warning
        (tmp_path / "libespeak-ng.so.1").unlink()
        wait_until(lambda: said(voice, "Hello.") is not None)
        assert voice.warning is None


def test_an_unknown_voice_is_refused(monkeypatch):
    monkeypatch.setenv("VOICEHOST_VOICE", "parrot")
    with pytest.raises(BadInput, match="pyttsx3 or piper"):
        Synthesizer()
