"""The sound that the microphone gets: a line from a seat in a room, or a television in it."""

import csv
import zlib
from pathlib import Path

import numpy as np
import soundfile
import soxr
from scipy.signal import fftconvolve, lfilter

from benchmarks.hearing.rooms import LEVEL, NOISE, loudness, pause, to_samples
from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples

LEAD_SECONDS, TAIL_SECONDS = 0.5, 1.3
TELEVISION = 10 ** (-10 / 20)  # of a player's loudness, where it is on behind a line
TELEVISION_LEAD_SECONDS = 2.0


def chance(*names: object) -> np.random.Generator:
    """The same for the same names, on any machine."""
    return np.random.default_rng(zlib.crc32(repr(names).encode()))


def read_rooms(folder: Path) -> list[np.ndarray]:
    return [soundfile.read(path)[0] for path in sorted(folder.glob("rooms/*.flac"))]


def talk_files(folder: Path) -> list[Path]:
    """The recordings of talk in a hearing set, or all of those in its training part."""
    with (folder / "index.tsv").open(encoding="utf-8") as index:
        rows = csv.DictReader(index, delimiter="\t")
        names = [row["file"] for row in rows if row.get("kind", "talk") == "talk"]
    return [folder / name for name in dict.fromkeys(names)]


def shifted(speech: Samples, by: float) -> np.ndarray:
    """Another speaker, with pitch, formants and pace all this many times as high."""
    return soxr.resample(speech.astype(np.float32), HEARING_RATE * by, HEARING_RATE)


def across_the_room(speech, room, random, television=None, tail=0.0) -> tuple[Samples, float]:
    """With noise 18 dB down. Also returns the second at which the speech ends."""
    lead = pause(LEAD_SECONDS if television is None else TELEVISION_LEAD_SECONDS)
    sound = np.concatenate([lead, speech, pause(max(tail, TAIL_SECONDS))])
    sound = fftconvolve(sound, room)[: len(sound)]
    sound *= LEVEL / loudness(sound[len(lead) : len(lead) + len(speech)])
    if television is not None:
        start = random.integers(len(television) - len(sound))
        sound += television[start : start + len(sound)] * TELEVISION
    return _with_noise(sound, random), (len(lead) + len(speech)) / HEARING_RATE


def programme(files: list[Path], room) -> np.ndarray:
    """One recording after another, each as loud as a player."""
    parts = [soundfile.read(path)[0] for path in files]
    sound = np.concatenate([part / loudness(part) for part in parts])
    sound = fftconvolve(sound, room)[: len(sound)]
    return sound * LEVEL / loudness(sound)


def television(files: list[Path], room, random) -> Samples:
    return _with_noise(programme(files, room), random)


def _with_noise(sound, random) -> Samples:
    hum = lfilter([1], [1, -0.95], random.standard_normal(len(sound)))
    noisy = sound + hum * LEVEL * NOISE / loudness(hum)
    return to_samples(noisy[: len(noisy) // BLOCK * BLOCK])
