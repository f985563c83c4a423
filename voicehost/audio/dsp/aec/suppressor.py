"""Turns what the canceller leaves of the echo down to the room's own noise, and no further.

In a quiet room an echo 30 dB down is still speech to a recognizer. The gains are applied as a
minimum-phase filter, which adds no delay, and sound with no echo in it passes untouched.
"""

import numpy as np

from voicehost.audio.dsp.aec.resemblance import EchoResemblance
from voicehost.audio.resample import Floats
from voicehost.audio.samples import BLOCK

BINS = BLOCK // 2 + 1
TAPS = BLOCK // 2
NOISE_BLOCKS = 100  # the room's noise is the least of so many smoothed spectra
NOISE_MEMORY, NOISE_BIAS = 0.7, 2.0
ECHO_MEMORY = 0.7  # what is left of an echo dies away more slowly than the echo
SPREAD = 0.05  # of the echo's mean power, which distortion may put in any bin
MOST_LEAK, LEAST_LEAK = 1e-2, 1e-5  # the share of the echo's power that is left
LEAK_STEP = 1.06  # up or down in each block, which finds the median
SINGLE_TALK = 50.0  # an echo this many times the residual has no player over it
MARGIN = 4.0  # times the median
IDLE_MARGIN = 30.0  # the same while no player is heard, when a blip could pass for a word
PRESENT, HOLD = 3.0, 20  # a player is so many times the residual expected, for so many blocks
LEAST_GAIN = 1e-4  # of power
CANCELLED = slice(7500 // 50)  # above this the reference is not interpolated, and the echo is whole

_SPEECH = slice(200 // 50, 4000 // 50)
_WINDOW = np.asarray(np.hanning(BLOCK + 2)[1:-1] ** 0.75, np.float32)
_NEIGHBOURS = np.array([1, 2, 3, 2, 1], np.float32) / 9
_FOLD = np.concatenate([[1], np.full(TAPS - 1, 2), [1], np.zeros(TAPS - 1)])
_FADE = np.minimum(1, np.arange(BLOCK, dtype=np.float32) / 64)


def _spectrum(block: Floats) -> Floats:
    return np.asarray(np.convolve(np.abs(np.fft.rfft(block * _WINDOW)) ** 2, _NEIGHBOURS, "same"))


def _minimum_phase(power_gains: Floats) -> Floats:
    cepstrum = np.fft.irfft(np.log(power_gains) / 2)
    return np.asarray(np.fft.irfft(np.exp(np.fft.rfft(cepstrum * _FOLD)))[:TAPS], np.float32)


class ResidualSuppressor:
    def __init__(self) -> None:
        self.resemblance = EchoResemblance()  # of what it lets through
        self._recent = np.full((NOISE_BLOCKS, BINS), np.inf, np.float32)
        self._blocks = self._held = 0
        self._smoothed = np.zeros(BINS, np.float32)
        self._echo = np.zeros(BINS, np.float32)
        self._leak = np.full(BINS, MOST_LEAK, np.float32)
        self._before = np.zeros(TAPS - 1, np.float32)
        self._filter: Floats | None = None

    def process(self, residual: Floats, echo: Floats) -> Floats:
        """Takes every block, with the echo that was taken out of it."""
        spectrum = _spectrum(residual) + 1e-12
        memory = NOISE_MEMORY if self._blocks else 0
        self._smoothed = memory * self._smoothed + (1 - memory) * spectrum
        self._recent[self._blocks % NOISE_BLOCKS] = self._smoothed
        self._blocks += 1
        old, self._filter = self._filter, None
        if echo.any():
            self._filter = _minimum_phase(self._gains(spectrum, _spectrum(echo)))
        else:
            self._echo[:] = 0
            self.resemblance.forget()
        sound = np.concatenate([self._before, residual])
        self._before = sound[BLOCK:]
        if old is None and self._filter is None:
            return residual
        was, now = (
            residual if taps is None else np.convolve(sound, taps, "valid")
            for taps in (old, self._filter)
        )
        return np.asarray(was + (now - was) * _FADE, np.float32)

    def _gains(self, residual: Floats, echo: Floats) -> Floats:
        noise = NOISE_BIAS * self._recent.min(axis=0)
        self._echo = np.maximum(echo + SPREAD * echo.mean(), ECHO_MEMORY * self._echo)
        if echo.sum() > SINGLE_TALK * np.maximum(0, residual - 2 * noise)[CANCELLED].sum():
            step = np.where(residual - noise > self._leak * self._echo, LEAK_STEP, 1 / LEAK_STEP)
            step[self._echo * MOST_LEAK < noise] = 1  # too faint to tell
            self._leak = np.clip(self._leak * step, LEAST_LEAK, MOST_LEAK, dtype=np.float32)
        left = self._leak * self._echo
        present = np.mean((residual / (left + noise))[_SPEECH]) > PRESENT
        self._held = HOLD if present else max(0, self._held - 1)
        kept = np.maximum(residual - (MARGIN if self._held else IDLE_MARGIN) * left, noise)
        kept[CANCELLED.stop :] = noise[CANCELLED.stop :]
        gains = np.clip(kept / residual, LEAST_GAIN, 1)
        self.resemblance.feed(gains * residual, echo, noise)
        return np.asarray(gains)
