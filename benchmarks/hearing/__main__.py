"""Runs the recognizer beside its baselines, prints the table and draws the plot.

    python -m benchmarks.hearing [--set ../shared/hearing] [--only NAME,...] [--thin N]

Needs VOICEHOST_MODEL, and the `bench` and `fixtures` extras. Figures are kept in --json, so that a
run of some listeners leaves those of the others in place.
"""

import argparse
import json
import os
from pathlib import Path

from benchmarks.hearing import evening, scoring
from benchmarks.hearing.scripts import HELD_OUT
from voicehost.asr.registry import open_engine

SCENES = "scenes"
PLOTTED = {
    "Real names heard\nacross the room, %": "heard % real far",
    "Real names heard\nover another talker, %": "heard % real overlap",
    "Median delay, ms": "delay ms median",
    "False wrong guesses\nan hour": "false wrong per hour",
}


def measure(folder, name, thin):
    if name == SCENES:
        stage = scoring.scorer(folder).Stage(folder / "set", Path())
        engine = open_engine(Path(os.environ["VOICEHOST_MODEL"]))
        return {"fresh": evening.heard(engine, HELD_OUT, stage) | evening.invented(engine, stage)}
    if name == "voicehost":
        return scoring.score_set(folder, name, whole=True) | scoring.score_fresh(folder, name)
    return scoring.score_set(folder, name, thin=thin)


def table(results):
    columns = {
        f"{name}, {part}": found for name in results for part, found in results[name].items()
    }
    figures = dict.fromkeys(figure for found in columns.values() for figure in found)
    rows = [["", *columns], ["---", *["--:"] * len(columns)]]
    rows += [[name, *(str(found.get(name, "")) for found in columns.values())] for name in figures]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def plot(results, path):
    from matplotlib.figure import Figure

    figure = Figure((10, 2.6), layout="constrained")
    colours = ["#1b6ca8" if name == "voicehost" else "#a5adb5" for name in results]
    panels = figure.subplots(1, len(PLOTTED), sharey=True)
    for axes, (title, name) in zip(panels, PLOTTED.items(), strict=True):
        values = [found["held-out"][name] for found in results.values()]
        axes.bar_label(axes.barh(list(results), values, color=colours), fmt="%.0f", padding=3)
        axes.set(title=title, xticks=[], xlim=(0, 1.25 * max(*values, 1)))
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    panels[0].invert_yaxis()
    figure.savefig(path, dpi=100)


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--set", type=Path, default=Path("../shared/hearing"))
    parser.add_argument("--only", default=",".join([*scoring.LISTENERS, SCENES]))
    parser.add_argument("--thin", type=int, default=1, help="give baselines every Nth clip")
    parser.add_argument("--json", type=Path, default=Path(".cache/hearing.json"))
    parser.add_argument("--plot", type=Path, default=Path(".cache/hearing.png"))
    options = parser.parse_args()
    results = json.loads(options.json.read_text()) if options.json.exists() else {}
    for name in filter(None, options.only.split(",")):
        results[name] = measure(options.set, name, options.thin)
        options.json.parent.mkdir(parents=True, exist_ok=True)
        options.json.write_text(json.dumps(results, indent=1))
    if SCENES in results:
        print(table({SCENES: results.pop(SCENES)}), end="\n\n")
    if results:
        print(table(results))
        plot(results, options.plot)


if __name__ == "__main__":
    main()
