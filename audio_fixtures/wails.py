"""Synthetic sounds like a hum, a baby or a cat, on which a listener must make no ruling."""

import numpy as np

from voicehost.audio.samples import HEARING_RATE

SMOOTH_NAMES = ("Ariel", "Eeyore", "Mulan", "Nemo", "Noah", "Oreo", "Hawaii", "Mario", "Nala")


def wail(random):
    """A voice with no words: its pitch and two formants each glide at random."""
    time = np.linspace(0, 1, round(random.uniform(0.5, 1.3) * HEARING_RATE))

    def glide(low, high):
        return np.interp(time, np.linspace(0, 1, 4), low * (high / low) ** random.random(4))

    pitch, formants = glide(1, 1.5) * random.uniform(100, 450), (glide(300, 900), glide(900, 2400))
    harmonic = np.arange(1, 30)[:, None]
    hertz = harmonic * pitch
    gains = 0.03 + sum(1 / (1 + ((hertz - formant) / 110) ** 2) for formant in formants)
    waves = np.sin(2 * np.pi * np.cumsum(hertz, axis=1) / HEARING_RATE) * (hertz < 7500)
    return (waves * gains / harmonic).sum(axis=0) * np.hanning(len(time)) ** 0.3
