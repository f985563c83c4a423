"""Real people's one-word answers, with and without the search for sentences beside keyphrases."""

import csv
from collections import Counter
from dataclasses import replace
from pathlib import Path

import soundfile

from benchmarks.understanding import scenes
from benchmarks.understanding.lines import Line
from benchmarks.understanding.replies import tried
from benchmarks.understanding.situations import situation

ASKED_AT = {"yes": "rules", "no": "rules"} | dict.fromkeys(("one", "two", "three", "four"), "bet")


def score(home: Path, rooms) -> str:
    with (home / "index.tsv").open(encoding="utf-8") as index:
        rows = [row for row in csv.DictReader(index, delimiter="\t") if row["kind"] == "answer"]
    tallies = {"With sentences": Counter(), "Keyphrases alone": Counter()}
    for row in (row for row in rows if row["said"] in ASKED_AT):
        line, random = Line(ASKED_AT[row["said"]], row["said"], row["said"]), scenes.chance(row)
        speech, room = soundfile.read(home / row["file"])[0], rooms[random.integers(len(rooms))]
        sound, _ = scenes.across_the_room(speech, room, random)
        at = situation(line.situation)
        plain = replace(at, listen=replace(at.listen, sentences=()))
        for tally, listener in zip(tallies.values(), (at, plain), strict=True):
            tally[tried(line, sound, listener).verdict] += 1
    return "\n".join(
        f"- {name}: {', '.join(f'{count} {verdict}' for verdict, count in tally.most_common())}"
        for name, tally in tallies.items()
    )
