"""Remakes kaldi_reference.npz: what Kaldi's own programs compute for one fixture clip.

    python -m tests.asr.make_kaldi_reference

Needs VOICEHOST_MODEL, and Kaldi's programs on the PATH. The stored file is from Kaldi 5.5.1172.
Nothing of voicehost's port is used here.
"""

import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from tests.support.speech import scene, write

REFERENCE = Path(__file__).with_name("kaldi_reference.npz")
EVERY = 4  # one in so many of the network's 2,192 outputs is stored
MEAN_FRAMES = 400  # the running mean starts from the model's, as if that were this many frames


def samples():
    return scene(0.3, "Is it Titanic?", 0.3)


def main():
    model = Path(os.environ["VOICEHOST_MODEL"])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "model").symlink_to(model.resolve())

        def run(command):
            subprocess.run(command.split(), cwd=folder, check=True)

        def read(name):
            rows = (folder / name).read_text().partition("[")[2].strip(" ]\n").splitlines()
            return np.loadtxt(rows, ndmin=2)

        def put(name, matrix):
            rows = "\n".join(" ".join(map(str, row)) for row in matrix)
            (folder / name).write_text(f"clip [ {rows} ]\n")

        write(folder / "clip.wav", samples())
        (folder / "wav.scp").write_text("clip clip.wav\n")
        run("compute-mfcc-feats --config=model/conf/mfcc.conf --dither=0 scp:wav.scp ark,t:raw")
        mfcc, totals = read("raw"), read("model/ivector/global_cmvn.stats")[0]
        mean = totals[:-1] / totals[-1]
        put("centred", mfcc - mean - (mfcc - mean).sum(axis=0) / MEAN_FRAMES)
        for name in ("raw", "centred"):
            run(f"splice-feats --config=model/ivector/splice.conf ark:{name} ark:spliced")
            run(f"transform-feats model/ivector/final.mat ark:spliced ark,t:{name}.lda")
            put(f"{name}.lda", read(f"{name}.lda")[3:-3])  # Kaldi pads the edges, a stream has none
        run("gmm-global-get-post --n=5 model/ivector/final.dubm ark:centred.lda ark:posteriors")
        run("scale-post ark:posteriors 0.1 ark:scaled")
        run("ivector-extract model/ivector/final.ie ark:raw.lda ark:scaled ark,t:ivector")
        run(
            "nnet3-compute --frame-subsampling-factor=3 --ivectors=ark:ivector "
            "model/am/final.mdl ark:raw ark,t:scores"
        )
        found = {"mfcc": mfcc, "ivector": read("ivector")[0], "scores": read("scores")[:, ::EVERY]}
    np.savez_compressed(REFERENCE, **{name: found[name].astype(np.float32) for name in found})


if __name__ == "__main__":
    main()
