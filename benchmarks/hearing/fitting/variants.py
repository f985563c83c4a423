"""What dereverberation, and knowing the speaker, would add to the adapted network.

Each is given more than it could have in play: WPE sees the whole recording, and the i-vector has
just heard the same speaker from the same seat. The speakers and rooms are the kept-back ones.
"""

from collections import defaultdict

import numpy as np
from scipy.signal import istft, stft

from benchmarks.hearing.fitting import batch, corpus, scenes
from benchmarks.hearing.fitting.lattice import posteriors
from voicehost.asr.kaldi.acoustic.frontend import STEP
from voicehost.asr.kaldi.acoustic.mfcc import HOP

SENTENCES = 75
EARLIER = 3  # sentences that the i-vector hears first
NOISE = 18  # decibels below the speech
DELAY, TAPS, ROUNDS = 3, 12, 2  # WPE, in frames 8 ms apart
_STFT = {"nperseg": 512, "noverlap": 384}


def dereverberated(sound):
    """Weighted prediction error, for one microphone."""
    heard = dry = stft(sound, **_STFT)[2]
    padded = np.pad(heard, ((0, 0), (DELAY + TAPS, 0)))
    past = np.stack([padded[:, tap + 1 : tap + 1 + heard.shape[1]] for tap in range(TAPS)], 1)
    for _ in range(ROUNDS):
        power = np.abs(dry) ** 2
        weighted = past / np.maximum(power, 1e-4 * power.mean())[:, None]
        gains = np.linalg.solve(
            weighted @ past.conj().mT + 1e-6 * np.eye(TAPS), weighted @ heard.conj()[..., None]
        )
        dry = heard - (gains.conj().mT @ past)[:, 0]
    return istft(dry, **_STFT)[1][: len(sound)].astype(np.float32)


def _lead(utterance, network, sound, skipped=0):
    """Of what was said over any talk, in nats. The first `skipped` samples feed the i-vector."""
    base = corpus.model()
    features = batch.features(batch.spectra(sound) @ batch.warped_bands(1), base.speakers)
    scores = batch.scores(network, *(part[skipped // HOP :] for part in features))
    return posteriors(utterance.graph, scores, True)[0] - posteriors(base.denominator, scores)[0]


def compared(utterances, rooms, adapted):
    """For each variant, the mean lead of a sentence. `utterances` are in order of speaker."""
    random, leads = np.random.default_rng(0), defaultdict(list)
    for place in np.linspace(EARLIER, len(utterances) - 1, SENTENCES, dtype=int):
        one, earlier = utterances[place], utterances[place - EARLIER : place]
        if any(other.line.key != one.line.key for other in earlier):
            continue
        skipped = sum(len(other.sound) for other in earlier) // STEP * STEP
        sound = np.concatenate([other.sound for other in (*earlier, one)], dtype=np.float32)
        sound = scenes.reverberant(sound, scenes.varied_room(rooms, random))
        sound = scenes.below(sound, corpus.LEVEL, 0)
        sound += scenes.below(scenes.hum(len(sound), random), corpus.LEVEL, NOISE)
        leads["published"].append(_lead(one, corpus.model().network, sound[skipped:]))
        leads["adapted"].append(_lead(one, adapted, sound[skipped:]))
        leads["adapted, WPE"].append(_lead(one, adapted, dereverberated(sound)[skipped:]))
        leads["adapted, speaker known"].append(_lead(one, adapted, sound, skipped))
    return {variant: (round(float(np.mean(all_)), 1), len(all_)) for variant, all_ in leads.items()}
