"""The scenes to try a change on: none of the held-out third, and none of the fresh script.

    python -m benchmarks.hearing.tuning [--set ../shared/hearing] [--only PATTERN]

Their seats and noise are drawn anew, so no scene is one that the scorer makes.
"""

import argparse
import os
import re
from collections import Counter
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks.hearing import evening, rooms, scoring
from benchmarks.hearing.scripts import TUNING
from benchmarks.hearing.speakers import lines
from voicehost.asr.registry import open_engine
from voicehost.audio.samples import HEARING_RATE
from voicehost.dialogue.grammar import GrammarEntry
from voicehost.runtime import sample_grammars

PLACES = ("near", "far", "overlap", "mid-talk")


@dataclass(frozen=True)
class Trial:
    group: str
    sound: np.ndarray
    wanted: tuple[GrammarEntry, ...]
    truth: str | None = None  # the one ruling that is right


def _place(stage, speech, place, random):
    if place == "mid-talk":
        around = np.resize(stage.talk(random), 4 * HEARING_RATE)
        before, after = np.split(around * rooms.loudness(speech) / rooms.loudness(around), 2)
        sound = rooms.across_the_room(np.concatenate([before, speech, after]), stage.rooms, random)
        return sound[HEARING_RATE : -2 * HEARING_RATE]
    if place == "near":
        sound = np.concatenate([rooms.pause(0.6), speech, rooms.pause(1.2)])
        return sound * rooms.LEVEL / rooms.loudness(speech) + random.normal(0, 5e-4, len(sound))
    talk = stage.talk(random) if place == "overlap" else None
    sound = rooms.across_the_room(speech, stage.rooms, random, talk)
    return sound[random.integers(HEARING_RATE // 2) : -HEARING_RATE // 3]


def _spoken(stage, clips):
    """Kind, key, speech and deck, of the set's clips and then of the tuning script's."""
    kinds = {"pass": "call", "not-pass": "chatter"}
    for clip in clips:
        key = {"pass": "pass", "answer": clip["said"]}.get(clip["kind"], clip["card"])
        if clip["kind"] not in ("talk", "noise"):
            kind = kinds.get(clip["kind"], clip["kind"])
            yield kind, clip["voice"], key, stage.read(clip), stage.deck
    said = list(lines(TUNING))
    deck = [line.key for line in said if line.kind == "name"]
    for line in said:
        yield line.kind, "script", line.key, line.sound(), deck


def trials(folder):
    score = scoring.scorer(folder)
    stage = score.Stage(folder / "set", folder)
    clips = [clip for clip in stage.clips if not scoring.held_out(stage, clip)]
    stage.talkers = [clip for clip in stage.talkers if clip in clips]
    random = np.random.default_rng(0)
    calls = evening.as_calls(evening.OTHER_CALLS)
    question = sample_grammars.question(score.CHOICES.split(","))
    for kind, voice, key, speech, deck in _spoken(stage, clips):
        turn = sample_grammars.turn(deck, key if kind in ("name", "rival") else deck[0]) + calls
        match kind:
            case "name":
                wanted, truth, places = turn, f"correct {key}", PLACES
            case "rival":
                wanted, truth, places = turn, None, ("near", "far", "far")
            case "call":
                wanted, truth, places = turn, key, ("near", "far", "overlap")
                places += ("far", "overlap") * 2 * (key == "pass")
            case "chatter":
                wanted, truth, places = turn, None, ("near", "far", "far", "overlap")
            case "outburst":
                wanted, truth, places = turn, None, ("near", "far")
            case "command":
                wanted, truth, places = turn, evening.command_key(key), PLACES[1:3]
            case "answer" if voice == "real":
                wanted, truth, places = question, f"choice {key}", PLACES[:3]
            case _:
                continue
        for place in places:
            group = f"{'pass' if key == 'pass' else kind} {voice} {place}"
            yield Trial(group, _place(stage, speech, place, random), wanted, truth)
        if kind == "answer":  # in a turn, "yes" and "six" are outbursts
            yield Trial("outburst real far", _place(stage, speech, "far", random), turn)
    names = cycle([stage.deck, [line.key for line in lines(TUNING) if line.kind == "name"]])
    for clip in [clip for clip in clips if clip["kind"] in ("talk", "noise")]:
        for _ in range(2):
            deck = next(names)
            wanted = (
                sample_grammars.turn(deck, deck[0])
                + calls
                + question[: -len(sample_grammars.command_list())]
            )
            sound = rooms.across_the_room(stage.read(clip), stage.rooms, random)
            yield Trial(clip["kind"], sound[HEARING_RATE // 2 : -HEARING_RATE], wanted)


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--set", type=Path, default=Path("../shared/hearing"))
    parser.add_argument("--only", default="", help='the groups to try, such as "pass.*far"')
    options = parser.parse_args()
    engine = open_engine(Path(os.environ["VOICEHOST_MODEL"]))
    right, tried = Counter(), Counter()
    for trial in trials(options.set):
        if re.search(options.only, trial.group):
            made = list(evening.recognitions(engine, trial.sound, trial.wanted))
            right[trial.group] += made == ([trial.truth] if trial.truth else [])
            tried[trial.group] += 1
    for group, count in sorted(tried.items()):
        print(f"{group:28}{right[group]:4} of {count}")


if __name__ == "__main__":
    main()
