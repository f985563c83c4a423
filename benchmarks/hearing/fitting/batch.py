"""The spotter's front end on a whole recording at once, several times cheaper than in a stream.

Its scores are those of `Frontend`, to within a thousandth of a nat.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from unittest.mock import patch

import numpy as np
from numba import njit
from numpy.lib.stride_tricks import sliding_window_view
from scipy.fft import rfft
from scipy.ndimage import minimum_filter1d

from voicehost.asr.kaldi.acoustic import frontend, ivectors, mfcc
from voicehost.asr.kaldi.acoustic.frontend import DITHER, FRAME, STEP
from voicehost.asr.kaldi.acoustic.mfcc import HOP, WINDOW
from voicehost.asr.kaldi.acoustic.tdnn import LOOK_AHEAD, LOOK_BACK, STRIDE, NetworkRun
from voicehost.asr.kaldi.graphs import Graph

PER_STEP = STEP // HOP  # input frames
LAG = LOOK_AHEAD // STRIDE  # frames by which the scores trail the sound
CHUNK = 50 * PER_STEP  # input frames that fit the processor's cache


def spectra(samples, tempo=1.0):
    """Whole steps of power spectra. A `tempo` above 1 speeds the speech up at the same pitch."""
    padded = np.concatenate([np.zeros(WINDOW - HOP, np.float32), samples], dtype=np.float32)
    hop = round(HOP * tempo)
    frames = sliding_window_view(padded, WINDOW)[::hop]
    frames = frames[: len(frames) // PER_STEP * PER_STEP]
    frames = frames - frames.mean(axis=1, keepdims=True)
    frames[:, 1:] -= mfcc.EMPHASIS * frames[:, :-1]
    spectrum = rfft(frames * mfcc._TAPER, mfcc.TRANSFORM)
    return spectrum.real**2 + spectrum.imag**2


@lru_cache(64)
def warped_bands(warp):
    """Mel bands that hear every frequency as `warp` times higher, but for the very top."""
    knee = 0.8 * 8000 / max(1, warp)
    with patch.object(
        mfcc, "HERTZ", np.interp(mfcc.HERTZ, (0, knee, 8000), (0, knee * warp, 8000))
    ):
        return mfcc.mel_bands()


def features(band_powers, speakers):
    """The cepstra of each frame, and the i-vector that goes with it."""
    bands = band_powers + DITHER
    power = bands.sum(axis=1).reshape(-1, PER_STEP)
    peaks = _peaks(power.max(axis=1).astype(float), frontend.PEAK_DECAY).repeat(PER_STEP)[:, None]
    bands = np.where(peaks > frontend.LOUDEST, bands * (frontend.LOUDEST / peaks) + DITHER, bands)
    steps = frontend.ROOM_STEPS
    room = minimum_filter1d(power.mean(axis=1), steps, mode="nearest", origin=(steps - 1) // 2)
    weights = np.mean(power > frontend.SPEECH_RISE * room[:, None], axis=1) + 0.01
    cepstra = mfcc.cepstra(bands.astype(np.float32))
    return cepstra, _ivectors(cepstra, weights, speakers).repeat(PER_STEP, axis=0)


def loudness(spectrum):
    return (spectrum @ frontend._VOWELS).reshape(-1, STRIDE).mean(axis=1) + 10 * DITHER


def scores(network, cepstra, vectors):
    """Row n is of the 30 ms that begin at input frame 3n. The last LAG rows are not yet known."""
    run, made = NetworkRun(network), []
    for at in range(0, len(cepstra), CHUNK):
        speaker = vectors[at : at + CHUNK]
        if not at:
            speaker = np.concatenate([speaker[:1].repeat(LOOK_BACK - 4, axis=0), speaker])
        made.append(run.feed(cepstra[at : at + CHUNK], speaker))
    return np.concatenate(made)


def heard(samples, network, speakers):
    """The loudness and the scores of a recording."""
    spectrum = spectra(samples)
    return loudness(spectrum), scores(network, *features(spectrum @ warped_bands(1), speakers))


class Replay:
    """Stands in for a `Frontend`, and hands out what `heard` computed, step by step."""

    def __init__(self, powers, sounds):
        self._powers, self._sounds = powers, sounds
        self._fed = self._given = 0

    def restart(self):
        pass

    def feed(self, block):
        self._fed += len(block)
        first, last = self._given, self._fed // STEP * STEP // FRAME
        self._given = last
        if first == last:
            return None
        return self._powers[first:last], self._sounds[max(0, first - LAG) : max(0, last - LAG)]


@contextmanager
def compiled_search() -> Iterator[None]:
    """Within it, `Graph.step` is the same sum in compiled code."""

    def step(graph, scores, frame):
        return _step(scores, frame, graph.cost, graph.member_cost, *indices(graph))

    with patch.object(Graph, "step", step):
        yield


def indices(graph):
    """A graph's index arrays, unsigned: compiled code reads those fastest."""
    if "indices" not in vars(graph):
        bounds = np.append(graph.bounds, len(graph.members))
        arrays = (graph.parent, graph.first, graph.later, graph.members, bounds)
        vars(graph)["indices"] = tuple(array.astype(np.uint32) for array in arrays)
    return vars(graph)["indices"]


