"""The host speaks with its real voice, into a simulated room and on the virtual card."""

import queue
from contextlib import closing

import numpy as np
import pytest

from tests.support.speech import clip, clips
from voicehost.audio.devices.roles import Loudspeaker, Microphone
from voicehost.audio.dsp.echo_delay import DelayEstimator
from voicehost.audio.resample import resample, to_floats, to_samples
from voicehost.audio.samples import BLOCK, HEARING_RATE, PLAYING_RATE
from voicehost.tts.synthesizer import Synthesizer

LINES = (
    "Welcome! Tell me who is playing tonight.",
    "Ana gives the clues. Say ready when you are.",
    "That makes twelve points for Ben and Di.",
    "Pass the headphones to the next player.",
)


@pytest.fixture(scope="module")
def lines():
    with closing(Synthesizer("pyttsx3")) as voice:
        return [voice.render(line).result() for line in LINES]


def session(echo, lines, delay, gain=0.3, talk=0.0, start=0.0):
    """Each line is answered at once by a player. Returns the tail after each line's answer."""
    chance, tails, now = np.random.default_rng(1), [], start
    chatter = np.concatenate([to_floats(clip(c.text, c.player)) for c in clips("nothing")])
    ringing = 0.03 * chance.normal(size=4000) * np.exp(-np.arange(4000) / 900)
    ringing[0] = 1
    for line, answer in zip(lines, clips("answer"), strict=False):
        played = resample(line, PLAYING_RATE, HEARING_RATE)
        room = chance.normal(0, 0.001, (len(played) // BLOCK + 150) * BLOCK)
        arrival = np.convolve(played, ringing) * gain
        room[round(delay * HEARING_RATE) :][: len(arrival)] += arrival
        reply = to_floats(clip(answer.text, answer.player))
        room[len(played) + 4000 :][: len(reply)] += reply
        room += talk * np.roll(chatter, chance.integers(len(chatter)))[: len(room)]
        echo.played(line, now)
        for block in to_samples(room).reshape(-1, BLOCK):
            now += 0.02
            echo.heard(block, now)
        tails.append(echo.tail)
    return tails


def test_it_is_cautious_until_it_knows():
    assert DelayEstimator().tail > 1
    assert DelayEstimator(delay=0.6).tail == pytest.approx(0.7)
    assert DelayEstimator(delay=float("nan")).delay is None


@pytest.mark.parametrize("delay", [0.05, 0.25, 0.63, 1.0, 1.15])
@pytest.mark.parametrize(("gain", "talk"), [(0.3, 0), (0.03, 0), (0.5, 0.4)])
def test_the_delay_is_learned_and_never_undercut(lines, delay, gain, talk):
    echo = DelayEstimator()
    tails = session(echo, lines, delay, gain, talk)
    assert min(tails) > delay
    assert echo.delay == pytest.approx(delay, abs=0.04)


@pytest.mark.parametrize("talk", [0, 0.5])
def test_people_who_answer_are_not_an_echo(lines, talk):
    assert session(DelayEstimator(), lines, 0, gain=0, talk=talk)[1:] == [0.2] * 3


@pytest.mark.parametrize(("remembered", "delay"), [(0.1, 0.8), (0.8, 0.1), (0.0, 0.5)])
def test_what_is_heard_overrules_what_was_remembered(lines, remembered, delay):
    echo = DelayEstimator(remembered)
    session(echo, lines[:1], delay)
    assert echo.delay == pytest.approx(delay, abs=0.04)


def test_a_loud_party_does_not_make_it_forget(lines):
    assert set(session(DelayEstimator(0.8), lines * 2, 0.8, gain=0.001, talk=1)) == {0.9}


def test_a_late_loudspeaker_on_the_card(card, keep, lines):
    blocks, echo, now = queue.SimpleQueue(), DelayEstimator(), 0.0
    card.add_echo(0.7)
    loudspeaker = keep(Loudspeaker(None, str))
    keep(Microphone(None, blocks.put, str))
    while not (echo.delay and now > 2) and now < 20:
        block, now = blocks.get(timeout=20), now + 0.02
        echo.heard(block, now)
        if blocks.empty() and not loudspeaker.busy:
            loudspeaker.play(lines[0])
            echo.played(lines[0], now)
    assert 0.65 < echo.delay < 1.2
