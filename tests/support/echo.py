"""The host's own voice as a microphone hears it. Sound is in floats, at HEARING_RATE."""

import numpy as np
import soxr

from voicehost.audio.samples import HEARING_RATE


def rms(sound):
    return float(np.sqrt(np.mean(np.square(sound, dtype=float)))) + 1e-12


def convolve(sound, response):
    size = 1 << (len(sound) + len(response)).bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[: len(sound)]


def made_up_room(seed=0, reverberation=0.4):
    """An impulse response of decaying noise. `reverberation` is the seconds to fall by 60 dB."""
    times = np.arange(HEARING_RATE // 2) / HEARING_RATE
    return np.random.default_rng(seed).normal(size=len(times)) * 1e-3 ** (times / reverberation)


def echo_of(played, room, delay=0.1, ppm=0.0, ringing=0.2, drive=1.0):
    """From a small loudspeaker, with no bass and soft clipping, whose clock is `ppm` slow.

    `ringing` is the amplitude of the room's answer, as a share of the direct sound's.
    """
    path = ringing * room / np.linalg.norm(room)
    path[0] += 1
    bass = 0.1 * 0.9 ** np.arange(100)
    sound = np.tanh(drive * played) / drive
    sound = convolve(sound - convolve(sound, bass), path)
    sound = np.concatenate([np.zeros(round(delay * HEARING_RATE)), sound, np.zeros(HEARING_RATE)])
    if ppm:
        sound = soxr.resample(sound, HEARING_RATE, HEARING_RATE * (1 + ppm / 1e6), "VHQ")
    return sound[: len(played)]
