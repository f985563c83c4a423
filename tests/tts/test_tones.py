import numpy as np
import pytest

from voicehost.audio.samples import PLAYING_RATE
from voicehost.dialogue.speech import Tone
from voicehost.tts.tones import tone_sound


@pytest.mark.parametrize("tone", Tone)
def test_a_tone_starts_sharply_ends_softly_and_is_short(tone):
    sound = np.abs(tone_sound(tone))
    assert 0.2 < sound.max() < 0.7
    assert sound[: PLAYING_RATE // 200].max() > 0.3 * sound.max()
    assert sound[-1] < 0.01
    assert len(sound) / PLAYING_RATE <= (1.5 if tone in (Tone.TIME, Tone.FANFARE) else 0.25)


def test_no_two_tones_are_alike():
    spectra = np.array([np.abs(np.fft.rfft(tone_sound(tone), 40_000)) for tone in Tone])
    assert np.triu(np.corrcoef(spectra), 1).max() < 0.85