@njit(cache=True, fastmath=True)
def _step(scores, frame, cost, member_cost, parent, first, later, members, bounds):
    stepped, nodes = np.empty_like(scores), len(parent)
    for n in range(nodes):
        stepped[n] = max(scores[parent[n]] - cost[n] + frame[first[n]], frame[later[n]] + scores[n])
    for junction in range(len(bounds) - 1):
        best = np.float32(-3e38)
        for m in range(bounds[junction], bounds[junction + 1]):
            best = max(best, stepped[members[m]] - member_cost[m])
        stepped[nodes + junction] = best
    return stepped


@njit(cache=True)
def _peaks(powers, decay):
    for step in range(1, len(powers)):
        powers[step] = max(powers[step], powers[step - 1] * decay)
    return powers


def _ivectors(cepstra, weights, model):
    means, mean = np.empty((len(weights), mfcc.BANDS), np.float32), model.mean
    for step, total in enumerate(cepstra.reshape(len(weights), PER_STEP, -1).sum(axis=1)):
        means[step] = mean = mean + (total - PER_STEP * mean) / ivectors.MEAN_FRAMES
    spliced = sliding_window_view(cepstra.ravel(), ivectors.SPLICE * mfcc.BANDS)[:: mfcc.BANDS]
    raw = np.ascontiguousarray(spliced) @ model.projection[:-1] + model.projection[-1]
    offsets = np.tile(means[1:], ivectors.SPLICE) @ model.projection[:-1]
    centred = raw - offsets.repeat(PER_STEP, axis=0)
    fit = np.hstack([centred, centred**2]) @ model.gaussians + model.constants
    linear, quadratic = _statistics(raw, fit, weights, model.linear, model.quadratic)
    surprise = linear - quadratic @ model.prior
    return np.linalg.solve(quadratic + model.precision, surprise[..., None])[..., 0]


@njit(cache=True, fastmath=True)
def _statistics(raw, fit, weights, linears, quadratics):
    size = linears.shape[2]
    linear = np.zeros((len(weights), size), np.float32)
    quadratic = np.zeros((len(weights), size * size), np.float32)
    quadratics = quadratics.reshape(-1, size * size)
    best, shares = np.empty(ivectors.LIKELIEST, np.intp), np.empty(ivectors.LIKELIEST, np.float32)
    for step in range(1, len(weights)):
        kept = np.float32(1 - weights[step] * PER_STEP / ivectors.MEMORY)
        linear[step], quadratic[step] = kept * linear[step - 1], kept * quadratic[step - 1]
        for frame in range((step - 1) * PER_STEP, step * PER_STEP):
            for rank in range(len(best)):
                best[rank] = fit[frame].argmax()
                shares[rank], fit[frame, best[rank]] = fit[frame, best[rank]], -1e30
            shares[:] = np.exp(shares - shares[0])
            shares *= np.float32(weights[step] * ivectors.FRAME_WEIGHT / shares.sum())
            for gaussian, share in zip(best, shares):  # noqa: B905
                linear[step] += share * (raw[frame] @ linears[gaussian])
                for place in range(size * size):
                    quadratic[step, place] += share * quadratics[gaussian, place]
    return linear, quadratic.reshape(-1, size, size)
