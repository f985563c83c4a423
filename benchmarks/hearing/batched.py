"""The hearing set's scorer on the product's recognizer, at a third of the processor time.

    python -m benchmarks.hearing.batched ../shared/hearing/home --only names,pass,answers
    python -m benchmarks.hearing.batched ../shared/hearing/set --only long-talk,pass-overlap

The scenes and the figures are the scorer's own. The model is loaded once, and the network runs on
each file whole. That gives the rulings of `voicehost hear`, but not its processor time.
Two parts are added:

- long-talk: the set's talk and noise again and again, for five hours, each time at another
  speed and pitch, from another seat of the measured and the simulated rooms, with new noise. The
  cards are 55 of the built-in names at a time, with their derived forms.
- pass-overlap: "pass" and its look-alikes over a talker 6 dB softer, three times each.
"""

import argparse
import io
import json
import os
import tempfile
from contextlib import redirect_stdout
from functools import cache
from itertools import count
from pathlib import Path
from unittest.mock import patch

import numpy as np
import soxr

from benchmarks.hearing.fitting import batch
from benchmarks.hearing.scoring import scorer
from voicehost.asr.kaldi.acoustic.frontend import FRAME
from voicehost.asr.kaldi.sentences.spotter import CLOSING_SILENCE
from voicehost.asr.registry import open_engine
from voicehost.audio.files import read_blocks
from voicehost.cli import hear
from voicehost.decks.loading import built_in
from voicehost.games.say_my_name.schema import SCHEMA
from voicehost.runtime.sample_grammars import turn

LONG_TALK_SECONDS = 5 * 3600
SPEEDS = (0.9, 1.15)
CLIPS_TO_A_DECK = 43


def rulings(engine, wanted, path):
    """What `voicehost hear --json` prints for a file."""
    blocks = list(read_blocks(path))
    hush = np.random.default_rng(0).normal(0, 4, CLOSING_SILENCE * FRAME).astype(np.int16)
    sound = np.concatenate([*blocks, hush])  # as the spotter's flush makes it
    replay = batch.Replay(*batch.heard(sound, engine._network, engine._speakers))
    with (
        patch("voicehost.asr.kaldi.engine.Frontend", lambda *_: replay),
        batch.compiled_search(),
        redirect_stdout(io.StringIO()) as printed,
    ):
        hear._report(engine, wanted, str(path), iter(blocks), True)
    return [json.loads(line) for line in printed.getvalue().splitlines()]


def _long_talk(score, stage):
    """A scene's `live` is its cards, the live one first."""
    stage.rooms += score.Stage(stage.folder.with_name("home"), stage.scratch).rooms
    seconds, clips, read = 0, stage.of("talk", "noise"), stage.read
    cells = [row[face] for row in built_in(SCHEMA).cards for face in SCHEMA.faces if row[face]]
    for take in count(2):  # the scorer's own talk is takes 0 and 1
        random = np.random.default_rng(take)
        speed = random.uniform(*SPEEDS)
        stage.read = lambda clip, speed=speed: soxr.resample(read(clip), speed, 1)
        for number, clip in enumerate(clips):
            if number % CLIPS_TO_A_DECK == 0:
                deck = random.choice(cells, len(stage.deck), replace=False).tolist()
            yield (scene := stage.place(clip, "far", tuple(deck), take))
            deck = [*deck[1:], deck[0]]
            if (seconds := seconds + scene.seconds) >= LONG_TALK_SECONDS:
                return


def scenes(score, stage, part):
    """The scorer's name for the part, and its scenes."""
    if part == "long-talk":
        return "talk", _long_talk(score, stage)
    if part == "pass-overlap":
        clips = stage.of("pass", "not-pass")
        return "pass", [
            stage.place(c, "overlap", stage.deck[0], n) for c in clips for n in range(3)
        ]
    return part, stage.scenes(part)


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("set", type=Path)
    parser.add_argument("--only", default="names,wrong,rivals,pass,answers,talk")
    parser.add_argument("--rulings", type=Path, help="append each scene's rulings, as JSON lines")
    options = parser.parse_args()
    score, engine = scorer(options.set.parent), open_engine(Path(os.environ["VOICEHOST_MODEL"]))

    @cache
    def wanted(live):
        if isinstance(live, tuple):
            return turn(live, live[0])
        if live is None:
            return hear._wanted(None, None, score.CHOICES)
        return hear._wanted(options.set / "deck.txt", live, None)

    with tempfile.TemporaryDirectory() as scratch:
        for part in options.only.split(","):
            name, staged = scenes(score, score.Stage(options.set, Path(scratch)), part)
            heard = []
            for scene in staged:
                scene.rulings = rulings(engine, wanted(scene.live), scene.path)
                scene.path.unlink()
                heard.append(scene)
                if options.rulings:
                    with options.rulings.open("a", encoding="utf-8") as log:
                        print(json.dumps(vars(scene) | {"part": part}, default=str), file=log)
            for figure, value in score.figures(name, heard, 0).items():
                if figure != "cpu per second":
                    print(f"{part:14}{figure:32}{value:>8}", flush=True)


if __name__ == "__main__":
    main()
