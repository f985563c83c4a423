"""Trains the network that takes echo and noise out of what PocketSphinx hears.

It learns from the synthetic clips of audio_fixtures/ in made-up rooms, and from nothing in the
hearing set. It takes about a minute.
"""

from itertools import pairwise
from pathlib import Path

import numpy as np
import soundfile
import soxr
from scipy.signal import fftconvolve, lfilter

from audio_fixtures.phrases import listed_clips
from voicehost.asr.sphinx import frontend
from voicehost.asr.sphinx.frontend import AHEAD, BANDS, PAST, log_bands, surroundings
from voicehost.audio.samples import HEARING_RATE as RATE

SCENES, SECONDS, FRAMES_KEPT = 700, 5, 110
HIDDEN = (64, 32)
STEPS, BATCH, PACE = 30_000, 512, 3e-3
NOISE_LEFT = 0.2  # of its amplitude: the model has never heard a perfect silence
DRY_SHARE, OVERLAP_SHARE = 0.25, 0.2


def talk(random, clips, longest_pause):
    parts = [np.zeros(int(random.uniform(0, longest_pause) * RATE))]
    while sum(map(len, parts)) < SECONDS * RATE:
        voice = soxr.resample(clips[random.integers(len(clips))], 1, random.uniform(0.8, 1.25))
        pause = np.zeros(int(random.uniform(0, longest_pause) * RATE))
        parts += [voice / voice.std() * random.uniform(0.7, 1.3), pause]
    return np.concatenate(parts)[: SECONDS * RATE]


def echoes(random):
    """A direct sound, and a tail in which the high notes die sooner."""
    fade = np.arange(RATE * 3 // 4) / RATE / random.uniform(0.2, 0.75)
    hiss = random.standard_normal(len(fade))
    low = lfilter([0.4], [1, -0.6], hiss)
    tail = low * 1e-3**fade + (hiss - low) * 1e-3 ** (fade * random.uniform(1, 1.5))
    tail *= 10 ** (random.uniform(-6, 12) / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return tail / np.linalg.norm(tail)


def scene(random, clips):
    """What the microphone gets, and what it would get from close by."""
    heard = dry = talk(random, clips, random.choice([0.05, 0.6, 1.8]))
    if random.random() > DRY_SHARE:
        heard = fftconvolve(dry, echoes(random))[: len(dry)]
    noise = lfilter([1], [1, -random.uniform(0.3, 0.98)], random.standard_normal(len(dry)))
    noise *= 10 ** (-random.uniform(10, 40) / 20) / noise.std()
    heard, dry = heard + noise, dry + NOISE_LEFT * noise
    if random.random() < OVERLAP_SHARE:
        other = fftconvolve(talk(random, clips, 0.05), echoes(random))[: len(dry)]
        other *= 10 ** (-random.uniform(6, 15) / 20)
        heard, dry = heard + other, dry + NOISE_LEFT * other
    return (log_bands((1500 * sound).astype("f4")) for sound in (heard, dry))


def examples(random):
    clips = [soundfile.read(clip.path)[0] for clip in listed_clips()]
    inputs, gains = [], []
    for _ in range(SCENES):
        heard, dry = scene(random, clips)
        gain = (dry - heard)[PAST:-AHEAD]
        kept = random.choice(len(gain), FRAMES_KEPT, replace=False)
        inputs.append(surroundings(heard)[kept].reshape(FRAMES_KEPT * BANDS, -1))
        gains.append(gain[kept].reshape(-1, 1))
    return np.concatenate(inputs), np.concatenate(gains)


def train(random, inputs, gains):
    """Least squares, by Adam. A layer's last row is its bias."""
    sizes = pairwise((inputs.shape[1], *HIDDEN, 1))
    layers = [random.normal(0, ins**-0.5, (ins + 1, outs)).astype("f4") for ins, outs in sizes]
    moments = [np.zeros((2, *layer.shape), "f4") for layer in layers]
    for step in range(STEPS):
        batch = random.integers(len(inputs), size=BATCH)
        seen = [inputs[batch]]
        for layer in layers[:-1]:
            seen.append(np.maximum(seen[-1] @ layer[:-1] + layer[-1], 0))
        error = seen[-1] @ layers[-1][:-1] + layers[-1][-1] - gains[batch]
        for layer, below, (mean, square) in zip(
            layers[::-1], seen[::-1], moments[::-1], strict=True
        ):
            slope = np.vstack([below.T @ error, error.sum(axis=0)])
            error = error @ layer[:-1].T * (below > 0)
            mean += 0.1 * (slope - mean) + 1e-12
            square += 0.01 * (slope**2 - square) + 1e-12
            layer -= PACE * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-4)
    return layers


if __name__ == "__main__":
    generator = np.random.default_rng(0)
    trained = train(generator, *examples(generator))
    np.savez(Path(frontend.__file__).with_suffix(".npz"), *trained)
