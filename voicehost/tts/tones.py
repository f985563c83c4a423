"""The host's tones.

The host listens through them, so they are bell-like notes and nothing like a voice. They differ
in rhythm and direction as well as in pitch, and lie where small loudspeakers and old ears work.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from voicehost.audio.samples import PLAYING_RATE, Sound
from voicehost.dialogue.speech import Tone

ATTACK = 0.002  # seconds: sharp, but with no click
RELEASE = 0.015

G4, B4, C5, E5, G5, A5 = 392.0, 493.9, 523.3, 659.3, 784.0, 880.0
C6, D6, E6, G6, A6 = 1046.5, 1174.7, 1318.5, 1568.0, 1760.0


@dataclass(frozen=True)
class Note:
    hertz: float
    start: float  # seconds
    length: float
    decay: float = 3.0  # how far it dies away over its length, in nepers


@dataclass(frozen=True)
class Tune:
    peak: float
    notes: tuple[Note, ...]


TUNES = {
    Tone.GO: Tune(0.5, (Note(C6, 0, 0.22, 1.0),)),
    Tone.RIGHT: Tune(0.45, (Note(E6, 0, 0.08), Note(A6, 0.06, 0.17))),
    Tone.PASS: Tune(0.4, (Note(D6, 0, 0.06), Note(A5, 0.05, 0.06), Note(E5, 0.10, 0.08))),
    Tone.WRONG: Tune(0.5, (Note(B4, 0, 0.09, 1.5), Note(G4, 0.11, 0.13, 1.5))),
    Tone.TEN_SECONDS: Tune(0.35, tuple(Note(G6, start, 0.04) for start in (0, 0.09, 0.18))),
    Tone.TIME: Tune(0.6, (Note(G5, 0, 0.7), Note(C5, 0, 0.7), Note(E6, 0, 0.3))),
    Tone.RECORD: Tune(0.4, (Note(A5, 0, 0.14, 0.3),)),
    Tone.NOTED: Tune(0.3, (Note(G5, 0, 0.05), Note(C6, 0.07, 0.07))),
    Tone.FANFARE: Tune(
        0.55,
        (
            *(Note(hertz, 0.12 * place, 0.2) for place, hertz in enumerate((C5, E5, G5, C6))),
            Note(G5, 0.6, 0.14),
            *(Note(hertz, 0.74, 0.7) for hertz in (E5, G5, C6)),
        ),
    ),
}


def _ring(note: Note) -> Sound:
    time = np.arange(round(note.length * PLAYING_RATE)) / PLAYING_RATE
    fading = np.exp(-note.decay * time / note.length)
    phase = 2 * np.pi * note.hertz * time
    wave = (np.sin(phase) + 0.2 * fading * np.sin(2 * phase)) * fading
    edges = np.minimum(1, np.minimum(time / ATTACK, (note.length - time) / RELEASE))
    return np.asarray(wave * edges, np.float32)


@cache
def tone_sound(tone: Tone) -> Sound:
    """The same read-only array every time."""
    tune = TUNES[tone]
    rung = [(round(note.start * PLAYING_RATE), _ring(note)) for note in tune.notes]
    sound = np.zeros(max(start + len(ring) for start, ring in rung), np.float32)
    for start, ring in rung:
        sound[start : start + len(ring)] += ring
    sound *= tune.peak / np.abs(sound).max()
    sound.flags.writeable = False
    return sound
