"""Dry speech as a microphone in a home would get it. Samples are floats on the 16-bit scale."""

import numpy as np
from scipy.signal import fftconvolve, lfilter

from voicehost.audio.samples import HEARING_RATE


def rms(sound):
    return float(np.sqrt(np.mean(np.square(sound, dtype=np.float32)))) + 1e-9


def below(sound, level, decibels):
    return sound * np.float32(level / rms(sound) * 10 ** (-decibels / 20))


def varied_room(rooms, random):
    """A measured room, from nearer or farther, and perhaps with a longer or shorter tail."""
    room = rooms[random.integers(len(rooms))]
    size = random.uniform(0.8, 1.25)
    room = np.interp(np.arange(0, min(len(room), 12_000), size), np.arange(len(room)), room)
    room[40:] *= 10 ** (random.uniform(-4, 8) / 20)
    return room.astype(np.float32)


def reverberant(sound, room):
    return fftconvolve(sound, room)[: len(sound)]


def hum(length, random):
    """Steady noise, from a hiss to a rumble."""
    pole = random.choice((0.0, 0.7, 0.9, 0.95, 0.95, 0.98))
    return lfilter([1], [1, -pole], random.standard_normal(length)).astype(np.float32)


def clatter(length, random):
    """Knocks, rustles and the notes of a tune."""
    sound, tuneful = np.zeros(length, np.float32), random.random() < 0.5
    for start in random.integers(length - 800, size=2 + length // 5000):
        time = np.arange(min(length - start, 8000), dtype=np.float32) / HEARING_RATE
        if tuneful:
            harmonics = np.arange(1, 7, dtype=np.float32)[:, None]
            pitch = np.float32(2 * np.pi * 110 * 2 ** (random.integers(40) / 12))
            event = random.random(6) ** 3 @ np.sin(pitch * harmonics * time)
        else:
            radius, angle = random.uniform(0.5, 0.99), random.uniform(0.05, 2.5)
            poles = [1, -2 * radius * np.cos(angle), radius**2]
            event = lfilter([1], poles, random.standard_normal(len(time)))
        decay = random.uniform(2, 12) if tuneful else random.uniform(8, 100)
        event *= np.exp(-decay * time) * random.uniform(0.2, 1) / rms(event)
        sound[start : start + len(time)] += event
    return sound


def burst(random):
    """One sound out of silence, as of a cough, a sneeze, a door or a spray: a thud, then a hiss."""
    parts = []
    for low, high in ((0.03, 0.8), (0.2, 1.4), (0.8, 2.9))[random.integers(2) :]:
        time = np.linspace(0, 1, random.integers(600, 3500))
        part = random.standard_normal(len(time))
        for _ in range(random.integers(1, 4)):
            radius, angle = random.uniform(0.6, 0.97), random.uniform(low, high)
            part = lfilter([1], [1, -2 * radius * np.cos(angle), radius**2], part)
        envelope = np.exp(-random.uniform(0, 4) * time) * np.hanning(len(time)) ** 0.2
        parts.append(below(part * envelope, 1, random.uniform(0, 14)))
    return np.concatenate(parts, dtype=np.float32)


def talk(utterances, length, random):
    """Sentences without a pause between them."""
    parts = []
    while sum(map(len, parts)) < length:
        one = utterances[random.integers(len(utterances))]
        parts.append(below(spoken(one), 1, 0))
    return np.concatenate(parts)[:length]


def spoken(utterance, first=0, last=-1):
    """The sound from one of its words to another."""
    frame = len(utterance.sound) // len(utterance.allowed)
    began, ended = utterance.spans[first, 0] - 1, utterance.spans[last, 1] + 1
    return utterance.sound[max(0, began) * frame : ended * frame].astype(np.float32)
