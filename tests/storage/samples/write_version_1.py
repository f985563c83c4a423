"""Writes version-1/homes.tar.xz: homes as commit 4fbe328 left them in the middle of a game.

It uses that commit's code, so run it from the root of a checkout of that commit:

    PYTHONPATH=. python PATH/TO/write_version_1.py

There are homes for each phase of each game. Beside the files of each,
expected.json holds the events with which that commit resumed it.
"""

import json
import os
import random
import shutil
import tarfile
import tempfile
from pathlib import Path

import numpy as np
from voicehost.evening.ears import Take
from voicehost.saves.settings import Devices, save_devices

from tests.support.evenings import Table
from tests.support.wandering import any_line, onward
from voicehost.games.catalogue import GAMES

SETTINGS = ("slower", "louder", "more time", "more time for Ben", "screen for Cy")
WAYS = {
    "secrets": ({}, {}),
    "one-screen": ({"own_ways": False, "hears": True}, {}),
    "aloud": ({}, {"loudspeaker_only": "yes"}),
}


def phase_of(table):
    state = table.state
    for holder in (getattr(state, "round", None), state):
        if hasattr(holder, "phase"):
            return f"{holder.phase}-{min(2, table.listening['round'] or 0)}"
    return f"clue-{state.clue}"


def play(key, way, seed, home, homes):
    house, flags = WAYS[way]
    chance, table = random.Random(f"{key} {way} {seed}"), Table(**house)
    save_devices(Devices("USB", "HDMI", "Zoë’s Buds", 0.25))
    table.start(key, "Ana Ben Cy Zoë", draft=True, seed=seed, cards=2, points=3, **flags)
    table.say(*(f"hey host {setting}" for setting in SETTINGS))
    for _ in range(400):
        if table.over:
            return
        sample = homes / f"{key}.{way}.{phase_of(table)}"
        if not sample.exists():
            shutil.copytree(home, sample)
            later = Table()
            later.resume()
            events = [e for e in later.events if e["type"] in ("started", "scores", "secret")]
            (sample / "expected.json").write_text(json.dumps(events))
        if table.listening["free"] and chance.random() < 0.6:
            note = np.sin(np.arange(2205, dtype=np.float32) * np.float32(np.pi / 8)) / 4
            table.evening.take(Take(sound=note, prompt=table.host.floor.id))
            table.say("")
        else:
            table.say(onward(table) if chance.random() < 0.3 else any_line(table, chance, seed % 2))


def chosen(homes):
    """Of each phase, its latest round: with secrets, and in one of the other ways by turns."""
    phases = {}
    for sample in sorted(homes.iterdir()):
        key, way, phase = sample.name.split(".")
        phases.setdefault((key, phase.rpartition("-")[0]), {})[way] = sample
    for turn, ways in enumerate(phases.values()):
        if "secrets" in ways:
            yield ways.pop("secrets")
        if ways:
            yield list(ways.values())[turn % len(ways)]


def main():
    with tempfile.TemporaryDirectory() as work:
        homes = Path(work, "homes")
        for way in WAYS:
            home = Path(work, way)  # one for all games, so that its settings grow
            os.environ["VOICEHOST_HOME"] = str(home)
            for key in reversed(GAMES):
                for seed in range(3):
                    shutil.rmtree(home / "game", ignore_errors=True)
                    play(key, way, seed, home, homes)
        with tarfile.open(Path(__file__).parent / "version-1" / "homes.tar.xz", "w:xz") as archive:
            for sample in chosen(homes):
                archive.add(sample, sample.name)


if __name__ == "__main__":
    main()
