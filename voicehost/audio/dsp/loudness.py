"""Makes every voice about as loud as every other, with room above it for a chime."""

import numpy as np

from voicehost.audio.resample import Floats
from voicehost.audio.samples import PLAYING_RATE, Sound

LOUDNESS = 0.13  # root mean square of the speech, without its pauses
KNEE, CEILING = 0.6, 0.85  # peaks above the knee are rounded off below the ceiling
MOST_GAIN = 40.0
FRAME = PLAYING_RATE // 100


def _frame_levels(sound: Sound) -> Floats:
    padded = np.pad(sound, (0, -len(sound) % FRAME))
    return np.asarray(np.sqrt(np.mean(padded.reshape(-1, FRAME) ** 2, axis=1)), np.float32)


def trim(sound: Sound) -> Sound:
    """Without the silence at either end. For a synthetic voice, which has no room around it."""
    levels = _frame_levels(sound)
    loud = np.flatnonzero(levels > max(1e-4, 0.006 * levels.max(initial=0)))
    return sound[max(0, loud[0] - 1) * FRAME : (loud[-1] + 2) * FRAME] if len(loud) else sound[:0]


def level(sound: Sound) -> Sound:
    """Also fades both ends, so that neither clicks."""
    if not sound.any():
        return sound
    levels = _frame_levels(sound)
    active = levels[levels >= 0.2 * np.percentile(levels[levels > 0], 90)]
    louder = sound * min(MOST_GAIN, LOUDNESS / float(np.sqrt(np.mean(active**2))))
    size, room = np.abs(louder), CEILING - KNEE
    rounded = np.where(size > KNEE, KNEE + room * np.tanh((size - KNEE) / room), size)
    places = np.arange(len(sound))
    fade = np.minimum(1, np.minimum(places, places[::-1]) / (FRAME / 2))
    return np.asarray(np.sign(louder) * rounded * fade, np.float32)
