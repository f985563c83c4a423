"""Runs listeners through the hearing set's own scorer, on the whole set or a part of it."""

import csv
import importlib.util
import os
import shutil
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from unittest.mock import patch

import soundfile

from benchmarks.hearing import baselines
from benchmarks.hearing.scripts import HELD_OUT
from benchmarks.hearing.speakers import lines
from voicehost.audio.samples import HEARING_RATE

PRODUCT = [sys.executable, "-m", "voicehost", "hear"]
BASELINE = [sys.executable, "-m", "benchmarks.hearing.baselines"]
LISTENERS = {
    "voicehost": PRODUCT,
    "pocketsphinx": [*PRODUCT, "--engine", "pocketsphinx"],
    "open": [*BASELINE, "open"],
    "grammar": [*BASELINE, "grammar"],
    "whisper": None,  # in this process: importing PyTorch for every card would cost the most
}


@cache
def scorer(folder):
    spec = importlib.util.spec_from_file_location("score", folder / "score.py")
    sys.modules["score"] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def held_out(stage, clip):
    """Every third clip: the part on which the slower baselines are run."""
    return stage.clips.index(clip) % 3 == 2


def score_set(folder, recognizer, whole=False, thin=1):
    """Figures for every `thin`th clip of the held-out third, and if `whole`, for the set."""
    score, found = scorer(folder), {"held-out": {}} | ({"whole": {}} if whole else {})
    with tempfile.TemporaryDirectory() as scratch:
        stage = score.Stage(folder / "set", Path(scratch))
        chosen = [clip for clip in stage.clips if held_out(stage, clip)][::thin]
        for part in score.PARTS:
            scenes = stage.scenes(part)
            third = [scene for scene in scenes if scene.clip in chosen]
            heard = scenes if whole else third
            cpu = _listen(score, recognizer, stage, heard)
            share = sum(scene.seconds for scene in third) / sum(scene.seconds for scene in heard)
            found["held-out"] |= score.figures(part, third, cpu * share)
            if whole:
                found["whole"] |= score.figures(part, scenes, cpu)
    return found


def score_fresh(folder, recognizer):
    """Figures for new synthetic voices and names, with the held-out talk around them."""
    score, found = scorer(folder), {}
    with tempfile.TemporaryDirectory() as scratch:
        fresh = Path(scratch) / "set"
        _write_fresh(score.Stage(folder / "set", Path(scratch)), fresh)
        stage = score.Stage(fresh, Path(scratch))
        for part in ("names", "wrong", "rivals", "pass"):
            scenes = stage.scenes(part)
            found |= score.figures(part, scenes, _listen(score, recognizer, stage, scenes))
    return {"fresh": found}


def _listen(score, recognizer, stage, scenes):
    if LISTENERS[recognizer] is None:
        before = time.process_time()
        for scene in scenes:
            phrases = baselines.wanted(stage.deck, scene.live, score.CHOICES)
            scene.rulings = list(baselines.hear(recognizer, phrases, str(scene.path)))
        return time.process_time() - before
    with patch.dict(os.environ, VOICEHOST_OFFLINE="1", OPENBLAS_NUM_THREADS="1"):
        return score.listen(LISTENERS[recognizer], stage.folder / "deck.txt", scenes)


def _write_fresh(stage, fresh):
    shutil.copytree(stage.folder / "rooms", fresh / "rooms", copy_function=shutil.copyfile)
    (fresh / "rooms").chmod(0o755)
    rows = [
        clip | {"file": stage.folder.resolve() / clip["file"]}
        for clip in stage.of("talk", "noise")
        if held_out(stage, clip)
    ]
    for number, line in enumerate(lines(HELD_OUT)):
        kind = "pass" if line.key == "pass" else {"chatter": "not-pass"}.get(line.kind, line.kind)
        if kind in ("name", "rival", "pass", "not-pass"):
            soundfile.write(fresh / f"{number}.wav", line.sound(), HEARING_RATE)
            clip = (f"{number}.wav", kind, line.key, line.said, "synthetic", line.voice)
            rows.append(dict(zip(rows[0], clip, strict=True)))
    with (fresh / "index.tsv").open("w", encoding="utf-8", newline="") as index:
        writer = csv.DictWriter(index, rows[0], delimiter="\t")
        writer.writeheader()
        writer.writerows(rows)
    names = (row["card"] for row in rows if row["kind"] == "name")
    (fresh / "deck.txt").write_text("\n".join(names) + "\n", encoding="utf-8")
