"""Finds one player's answer in a stretch of sound. Everything here is counted in 20 ms blocks.

The answer is what stands out from the room, has a voice in it, and is not laughter. Talk far
quieter than the answer is someone else's. In doubt, sound is kept: a clip with a laugh at its end
is better than one that lacks its last word.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicehost.audio.dsp.bands import band_powers
from voicehost.audio.resample import Floats

Marks = NDArray[np.bool_]

QUIETEST = -58.0  # decibels below full scale
OVER_ROOM = 6.0
UNDER_ANSWER = 13.0  # quieter than the answer's loud parts by more than this: someone else
LULL = 50  # the room's level is the peak of its quietest stretch of this length
JOIN = 13  # a shorter gap is inside a phrase
TRAILING = 18  # a voice that trails off is still the player's for this long
VOICED = 0.27  # how well a sound repeats itself one pitch period later
LEAST_VOICED = 3
WHISPER = 45  # a sound with no voice in it is speech only from this length
LAUGH = 50  # the stretch over which laughter is judged
# Decibels by which the colour of a sound varies. A room's echo brings speech down to about 2.
SAME_SYLLABLE, EVEN_ROAR = 1.8, 3.0


@dataclass(frozen=True)
class BlockFeatures:
    """What is kept of one block."""

    level: float  # decibels
    colour: Floats  # decibels in each band, relative to the whole
    voiced: bool


def decibels(power: float) -> float:
    return float(10 * np.log10(power + 1e-10))


def block_features(previous: Floats, block: Floats) -> BlockFeatures:
    powers = band_powers(block)
    total = float(powers.sum())
    colour = 10 * np.log10(powers / (total + 1e-10) + 1e-3)
    pair = np.concatenate([previous, block])
    spectrum = np.abs(np.fft.rfft(pair - pair.mean(), 1024)) ** 2
    spectrum[:5] = spectrum[256:] = 0  # below 80 Hz and above 4 kHz: a bin is 15.6 Hz
    peak = int(spectrum.argmax())
    if peak > 45 and spectrum[peak - 3 : peak + 4].sum() > 0.9 * spectrum.sum():
        return BlockFeatures(decibels(0), colour, False)  # one note above 700 Hz: the host's tone
    # The root flattens the spectrum, so that noise with one strong resonance shows no pitch.
    repeats = np.fft.irfft(spectrum**0.7)[:230] / (1 - np.arange(230) / len(pair))
    voiced = repeats[32:].max() > VOICED * repeats[0]  # at a pitch of 70 to 500 Hz
    return BlockFeatures(decibels(total), colour, bool(voiced))


def room_level(levels: Floats) -> float:
    if len(levels) < LULL:  # too soon to know of more than its floor
        return float(levels.min())
    return float(sliding_window_view(levels, LULL).max(axis=1).min())


def _phrases(marks: Marks) -> list[slice]:
    places = np.flatnonzero(marks)
    runs = np.split(places, np.flatnonzero(np.diff(places) > JOIN) + 1)
    return [slice(int(run[0]), int(run[-1]) + 1) for run in runs if len(run)]


def is_laughter(recent: list[BlockFeatures]) -> bool:
    """One syllable over and over, or the even roar of a crowd. A held note is neither."""
    levels = np.array([each.level for each in recent])
    if len(recent) < LAUGH:
        return False
    # Laughter dies away, so each block is held against its neighbours.
    nearby = sliding_window_view(np.pad(levels, 6, mode="edge"), 13).max(axis=1)
    if nearby.min() < nearby.max() - 15:
        return False
    loud = levels > nearby - 6
    kept = [each for each, is_loud in zip(recent, loud, strict=True) if is_loud]
    variety = np.std([each.colour for each in kept], axis=0).mean()
    if np.mean([each.voiced for each in kept]) < 0.3:
        return bool(variety <= EVEN_ROAR)
    pulses = np.count_nonzero(loud[1:] & ~loud[:-1])
    return bool(pulses >= 4 and variety <= SAME_SYLLABLE)


def find_answer(levels: Floats, voiced: Marks, laughing: Marks, room: float) -> Marks:
    """Which blocks are the player's speech; none where there is no answer yet."""
    sounding = (levels > max(QUIETEST, room + OVER_ROOM)) & ~laughing
    answer = np.zeros(len(levels), bool)
    loudness: float | None = None
    for phrase in _phrases(sounding):
        marks, level = sounding[phrase], levels[phrase]
        power, voice = 10 ** (level / 10) * marks, voiced[phrase] & marks
        spoken = voice.sum() >= LEAST_VOICED and power[voice].sum() > 0.4 * power.sum()
        if not spoken and marks.sum() < WHISPER:
            continue  # a cough or a click
        loud = float(np.sort(level[marks])[-min(marks.sum(), 5)])
        if loudness is None or (spoken and loud > loudness + UNDER_ANSWER and marks.sum() > 15):
            answer[:], loudness = False, loud  # what came before was talk in the background
        answer[phrase] = marks & (level > min(loudness, loud + UNDER_ANSWER) - UNDER_ANSWER)
    near = np.convolve(answer, np.ones(2 * TRAILING + 1))[TRAILING:-TRAILING] > 0
    return np.asarray(sounding & near, bool)
