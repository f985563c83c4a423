"""Whether phones slow the game: `python -m benchmarks.phones`.

It plays pairs of spoken turns on the virtual sound card, timed as in `benchmarks.live`. The two
turns of a pair have the same cards, clips and timetable: one has no `--phones`, and one a crowd.

Each turn has a new host and a new card, whose buffers delay all of its chimes alike. So the
intervals count a pair of turns as one observation, and not each guess.
"""

import argparse
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from statistics import mean

from scipy.stats import ttest_rel

from benchmarks.live_timing import PHONES, Figures, measure
from benchmarks.phones_crowd import Tally, crowd
from tests.support.live import LiveHost
from voicehost.asr.models import find_model

PLAYERS = (
    *("Ana", "Ben", "Cy", "Di", "Eve", "Finn", "Gus", "Hal"),
    *("Ivy", "Joe", "Kim", "Lou", "Max", "Ned", "Oz", "Pam"),
)
TURN_SECONDS = 15  # short, since more pairs narrow the intervals more than more guesses do
SPEED = 2.5  # of the host's voice, which is silent in a turn
FEWEST_PAIRS = 2  # that give an interval


@dataclass(frozen=True)
class Pair:
    alone: Figures
    crowded: Figures
    tally: Tally

    @property
    def chimes(self) -> list[tuple[float, float]]:
        """Without and with phones, for each name that was heard in both turns."""
        alone, crowded = (
            {guess.name: guess.chime for guess in turn.guesses if guess.chime is not None}
            for turn in (self.alone, self.crowded)
        )
        return [(alone[name], crowded[name]) for name in alone if name in crowded]

    @property
    def mean_chimes(self) -> tuple[float, ...]:
        return tuple(map(mean, zip(*self.chimes, strict=True)))

    @property
    def timer_errors(self) -> tuple[float, ...]:
        return tuple(abs(turn.turn - TURN_SECONDS) for turn in (self.alone, self.crowded))


def _play_pair(number: int) -> Pair:
    """Each pair has its own deal. They take turns at going first, which cancels a drift."""
    tallies = []

    @contextmanager
    def seated(host: LiveHost) -> Iterator[None]:
        with crowd(host.expect("phones")["url"], PLAYERS) as tally:
            tallies.append(tally)
            host.expect("said", containing=f"{PLAYERS[-1]} is on a phone")
            yield

    flags = ("--seed", str(number), "--turn-seconds", str(TURN_SECONDS))
    turn = partial(measure, *flags, players=PLAYERS, speed=SPEED, answers=False)
    if number % 2:
        alone, crowded = turn(), turn(*PHONES, load=seated)
    else:
        crowded, alone = turn(*PHONES, load=seated), turn()
    return Pair(alone, crowded, *tallies)


def _play_pairs(seconds: float) -> list[Pair]:
    pairs: list[Pair] = []
    deadline, longest = time.monotonic() + seconds, 0.0
    while len(pairs) < FEWEST_PAIRS or time.monotonic() + longest < deadline:
        began = time.monotonic()
        pairs.append(pair := _play_pair(len(pairs) + 1))
        longest = max(longest, time.monotonic() - began)
        chimes = ", ".join(f"{1000 * one:.0f}/{1000 * other:.0f}" for one, other in pair.chimes)
        turns = f"{pair.alone.turn:.3f}/{pair.crowded.turn:.3f}"
        print(f"Without/with phones: chimes {chimes} ms; turn {turns} s", file=sys.stderr)
    return pairs


def _row(what: str, paired: list[tuple[float, ...]]) -> None:
    alone, crowded = ([1000 * seconds for seconds in side] for side in zip(*paired, strict=True))
    low, high = ttest_rel(crowded, alone).confidence_interval(0.95)
    print(
        f"| {what} | {mean(alone):.0f} ms | {mean(crowded):.0f} ms "
        f"| {mean(crowded) - mean(alone):+.0f} ms | {low:+.0f} to {high:+.0f} ms |"
    )


def _report(pairs: list[Pair]) -> None:
    heard = [pair for pair in pairs if pair.chimes]
    if len(heard) < FEWEST_PAIRS:
        sys.exit("Too few guesses were heard to compare: run this on an idle machine.")
    print("| Mean | No phones | With phones | Difference | 95% interval |\n|---|--:|--:|--:|--:|")
    _row("End of a guess to the chime", [pair.mean_chimes for pair in heard])
    _row(f"Error in a {TURN_SECONDS} s turn", [pair.timer_errors for pair in pairs])
    print(f"\n{len(pairs)} pairs of turns, {sum(len(p.chimes) for p in pairs)} pairs of guesses.")
    for setting, turns in (
        ("No phones", [pair.alone for pair in pairs]),
        ("With phones", [pair.crowded for pair in pairs]),
    ):
        print(
            f"{setting}: {sum(turn.missed for turn in turns)} guesses not heard, "
            f"peak memory {max(turn.megabytes for turn in turns):.0f} MB."
        )
    print(
        f"The phones read {sum(pair.tally.frames for pair in pairs)} messages, and "
        f"{sum(pair.tally.lost for pair in pairs)} of them lost their connection."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--minutes", type=float, default=5.75, help="it starts no pair that would end later"
    )
    options = parser.parse_args()
    model = find_model()
    if model is None:
        parser.error("set VOICEHOST_MODEL to the Vosk model")
    os.environ["VOICEHOST_MODEL"] = str(model)  # the host gets a new home, with no model in it
    _report(_play_pairs(60 * options.minutes))


if __name__ == "__main__":
    main()
