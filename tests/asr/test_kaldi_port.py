"""The NumPy port against Kaldi's own programs. Each stage starts from Kaldi's input to it."""

import os
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from tests.asr.make_kaldi_reference import EVERY, REFERENCE, samples
from voicehost.asr.kaldi.acoustic.binary_io import Archive
from voicehost.asr.kaldi.acoustic.ivectors import SpeakerModel, SpeakerTrack
from voicehost.asr.kaldi.acoustic.mfcc import cepstra, mel_bands, spectra
from voicehost.asr.kaldi.acoustic.tdnn import LOOK_AHEAD, STRIDE, Network, NetworkRun

KALDI = np.load(REFERENCE)


@pytest.fixture(scope="module")
def model():
    return Path(os.environ["VOICEHOST_MODEL"])


def test_mfccs_are_kaldis_to_a_hundredth():
    """They range over about ±100."""
    ours = cepstra(spectra(samples().astype(np.float32)) @ mel_bands())
    assert_allclose(ours, KALDI["mfcc"], rtol=0, atol=0.01)


def test_the_ivector_is_kaldis_to_a_thousandth_under_kaldis_prior(model):
    """It ranges over about ±2. In use the prior is stiffer, on purpose."""
    speakers = SpeakerModel(model / "ivector")
    speakers.precision = np.eye(len(speakers.prior), dtype=np.float32)
    track = SpeakerTrack(speakers)
    track.feed(KALDI["mfcc"], 1.0)
    assert_allclose(track.vector, KALDI["ivector"], rtol=0, atol=0.001)


@pytest.mark.parametrize("step", [6, 7, 1000])
def test_network_scores_are_kaldis_to_a_thousandth_of_a_nat_in_steps_of_any_size(model, step):
    run, mfcc = NetworkRun(Network(Archive(model / "am" / "final.mdl"))), KALDI["mfcc"]
    padded = np.concatenate([mfcc, mfcc[-1:].repeat(LOOK_AHEAD + STRIDE, axis=0)])
    steps = np.split(padded, range(step, len(padded), step))
    ours = np.concatenate([run.feed(frames, KALDI["ivector"]) for frames in steps])
    assert_allclose(ours[: len(KALDI["scores"]), ::EVERY], KALDI["scores"], rtol=0, atol=0.001)
