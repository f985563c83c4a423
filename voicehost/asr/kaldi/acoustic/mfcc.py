"""Mel cepstra, with the settings that the model was trained on."""

import numpy as np

from voicehost.asr.kaldi.acoustic.binary_io import Floats
from voicehost.audio.samples import HEARING_RATE

WINDOW, HOP, TRANSFORM = 400, 160, 512  # samples
BANDS = 40
LOWEST, HIGHEST = 20, 7600  # hertz
LIFTER = 22
EMPHASIS = np.float32(0.97)
HERTZ = np.fft.rfftfreq(TRANSFORM, 1 / HEARING_RATE)
_TAPER = (np.hanning(WINDOW) ** 0.85).astype(np.float32)


def _cosines() -> Floats:
    order = np.arange(BANDS)
    basis = np.cos(np.pi / BANDS * np.outer(order + 0.5, order)) * np.sqrt(2 / BANDS)
    basis[:, 0] /= np.sqrt(2)
    lifted: Floats = (basis * (1 + LIFTER / 2 * np.sin(np.pi * order / LIFTER))).astype(np.float32)
    return lifted


_COSINES = _cosines()


def mel_bands() -> Floats:
    """(frequency, band)."""
    edges = np.linspace(np.log1p(LOWEST / 700), np.log1p(HIGHEST / 700), BANDS + 2)
    distance = np.abs(np.log1p(HERTZ / 700)[:, None] - edges[1:-1]) / (edges[1] - edges[0])
    bands: Floats = np.maximum(0, 1 - distance).astype(np.float32)
    return bands


def spectra(samples: Floats) -> Floats:
    """The power spectrum of each whole window in the samples."""
    frames = samples[np.arange(0, len(samples) - WINDOW + 1, HOP)[:, None] + np.arange(WINDOW)]
    frames -= frames.mean(axis=1, keepdims=True)
    frames[:, 1:] -= EMPHASIS * frames[:, :-1]
    spectrum = np.fft.rfft(frames * _TAPER, TRANSFORM)
    power: Floats = (spectrum.real**2 + spectrum.imag**2).astype(np.float32)
    return power


def cepstra(band_powers: Floats) -> Floats:
    """(frame, coefficient), from mel band powers that are all above zero."""
    values: Floats = np.log(band_powers) @ _COSINES
    return values
