"""Other people's talk, as loud as a player, while a question stays open."""

from collections import Counter
from itertools import cycle
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.understanding import scenes
from benchmarks.understanding.hearing import findings
from benchmarks.understanding.situations import Outcome, situation
from voicehost.audio.samples import HEARING_RATE, Samples
from voicehost.host.events import Recognized

WHO_IS_PLAYING = ("no-players", "players")
OTHER_QUESTIONS = ("game", "rules", "first", "ready", "who-got-it", "question", "bet", "swap")
FILES_EACH = 4  # at one question, in one room


def effects(question: str, sound: Samples, verbose: bool) -> Counter:
    """Each recognition is put to the host as if it were the first."""
    at, tally = situation(question), Counter()
    for _, event in findings(at, sound):
        if not isinstance(event, Recognized):
            continue
        start = Outcome(at.host)
        outcome = start.after(event)
        has_acted = outcome.state != start.state
        kind = "asked back" if outcome.is_asking_back else "acted" if has_acted else "other"
        tally[kind] += 1
        if verbose:
            print(f"{kind}: [{question}] {event.recognition}", flush=True)
    return tally


def score_in_rooms(files: list[Path], rooms, questions, minutes: int, verbose=False) -> str:
    """The questions and the rooms take turns, until the minutes or the recordings are used up."""
    files = [files[at] for at in scenes.chance(questions).permutation(len(files))]
    seconds = np.cumsum([soundfile.info(file).duration for file in files])
    files, tally = files[: np.searchsorted(seconds, 60 * minutes) + 1], Counter()
    starts = range(0, len(files), FILES_EACH)
    for at, question, room in zip(starts, cycle(questions), cycle(rooms)):
        sound = scenes.television(files[at : at + FILES_EACH], room, scenes.chance(at))
        tally += effects(question, sound, verbose) + Counter(seconds=len(sound) / HEARING_RATE)
    return (
        f"{tally['seconds'] / 60:.0f} minutes: {tally['acted']} false answers, "
        f"{tally['asked back']} asked back, {tally['other']} heard with no effect on the game"
    )
