"""Speech placed in the hearing set's rooms, and voices changed into ones that the set lacks."""

import numpy as np
import soxr
from scipy.linalg import solve_toeplitz
from scipy.signal import fftconvolve, lfilter

from voicehost.audio.samples import HEARING_RATE

LEVEL = 0.05
NOISE = 10 ** (-18 / 20)
TALKER = 10 ** (-6 / 20)
CHILD = 1.3  # pitch and formants both rise by this much


def loudness(sound):
    return np.sqrt(np.mean(sound**2))


def pause(seconds):
    return np.zeros(round(seconds * HEARING_RATE))


def across_the_room(speech, rooms, random, talk=None):
    """From a random seat, with noise 18 dB down and perhaps another talker 6 dB down."""
    seat, other = random.permutation(len(rooms))[:2]
    lead = pause(1)
    sound = np.concatenate([lead, speech, pause(1.5)])
    sound = fftconvolve(sound, rooms[seat])[: len(sound)]
    sound *= LEVEL / loudness(sound[len(lead) : len(lead) + len(speech)])
    hum = lfilter([1], [1, -0.95], random.standard_normal(len(sound)))
    sound += hum * LEVEL * NOISE / loudness(hum)
    if talk is not None:
        talk = fftconvolve(np.resize(talk, len(sound)), rooms[other])[: len(sound)]
        sound += talk * LEVEL * TALKER / loudness(talk)
    return sound


def as_child(speech):
    return soxr.resample(speech, HEARING_RATE * CHILD, HEARING_RATE)


def as_whisper(speech, random, order=18, size=400):
    """Each moment's vocal tract, driven by noise instead of a voice."""
    speech = lfilter([1, -0.95], [1], speech)
    whisper, window = np.zeros(len(speech)), np.hanning(size)
    for start in range(0, len(speech) - size, size // 2):
        frame = speech[start : start + size] * window
        lags = np.correlate(frame, frame, "full")[size - 1 : size + order]
        lags[0] = lags[0] * 1.0001 + 1e-9
        tract = np.append(1, -solve_toeplitz(lags[:-1], lags[1:]))
        breath = lfilter([1], tract, random.standard_normal(size)) * window
        whisper[start : start + size] += breath * loudness(frame) / loudness(breath)
    return lfilter([1], [1, -0.6], whisper)


def to_samples(sound):
    return (np.clip(sound, -1, 1) * 32767).astype(np.int16)
