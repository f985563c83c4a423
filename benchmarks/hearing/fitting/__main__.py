"""Fits the two files of weights that ship with the Kaldi spotter.

    python -m benchmarks.hearing.fitting [--set ../shared/hearing] network confidence

`network` writes acoustic/adaptation.npz, and `confidence` then writes confidence.json for it.
`variants` writes nothing: it measures what was tried and left out.
Only the set's training/ folder and synthetic speech are heard. Needs VOICEHOST_MODEL, the `bench`
extra, the program `flite`, and about an hour of one core.

The speech and a checkpoint are kept in .cache/hearing/: delete that to start afresh. Piper draws
new noise on each run, so the weights then differ slightly.
"""

import argparse
import hashlib
import os
import pickle
from copy import deepcopy
from pathlib import Path

import msgspec

from benchmarks.hearing.fitting import calibration, corpus, synthetic, trials, variants
from voicehost.asr.kaldi.acoustic.tdnn import ADAPTATION
from voicehost.asr.kaldi.confidence import WEIGHTS
from voicehost.asr.vosk_engine import VoskEngine


def speech(folder, kept_back):
    voices = (synthetic.PIPER, synthetic.FLITE, synthetic.KOKORO)
    made = (one for kind in voices for one in corpus.synthesized(folder, kind, kept_back))
    return [*corpus.real(folder, kept_back), *made]


def fit_network(folder):
    from benchmarks.hearing.fitting import adaptation

    checked = adaptation.checks(speech(folder, True)[::7], corpus.rooms(folder, True))
    checkpoint = synthetic.CACHE / "adaptation.checkpoint"
    changes = adaptation.adapt(
        speech(folder, False), corpus.rooms(folder, False), checked, checkpoint
    )
    adaptation.save(changes, ADAPTATION)


def adapted_network():
    network = deepcopy(corpus.model().network)
    network.adapt(ADAPTATION)
    return network


def fit_confidence(folder):
    """The trials are kept under .cache/ for as long as the network stays the same."""
    path = synthetic.CACHE / f"trials-{hashlib.sha256(ADAPTATION.read_bytes()).hexdigest()[:12]}"
    if not path.exists():
        made = trials.trials(speech(folder, True), corpus.rooms(folder, True))
        path.write_bytes(pickle.dumps(trials.observed(list(made), adapted_network())))
    made = pickle.loads(path.read_bytes())
    weights = calibration.fit(made, VoskEngine(Path(os.environ["VOICEHOST_MODEL"])))
    path.write_bytes(pickle.dumps(made))
    WEIGHTS.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")
    for group, (share, many) in calibration.heard(weights, made).items():
        print(f"{', '.join(group):32}{share:4}% of {many}")


def compare_variants(folder):
    said = corpus.real(folder, True)
    found = variants.compared(said, corpus.rooms(folder, True), adapted_network())
    for variant, (lead, many) in found.items():
        print(f"{variant:24}{lead:6} nats, over {many} sentences")


def main():
    stages = {"network": fit_network, "confidence": fit_confidence, "variants": compare_variants}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--set", type=Path, default=Path("../shared/hearing"))
    parser.add_argument("stages", nargs="+", choices=stages)
    options = parser.parse_args()
    for stage in options.stages:
        stages[stage](options.set)


if __name__ == "__main__":
    main()
