import numpy as np
import pytest

from tests.support.speech import clip, scene
from voicehost.audio.dsp.mute import MuteDetector
from voicehost.audio.samples import BLOCK


def nothing(seconds):
    return np.zeros(seconds * 16_000, np.int16)


def muted(*parts):
    zeros, sound = MuteDetector(), scene(*parts)
    for start in range(0, len(sound), BLOCK):
        zeros.feed(sound[start : start + BLOCK])
    return zeros.muted


def test_nothing_but_zeros_is_a_fault_after_ten_seconds():
    assert not muted(nothing(9))
    assert muted(nothing(11))


def test_a_noise_floor_that_vanishes_is_a_fault():
    assert not muted(4, "ready", 4, nothing(2))
    assert muted(4, "ready", 4, nothing(4))


def test_dropouts_on_a_busy_machine_are_not_taken_for_a_noise_gate():
    dropout = np.zeros(1000, np.int16)
    assert muted(*(0.7, dropout) * 12, 0.3, nothing(4))


def test_a_click_does_not_mend_it():
    assert muted(nothing(11), 0.03, nothing(1))


@pytest.mark.parametrize(("before", "is_muted"), [(8, True), ("ready", False)])
def test_a_microphone_that_is_opened_again_must_have_its_noise_floor_back(before, is_muted):
    detector, sound = MuteDetector(), scene(before)
    for start in range(0, len(sound), BLOCK):
        detector.feed(sound[start : start + BLOCK])
    detector.reopened()
    detector.feed(np.zeros(BLOCK, np.int16))
    assert detector.muted is is_muted


def test_the_first_sound_mends_it():
    assert not muted(nothing(11), "ready")


@pytest.mark.parametrize("times", [1, 6])
def test_a_gated_microphone_may_be_silent_for_a_whole_turn(times):
    speech = np.tile(clip("Could somebody put the kettle on?"), times)
    assert not muted(nothing(2), speech, nothing(35))
