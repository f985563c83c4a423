"""From samples to the cepstra that PocketSphinx reads, with the room taken out of them.

Its model knows only speech close to a microphone. So a small network, the same for every band,
turns down whatever looks like echo or noise. It sees only differences of level: no words, and no
gain. `python -m benchmarks.hearing.dry_room` trains it.
"""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.asr.kaldi.acoustic.binary_io import Floats
from voicehost.asr.kaldi.acoustic.mfcc import HERTZ, HOP, WINDOW, spectra
from voicehost.audio.samples import Samples

BANDS, LOWEST, HIGHEST, CEPSTRA, LIFTER = 25, 130, 6800, 13, 22  # as in the model's feat.params
DITHER = 30.0
PAST, AHEAD = 120, 5  # frames, of 10 ms each
GLANCES = np.array([-30, -22, -16, -12, -9, -7, -5, -4, -3, -2, -1, 0, 1, 2, 3, AHEAD])
STEP, MEMORY = 6, 800  # frames taken at once, and remembered
VOWEL_BANDS = slice(1, 17)

# The model was trained on cepstra less each sentence's mean, which a lone word can only estimate.
USUAL_COLOUR_FRAMES, COLOUR_FRAMES = 40, 300  # the weight of no colour at all, and of the past
OWN_FRAMES = 60  # speech of this length counts as much as what came before it
PEAK_OVER_MEAN, SPEECH_OVER_MEAN, MEAN_OVER_QUIET = 16.0, 4.0, 15.0  # in the first cepstrum


def _triangles() -> Floats:
    edges = 700 * np.expm1(np.linspace(np.log1p(LOWEST / 700), np.log1p(HIGHEST / 700), BANDS + 2))
    corners = sliding_window_view(edges, 3)
    return np.array([np.interp(HERTZ, at, [0, 200 / np.ptp(at), 0]) for at in corners], "f4").T


def _cosines() -> Floats:
    order = np.arange(CEPSTRA)
    basis = np.cos(np.pi / BANDS * np.outer(np.arange(BANDS) + 0.5, order))
    scale = np.sqrt(np.where(order, 2, 1) / BANDS)
    return np.array(basis * scale * (1 + LIFTER / 2 * np.sin(np.pi * order / LIFTER)), "f4")


def _blur(width: float) -> Floats:
    shares = np.exp(-((np.subtract.outer(np.arange(BANDS), np.arange(BANDS)) / width) ** 2))
    return np.array(shares / shares.sum(axis=0), "f4")


TRIANGLES, COSINES = _triangles(), _cosines()
_BLURS = np.stack([_blur(0.1), _blur(2.5), _blur(12)])


def log_bands(samples: Floats) -> Floats:
    levels: Floats = np.log(spectra(samples) @ TRIANGLES + DITHER)
    return levels


def surroundings(bands: Floats) -> Floats:
    """(frame, band, input) for each frame that has its whole past and future among these."""
    views = (bands @ _BLURS).transpose(1, 2, 0)
    frames = np.arange(PAST, len(bands) - AHEAD)
    steady = sliding_window_view(views, AHEAD + 1, axis=0).mean(axis=-1)
    spans = sliding_window_view(steady, PAST + 1, axis=0)
    around = np.stack([*views[frames + GLANCES[:, None]], spans.min(-1), spans.max(-1)], axis=-1)
    around = np.clip(around - views[frames][..., None], -9, 9).reshape(len(frames), BANDS, -1)
    place = np.broadcast_to(np.linspace(-3, 3, BANDS, dtype="f4"), around.shape[:2])
    inputs: Floats = np.dstack([around, place]) / 3
    return inputs


@cache
def _layers() -> list[Floats]:
    with files(__package__).joinpath("frontend.npz").open("rb") as file, np.load(file) as stored:
        return list(stored.values())


def dried(bands: Floats) -> Floats:
    values = surroundings(bands).reshape(-1, len(_layers()[0]) - 1)
    for layer in _layers()[:-1]:
        values = np.maximum(values @ layer[:-1] + layer[-1], 0)
    gains = values @ _layers()[-1][:-1] + _layers()[-1][-1]
    dry: Floats = bands[PAST:-AHEAD] + gains.reshape(-1, BANDS)
    return dry


class Frontend:
    """Remembers the last few seconds. Frames are numbered from the first sample ever fed."""

    def __init__(self) -> None:
        self.samples = 0  # fed so far
        self.now = -AHEAD
        self._pending = np.zeros(WINDOW - HOP, np.float32)
        self._bands = np.zeros((0, BANDS), np.float32)
        self._dry = np.zeros((0, BANDS), np.float32)
        self._colour = np.zeros(CEPSTRA, np.float32)  # the mean of recent speech
        self._spoken = USUAL_COLOUR_FRAMES

    def feed(self, block: Samples, voice: bool) -> bool:
        """Whether there are new frames."""
        self.samples += len(block)
        self._pending = np.concatenate([self._pending, block])
        if len(self._pending) < (STEP - 1) * HOP + WINDOW:
            return False
        new = log_bands(self._pending)
        self._pending = self._pending[len(new) * HOP :]
        if not len(self._bands):
            self._bands = np.tile(new.mean(axis=0), (PAST + AHEAD, 1))
        self._bands = np.concatenate([self._bands[-PAST - AHEAD :], new])
        dry = dried(self._bands)
        self._dry = np.concatenate([self._dry[-MEMORY:], dry])
        self.now += len(dry)
        if voice:
            self._spoken = min(self._spoken + len(dry), COLOUR_FRAMES)
            self._colour += (dry @ COSINES - self._colour).sum(axis=0) / self._spoken
        return True

    def latest(self, first: int) -> Floats:
        """Cepstra from a frame on, levelled by a guess: the rest of the word is still to come."""
        levels = self._dry[-PAST:] @ COSINES[:, 0]
        mean = self._colour.copy()
        mean[0] = max(levels.max() - PEAK_OVER_MEAN, levels.min() + MEAN_OVER_QUIET)
        return self._between(first, self.now) @ COSINES - mean

    def again(self, first: int, last: int, began: int, ended: int) -> Floats:
        """Cepstra from `first` to `last`, levelled for the speech from `began` to `ended`."""
        speech = self._between(began, ended) @ COSINES
        mean = (speech.sum(axis=0) + OWN_FRAMES * self._colour) / (len(speech) + OWN_FRAMES)
        mean[0] = speech[:, 0].mean() - SPEECH_OVER_MEAN
        cepstra: Floats = self._between(first, last) @ COSINES - mean
        return cepstra

    def loudness(self, first: int, last: int) -> float:
        """Decibels, of the vowels in the louder third of a stretch. Zero if it is unknown."""
        powers = np.sort(np.exp(self._between(first, last)[:, VOWEL_BANDS]).sum(axis=1))
        return 10 * float(np.log10(powers[len(powers) * 2 // 3 :].mean())) if len(powers) else 0.0

    def _between(self, first: int, last: int) -> Floats:
        oldest = self.now - len(self._dry)
        return self._dry[max(0, first - oldest) : max(0, last - oldest)]
