"""Hours of Say My Name in one process, from synthetic speech through Vosk, as fast as it goes.

python -m benchmarks.evening [HOURS]
"""

import os
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import psutil

from benchmarks.scratch import new_home
from tests.support.evenings import SpokenTable
from tests.support.speech import DECK
from voicehost.asr.registry import open_engine
from voicehost.host.events import Recognized, Typed
from voicehost.runtime import loop

THINKING_SECONDS = 5


def resident_mb():
    me = psutil.Process()
    return sum(process.memory_info().rss for process in (me, *me.children(recursive=True))) / 1e6


def timing_moves(times):
    """CPU time, so that other programs do not count, from a move to the end of its effects."""
    handle = loop.Session.handle

    def timed(session, event):
        began = time.thread_time()
        handle(session, event)
        if isinstance(event, Recognized | Typed):
            times.append(time.thread_time() - began)

    loop.Session.handle = timed


def play_game(room, save):
    largest = 0
    while not room.over:
        if room.phase == "turn":
            room.wait(THINKING_SECONDS)
        if room.phase == "turn":
            room.say(room.card)
        elif room.phase == "ready":
            room.say("ready")
        elif room.phase == "lightning":
            room.wait(16)
        else:
            room.default()
        largest = max(largest, save.stat().st_size if save.exists() else 0)
        del room.events[:-300]
    return largest


def main(hours):
    times, rows = [], []
    timing_moves(times)
    with new_home() as home, ExitStack() as stack:
        room = SpokenTable(open_engine(Path(os.environ["VOICEHOST_MODEL"])), stack)
        room.start("say-my-name", deck=DECK, cards=2)
        while room.host.now < hours * 3600:
            times.clear()
            size = play_game(room, home / "game" / "match.json")
            rows.append((room.host.now / 3600, resident_mb(), size / 1000, median(times) * 1000))
            print(len(rows), *(f"{figure:.2f}" for figure in rows[-1]), file=sys.stderr)
            room.send(Typed("play again"))
    print("| After | Hours | Resident MB | Largest save, kB | Median ms a move |")
    print("|---|--:|--:|--:|--:|")
    for label, row in (("the first game", rows[0]), (f"game {len(rows)}", rows[-1])):
        print(f"| {label} |", " | ".join(f"{figure:.1f}" for figure in row), "|")


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 4)
