"""Each fault is caused for real, in the middle of a turn, and the turn then goes on."""

import signal
import sys
import time
from contextlib import contextmanager

import numpy as np
import pytest

from tests.support.live import SHORT_GAME, hiss
from tests.support.soundcard import wait_until

LONG_TURN = (*SHORT_GAME, "--turn-seconds", "600")

# The product, with a recogniser that takes five times too long while a file exists.
SLUGGISH = """
import os, time
from voicehost.cli import main
from voicehost.asr.recognizer import Recognizer

def feed(*arguments, feed=Recognizer.feed):
    time.sleep(0.1 if os.path.exists(os.environ["SLUGGISH_WHILE"]) else 0)
    return feed(*arguments)

Recognizer.feed = feed
main()
"""


@contextmanager
def clock_stopped(host):
    """What is done inside must stop the clock, which must then go on from where it stood."""
    before = host.of("listening")[-1]
    host.catch_up()
    yield
    first_word = next(event for event in host.of("said") if event["at"] >= before["at"])
    after = host.listening("turn")
    played = first_word["at"] - before["at"]
    assert after["seconds_left"] == pytest.approx(before["seconds_left"] - played, abs=0.5)


def test_an_unplugged_microphone_is_named_aloud_and_waited_for(card, start):
    hiss(card)
    host = start(*LONG_TURN)
    host.begin_turn()
    with clock_stopped(host), card.record() as room:
        room.wait(0.5)
        card.unplug("mic")
        told = host.expect("said", containing="microphone")
        host.listening("paused")
        assert np.count_nonzero(room.samples) > 8000
        card.plug("mic")
        card.pactl("set-default-source", "mic.monitor")
        hiss(card)
    assert told["text"] in host.printed
    assert host.guess() == {"Foxes": 1, "Owls": 0}


def test_the_host_is_not_back_until_the_microphone_has_sound_again(card, start):
    hiss(card)
    host = start(*LONG_TURN)
    host.begin_turn()
    with card.record("mic") as microphone:
        microphone.wait(3)
    card.restart()  # which ends the noise floor
    host.listening("paused")
    assert host.next("said", 7, containing="I'm back") is None, host.story()
    assert host.of("listening")[-1]["phase"] == "paused"
    hiss(card)
    host.listening("turn")


def test_a_microphone_that_turns_to_zeros_stops_the_clock(card, start):
    hiss(card)
    host = start(*LONG_TURN)
    host.begin_turn()
    with card.record("mic") as microphone:
        microphone.wait(5)  # long enough to be sure that this is no noise gate
    with clock_stopped(host):
        card.pactl("set-source-mute", "mic.monitor", "1")
        host.expect("said", containing="only silence")
        host.listening("paused")
        card.pactl("set-source-mute", "mic.monitor", "0")
    assert host.guess() == {"Foxes": 1, "Owls": 0}


def test_a_gated_microphone_is_no_fault_however_long_the_host_talks(start):
    host = start(*LONG_TURN, speed=1.3)
    host.begin_turn()
    assert host.of("listening")[0]["at"] > 10
    assert host.guess() == {"Foxes": 1, "Owls": 0}
    assert host.next("said", 4) is None
    assert "microphone" not in host.printed


def test_a_microphone_that_never_makes_a_sound_is_named_and_its_first_word_counts(start):
    host = start(*LONG_TURN)
    host.expect("said", containing="only silence")
    host.listening("paused")
    host.say("ready", tries=1)
    host.listening("turn")


def test_a_dead_sound_server_is_named_in_print_and_waited_for(card, start):
    host = start(*LONG_TURN)
    host.begin_turn()
    with clock_stopped(host):
        card.kill()
        host.listening("paused")
        wait_until(lambda: "restart the sound system" in host.printed)
        card.restart()
        host.expect("said", containing="I'm back")
    with card.record() as room:
        assert host.guess() == {"Foxes": 1, "Owls": 0}
        wait_until(lambda: room.samples.any())


def test_no_time_passes_while_the_computer_sleeps(card, start):
    hiss(card)
    host = start(*LONG_TURN)
    began = host.begin_turn()
    family = host.processes()
    for process in family:
        process.suspend()
    played = time.monotonic() - began["seen"]
    time.sleep(5)
    for process in family:
        process.resume()
    host.expect("said", containing="asleep")
    host.expect("said", containing="I'm back")
    assert host.listening("turn")["seconds_left"] > began["seconds_left"] - played - 2
    assert host.guess() == {"Foxes": 1, "Owls": 0}


def test_hearing_that_falls_behind_stops_the_clock_until_it_keeps_up(card, start, tmp_path):
    hiss(card)
    brake = tmp_path / "brake"
    command = (sys.executable, "-c", SLUGGISH)
    host = start(*LONG_TURN, command=command, env={"SLUGGISH_WHILE": str(brake)})
    host.begin_turn()
    with clock_stopped(host):
        brake.touch()
        host.expect("said", containing="can't keep up")
        host.listening("paused")
        assert host.next("listening", 3) is None
        brake.unlink()
    assert host.guess() == {"Foxes": 1, "Owls": 0}


def test_a_voice_that_hangs_or_dies_is_replaced_and_its_line_is_printed(card, start):
    hiss(card)
    host = start(*LONG_TURN)
    host.begin_turn()
    not_prefetched = ("hey host time left", "hey host slower")  # so their replies need the voice
    for blow, command in zip((signal.SIGSTOP, signal.SIGKILL), not_prefetched, strict=True):
        (voice,) = (each for each in host.processes() if each.pid != host.process.pid)
        voice.send_signal(blow)
        host.say(command)
        with card.record() as room:
            line = host.expect("said")["text"]
            host.expect("listening")
        assert line in host.printed
        assert np.count_nonzero(room.samples) > 3000
        wait_until(lambda voice=voice: voice not in host.processes() and len(host.processes()) == 2)
