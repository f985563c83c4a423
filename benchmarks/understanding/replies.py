"""Scores spoken lines by what the host does on hearing them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import StrEnum
from statistics import median, quantiles
from time import process_time
from typing import NamedTuple

from audio_fixtures.synthesis import maker
from benchmarks.understanding import scenes
from benchmarks.understanding.hearing import findings
from benchmarks.understanding.lines import IDLE, RECORDED, Line, spoken
from benchmarks.understanding.situations import Outcome, Situation, situation
from voicehost.audio.samples import Samples
from voicehost.host.events import Recognized
from voicehost.runtime.capture import Recording

ANSWER_SECONDS = 3.0  # of silence, in which the recorder ends a free answer


class Verdict(StrEnum):
    RIGHT = "right"
    RIGHT_ON_ASKING = "right after asking back"
    ASKED_WRONGLY = "asked back wrongly"
    MISSED = "missed"
    FALSE = "false action"


class Trial(NamedTuple):
    verdict: Verdict
    heard: list[tuple[float, Recognized]]  # each with the seconds of sound that had been fed
    seconds: float  # of the processor, that the host took over them


def wanted(line: Line) -> Outcome:
    start = Outcome(situation(line.situation).host)
    return start if line.means in (IDLE, RECORDED) else start.typing(line.means)


def verdict(line: Line, outcome: Outcome, is_recorded: bool = False) -> Verdict:
    start, goal = Outcome(situation(line.situation).host), wanted(line)
    if is_recorded or (line.means == RECORDED and outcome.state == start.state):
        if line.means != RECORDED:
            return Verdict.FALSE
        return Verdict.RIGHT if is_recorded else Verdict.MISSED
    if outcome.is_asking_back:
        is_right = line.means != IDLE and outcome.typing("yes").is_like(goal, start)
        return Verdict.RIGHT_ON_ASKING if is_right else Verdict.ASKED_WRONGLY
    if outcome.is_like(goal, start):
        return Verdict.RIGHT
    return Verdict.MISSED if outcome.state == start.state else Verdict.FALSE


def tail_seconds(line: Line) -> float:
    return ANSWER_SECONDS if situation(line.situation).listen.record else 0.0


def tried(line: Line, sound: Samples, at: Situation) -> Trial:
    found, outcome = findings(at, sound), Outcome(at.host)
    heard = [(seconds, event) for seconds, event in found if isinstance(event, Recognized)]
    began = process_time()
    for _, event in heard:
        if outcome.host.active.id == at.host.active.id:  # else it would have spoken
            outcome = outcome.after(event)
    seconds = process_time() - began
    is_recorded = any(isinstance(each, Recording) for _, each in found)
    return Trial(verdict(line, outcome, is_recorded), heard, seconds)


def score(lines: Iterable[tuple[Line, str]], rooms, television=None, verbose=False) -> str:
    """A Markdown table, with a row for each kind of voice and one for all."""
    tallies, delays, thinking = defaultdict(Counter), [], []
    for line, voice in lines:
        random = scenes.chance(line, voice)
        room, tail = rooms[random.integers(len(rooms))], tail_seconds(line)
        sound, end = scenes.across_the_room(spoken(line, voice), room, random, television, tail)
        result, heard, seconds = tried(line, sound, situation(line.situation))
        if result is Verdict.RIGHT and heard and line.means != IDLE:
            delays.append(heard[0][0] - end)
            thinking.append(seconds)
        for row in (maker(voice), "all"):
            tallies[row][line.means == IDLE, result] += 1
        if verbose and result is not Verdict.RIGHT:
            texts = [
                event.recognition.text + "?" * (not event.recognition.sure) for _, event in heard
            ]
            print(f"{result}: [{line.situation}] {line.said} ({voice}): {texts}", flush=True)
    rows = [_row(name, tallies[name]) for name in sorted(tallies, key=lambda name: name == "all")]
    return "\n".join(
        [
            "| Voice | Understood | Of those, on asking back | Wrong action | Action on chatter |",
            "|---|--:|--:|--:|--:|",
            *rows,
            f"\nMedian delay from the end of the speech: {1000 * median(delays):.0f} ms",
            f"Processor time from there to the reply: median {1000 * median(thinking):.0f} ms, "
            f"95th percentile {1000 * quantiles(thinking, n=20)[-1]:.0f} ms",
        ]
    )


def _row(name: str, tally: Counter) -> str:
    meant, chatter = (
        sum(n for (idle, _), n in tally.items() if idle is kind) for kind in (False, True)
    )
    asked = tally[False, Verdict.RIGHT_ON_ASKING]
    right = tally[False, Verdict.RIGHT] + asked
    return (
        f"| {name} | {right} of {meant} ({right / max(1, meant):.0%}) | {asked} "
        f"| {tally[False, Verdict.FALSE]} | {tally[True, Verdict.FALSE]} of {chatter} |"
    )
