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


def test_the_first_sound_mends_it():
    assert not muted(nothing(11), "ready")


@pytest.mark.parametrize("times", [1, 6])
def test_a_gated_microphone_may_be_silent_for_a_whole_turn(times):
    speech = np.tile(clip("Could somebody put the kettle on?"), times)
    assert not muted(nothing(2), speech, nothing(35))
