"""The host's real voice, through a made-up loudspeaker and room."""

from contextlib import closing

import numpy as np
import pytest

from tests.support.echo import echo_of, made_up_room, rms
from tests.support.speech import clip, silence
from voicehost.audio.dsp.aec.control import DuplexBlock, EchoControl
from voicehost.audio.dsp.aec.reference import ReferenceTap
from voicehost.audio.resample import resample, to_floats, to_samples
from voicehost.audio.samples import BLOCK, HEARING_RATE, PLAYING_RATE
from voicehost.cli.checks.echo import barge_in_finding
from voicehost.tts.synthesizer import Synthesizer

LINES = (
    "Each team has thirty seconds to guess as many names as it can, and then the next one plays.",
    "Say yes or no. The Foxes have four points, and the Owls have seven, so it is a close game.",
    "In the second round you may only say one word, and in the third you may say nothing at all.",
)
SECONDS = 12


@pytest.fixture(scope="module")
def played():
    with closing(Synthesizer("pyttsx3")) as voice:
        sound = np.concatenate([voice.render(line).result() for line in LINES])
    return resample(sound, PLAYING_RATE, HEARING_RATE)[: at(SECONDS)]


def at(seconds):
    return round(seconds * HEARING_RATE)


class Heard:
    """`sound` is what came out, and `listening` has a mark for each of its samples."""

    def __init__(self, microphone, played, skipped=range(0)):
        self.control = control = EchoControl()
        microphone = to_samples(microphone + to_floats(silence(SECONDS))[: len(microphone)])
        blocks, marks = [], []
        for start in range(0, len(microphone), BLOCK):
            block = DuplexBlock(microphone[start : start + BLOCK], played[start : start + BLOCK])
            blocks.append((control.skip if start in skipped else control.process)(block))
            marks.append(control.full_duplex)
        self.microphone, self.sound = to_floats(microphone), to_floats(np.concatenate(blocks))
        self.listening = np.repeat(marks, BLOCK)

    def removed(self, since, until=SECONDS):
        span = slice(at(since), at(until))
        return 20 * np.log10(rms(self.microphone[span]) / rms(self.sound[span]))


@pytest.mark.parametrize(("delay", "ppm"), [(0.002, 0), (0.12, 50), (0.95, -200)])
def test_the_delay_and_the_drift_are_found_and_a_player_is_left(played, delay, ppm):
    player = np.zeros(len(played))
    words = to_floats(clip("hey host score"))
    span = slice(at(10), at(10) + len(words))
    player[span] = words * 0.015 / rms(words)
    heard = Heard(0.5 * echo_of(played, made_up_room(), delay, ppm) + player, played)
    assert heard.control.drift_ppm == pytest.approx(-ppm, abs=2)
    assert not heard.listening[: at(1)].any()
    assert heard.listening[at(7) :].all()
    assert heard.removed(7, 10) > 30
    assert np.corrcoef(heard.sound[span], player[span])[0, 1] > 0.9


@pytest.mark.parametrize("change", ["later", "sooner", "louder", "skipped"])
def test_after_a_sudden_change_it_is_deaf_until_it_has_caught_up(played, change):
    echo = 0.3 * echo_of(played, made_up_room())
    after = {"later": np.roll(echo, 700), "sooner": np.roll(echo, -333), "louder": 2 * echo}
    echo[at(7) :] = after.get(change, echo)[at(7) :]
    heard = Heard(echo, played, range(at(7), at(7.5)) if change == "skipped" else ())
    assert not heard.listening[at(7) : at(7.4)].all()
    assert heard.listening[at(8.5) : at(11.5)].all()
    assert heard.removed(8.5, 11.5) > 25


def test_a_room_that_changes_is_not_taken_for_a_player(played):
    echo = 0.5 * echo_of(played, made_up_room(), ringing=0.3)
    echo[at(7) :] = 0.5 * echo_of(played, made_up_room(1), ringing=0.3)[at(7) :]
    heard = Heard(echo, played)
    assert heard.listening[at(6.9)]
    assert not heard.listening[at(7.5) : at(8)].any()


def test_a_clipping_microphone_keeps_the_host_deaf_and_the_doctor_says_why(played):
    heard = Heard(np.clip(12 * echo_of(played, made_up_room()), -1, 1), played)
    assert not heard.listening.any()
    assert "overloads the microphone" in barge_in_finding(heard.control.monitor)


def test_it_goes_back_to_half_duplex_when_the_loudspeaker_will_not_keep_time(played):
    """As a wireless one does that stretches its sound to keep its buffer full."""
    echo, times = 0.5 * echo_of(played, made_up_room()), np.arange(len(played))
    wobble = 40 * np.sin(2 * np.pi * 1.5 * times / HEARING_RATE) * (times > at(6))
    heard = Heard(np.interp(times + wobble, times, echo), played)
    assert heard.listening[at(5.9)]
    assert not heard.control.allows_barge_in
    assert "deaf while I speak" in barge_in_finding(heard.control.monitor)


def test_with_no_echo_it_listens_and_changes_nothing(played):
    heard = Heard(np.zeros(at(5)), played)
    assert heard.listening[at(3) :].all()
    assert np.array_equal(heard.sound, heard.microphone)


def test_the_tap_gives_the_played_sound_at_the_microphones_rate_in_any_pieces():
    def note(seconds):
        return np.sin(2 * np.pi * 1000 * seconds).astype(np.float32)

    tap, taken = ReferenceTap(), []
    sound = note(np.arange(PLAYING_RATE) / PLAYING_RATE)
    for piece in np.split(sound, np.sort(np.random.default_rng(0).integers(0, len(sound), 200))):
        tap.played(piece)
        taken.append(tap.take())
    taken = np.concatenate(taken)
    assert len(taken) == pytest.approx(HEARING_RATE, abs=2)
    expected = note(np.arange(len(taken)) / HEARING_RATE - 24 / PLAYING_RATE)
    assert np.abs(taken - expected)[100:].max() < 0.005
