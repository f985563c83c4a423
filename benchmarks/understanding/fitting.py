"""Fits the weights in `voicehost.asr.kaldi.sentences.confidence`.

Every sentence that the search finishes is an example. It is right if it has its line's words, or
spans the line and does what it should. Read speech by real people stands in for a television.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.understanding import scenes, television
from benchmarks.understanding.hearing import findings
from benchmarks.understanding.lines import IDLE, RECORDED, Line, for_fitting, spoken
from benchmarks.understanding.replies import tail_seconds, wanted
from benchmarks.understanding.situations import Outcome, situation
from voicehost.asr.kaldi.acoustic.frontend import FRAME
from voicehost.asr.kaldi.sentences import confidence, spotter
from voicehost.asr.kaldi.sentences.decoder import Hypothesis
from voicehost.audio.samples import HEARING_RATE, Samples
from voicehost.dialogue.grammar import Recognition
from voicehost.host.events import Recognized
from voicehost.lang.en.normalize import readings

SHIFTS = (0.9, 1.0, 1.0, 1.12, 1.25)
WITH_TELEVISION = 0.2  # of the lines
TALK_SECONDS = 30
WHOLE_SECONDS = 0.45  # by which a sentence may fall short of its line, at either end
RIDGE = 1.0
Example = tuple[Hypothesis, bool]


@contextmanager
def watching() -> Iterator[list[Hypothesis]]:
    """Collects every sentence that the search finishes, whatever its odds."""
    seen, finished = [], spotter.finished

    def noting(*arguments):
        if hypothesis := finished(*arguments):
            seen.append(hypothesis)
        return hypothesis

    with patch.object(spotter, "finished", noting):
        yield seen


def label(line: Line, hypothesis: Hypothesis, began: float, ended: float) -> bool | None:
    """None where it makes no difference whether the sentence is believed."""
    start, span = Outcome(situation(line.situation).host), hypothesis.span
    if span.words in readings(line.said):
        return True
    if span.words == tuple(start.host.config.wake_word.split()):
        return None
    now = start.host.now
    outcome = start.after(Recognized(Recognition("", " ".join(span.words), now, now)))
    if outcome.is_asking_back:
        outcome = outcome.typing("yes")
    first, last = (frame * FRAME / HEARING_RATE for frame in (span.began, span.ended))
    is_whole = abs(first - began) < WHOLE_SECONDS and abs(last - ended) < WHOLE_SECONDS
    if line.means == RECORDED or not outcome.is_like(wanted(line), start):
        return False
    return True if is_whole and line.means != IDLE else None


def lines_in_rooms(training: Path) -> Iterator[tuple[Line, Samples, float, float]]:
    """Each line with its sound, and the seconds at which its speech begins and ends."""
    rooms = scenes.read_rooms(training)
    behind = scenes.programme(scenes.talk_files(training)[-3:], rooms[0])
    for line, voice in for_fitting():
        random = scenes.chance(line, voice)
        speech = scenes.shifted(spoken(line, voice), random.choice(SHIFTS))
        talk = behind if random.random() < WITH_TELEVISION else None
        room, tail = rooms[random.integers(len(rooms))], tail_seconds(line)
        sound, end = scenes.across_the_room(speech, room, random, talk, tail)
        yield line, sound, end - len(speech) / HEARING_RATE, end


def talk_in_rooms(training: Path) -> Iterator[tuple[str, Samples]]:
    """Each question with some talk that is no answer to it."""
    questions = television.WHO_IS_PLAYING + television.OTHER_QUESTIONS
    rooms, files = scenes.read_rooms(training), scenes.talk_files(training)
    for name, room, file in zip(
        questions, rooms[::2], files[:: len(files) // len(questions)], strict=False
    ):
        sound = scenes.television([file], room, scenes.chance(name))
        yield name, sound[: TALK_SECONDS * HEARING_RATE]


def examples(training: Path) -> list[Example]:
    found = []
    for line, sound, began, ended in lines_in_rooms(training):
        with watching() as seen:
            findings(situation(line.situation), sound)
        found += [(each, label(line, each, began, ended)) for each in seen]
    for name, sound in talk_in_rooms(training):
        with watching() as seen:
            findings(situation(name), sound)
        found += [(each, False) for each in seen]
    return [(hypothesis, right) for hypothesis, right in found if right is not None]


def fit(found: list[Example]) -> dict[str, float]:
    """Logistic regression, with a slight ridge on the standardised weights."""
    rows = [confidence.features(hypothesis.evidence) for hypothesis, _ in found]
    x = np.array([list(row.values()) for row in rows], float)
    y, ridge = np.array([right for _, right in found], float), RIDGE * x.var(axis=0)

    def loss(weights):
        odds = x @ weights
        value = np.logaddexp(0, odds).sum() - y @ odds + ridge @ weights**2
        return value, x.T @ (expit(odds) - y) + 2 * ridge * weights

    weights = minimize(loss, np.zeros(x.shape[1]), jac=True, method="BFGS").x
    return dict(zip(rows[0], weights.round(2).tolist(), strict=True))
