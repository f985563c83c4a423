"""Finds one signal inside another, by generalised cross-correlation (GCC)."""

from dataclasses import dataclass

import numpy as np

from voicehost.audio.resample import Floats
from voicehost.audio.samples import HEARING_RATE

SIZE = 2**15  # samples, 2 s: the longest signal that can be searched
BAND = (200, 5000)  # hertz: what a small loudspeaker plays, and a drifting clock leaves in phase
SMOOTHING = 32  # bins over which each spectrum is flattened: 16 Hz
TAPER = 160  # samples: the ends of two cut signals would otherwise match each other
_BINS = slice(*(hertz * SIZE // HEARING_RATE // SMOOTHING * SMOOTHING for hertz in BAND))


@dataclass(frozen=True)
class Match:
    end: float  # where the sought signal ends in the searched one, in samples
    correlation: float  # of the two there, whitened, from 0 to 1


def _whitened(signal: Floats) -> np.ndarray:
    places = np.arange(len(signal), dtype=np.float32)
    taper = np.minimum(1, np.minimum(places, places[::-1]) / TAPER)
    spectrum = np.fft.rfft(signal * taper, SIZE, norm="ortho")
    band = spectrum[_BINS].reshape(-1, SMOOTHING)
    power = np.mean(band.real**2 + band.imag**2, axis=1, keepdims=True)
    flat = np.zeros_like(spectrum)
    flat[_BINS] = (band / np.sqrt(power + 1e-3 * power.mean() + 1e-20)).ravel()
    return flat


def locate(sought: Floats, searched: Floats) -> Match:
    """The best place for `sought` wholly inside `searched`, in either polarity."""
    first, second = _whitened(sought), _whitened(searched)
    count = len(searched) - len(sought) + 1
    products = np.abs(np.fft.irfft(second * first.conj())[:count])
    energies = np.append(0, np.cumsum(np.fft.irfft(second).astype(float) ** 2))
    under = energies[len(sought) :][:count] - energies[:count]
    own = 2 * np.vdot(first, first).real / SIZE
    # Where the searched signal is all but silent, a few samples would match by chance.
    correlations = products / np.sqrt(own * (under + 0.05 * under.max()) + 1e-20)
    best = int(correlations.argmax())
    fraction = 0.0
    if 0 < best < count - 1:
        before, peak, after = correlations[best - 1 : best + 2]
        fraction = 0.5 * (before - after) / (before - 2 * peak + after - 1e-12)
    return Match(best + float(fraction) + len(sought), float(correlations[best]))
