"""The synthetic speech that weights are fitted on: what is said, and by which voice.

Piper and Flite give the bulk, and Kokoro names and short calls in many blended voices. None is in
the hearing set, the test fixtures or the held-out script. Each clip is kept under .cache/.
"""

import csv
import random
from collections.abc import Iterator
from itertools import cycle, permutations, product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from audio_fixtures.synthesis import synthesise
from benchmarks.hearing.scripts import ANSWERS, CALLS, COMMANDS, HELD_OUT, TUNING
from voicehost.asr.lexicon.cmudict import word_costs
from voicehost.asr.lexicon.confusables import lookalikes

ROOT = Path(__file__).resolve().parents[3]
CACHE = ROOT / ".cache" / "hearing"
PIPER = ("en_US-john-medium", "en_US-ljspeech-medium")
FLITE = ("awb", "slt", "kal16")
# Kokoro's voices, English and then foreign, in two families that are never blended with each other.
ADAPTED_TO = (
    ("af_aoede", "af_nicole", "am_echo"),
    ("ef_dora", "ff_siwis", "hf_alpha", "hm_omega", "im_nicola", "jf_alpha", "pm_santa"),
)
KEPT_BACK = (
    ("af_kore", "am_fenrir", "bf_alice"),
    ("em_alex", "hf_beta", "hm_psi", "if_sara", "jm_kumo", "pm_alex", "zf_xiaoxiao"),
)


def _family(english: tuple[str, ...], foreign: tuple[str, ...]) -> tuple[str, ...]:
    blends = (*permutations(english, 2), *product(english, foreign))
    return (*english, *foreign, *map("+".join, blends))


KEPT_BACK_VOICES = _family(*KEPT_BACK)
KOKORO = (*_family(*ADAPTED_TO), *KEPT_BACK_VOICES)
CHOICES = ("yes", "no", "one", "two", "three", "four", "five", "six", "seven", "eight")
FRAMES = ("{}!", "Is it {}?", "{}.", "Oh, {}!", "{}?", "I think it's {}.")
CARRIERS = (
    *("{} is not the word for it.", "They {} one to each other.", "I had a {} with me once."),
    *("Some people {} all day long.", "It goes with a {} or two.", "The {} was very old."),
    "We never {} at home.",
)
WORD_SALADS, CLUES, FLITE_LINES = 400, 700, 120


class Line(NamedTuple):
    kind: str  # talk, name, near miss, word (alone), carrier (a call in a sentence) or command
    key: str  # the name, word or command in it; of a real speaker, their file
    said: str
    voice: str
    speed: float = 1.0


def lines(reserved: set[str]) -> Iterator[Line]:
    """`reserved` are the names on which figures are measured: they are never said here."""
    draw, piper = random.Random(0), cycle(PIPER)
    reserved = {name.lower() for name in reserved}
    reserved |= {item.partition(" > ")[0].lower() for item in HELD_OUT.near_misses}
    reserved |= {item.partition(" > ")[0].lower() for item in HELD_OUT.other_names}
    said_names = [name for name in names() if name.lower() not in reserved]
    outbursts = [said.strip("!?.").lower() for said in TUNING.outbursts]
    rhymes = [word for group in lookalikes("pass") for (word,) in group if word.isalpha()]
    words = [word for word in word_costs() if word.isalpha() and word not in reserved]
    weights = [np.exp(-0.6 * word_costs()[word]) for word in words]

    def salad():
        return " ".join(draw.choices(words, weights, k=draw.randint(5, 9))) + draw.choice("..?!")

    yield from (Line("talk", "", salad(), next(piper)) for _ in range(WORD_SALADS))
    yield from (Line("talk", "", said, voice) for said in TUNING.chatter for voice in PIPER)
    for name in draw.sample(said_names, 260):
        yield Line("name", name, draw.choice(FRAMES).format(name), next(piper))
    for voice in PIPER:
        alone = [*["pass"] * 12, *CALLS[1:] * 2, *CHOICES * 2, *outbursts, *draw.sample(rhymes, 25)]
        for word in alone:
            speed = round(draw.uniform(0.65, 1.05), 3)
            yield Line("word", word, word.capitalize() + draw.choice("!."), voice, speed)
        yield from (Line("command", key, f"Hey host, {key}.", voice) for key in COMMANDS)
        yield from (Line("talk", "", answer.partition(" > ")[2], voice) for answer in ANSWERS)
    clues = [clue for clue in _clues() if not any(name in clue.lower() for name in reserved)]
    for clue in draw.sample(clues, CLUES):
        yield Line("talk", "", clue, next(piper), round(draw.uniform(0.95, 1.3), 2))
    for voice in FLITE:
        for clue in draw.sample(clues, FLITE_LINES):
            yield Line("talk", "", clue, voice, round(draw.uniform(0.95, 1.25), 2))
        for name in draw.sample(said_names, FLITE_LINES // 3):
            yield Line("name", name, draw.choice(FRAMES).format(name), voice)
        for word in ("pass", *CALLS, *CHOICES, *draw.sample(rhymes, 10)):
            yield Line("word", word, f"{word}.", voice, round(draw.uniform(0.75, 1.05), 2))
    for voice in KOKORO:
        groups = (("pass",), ("pass",), CALLS[1:] + CHOICES, CHOICES, outbursts, rhymes)
        for group, stop in zip(groups, cycle("!."), strict=False):
            word = draw.choice(group)
            yield Line("word", word, word.capitalize() + stop, voice)
        for name in draw.sample(said_names, 4 if voice in KEPT_BACK_VOICES else 2):
            yield Line("name", name, draw.choice(FRAMES).format(name), voice)
        yield Line("talk", "", draw.choice(TUNING.chatter[:12]), voice, 1.1)
    longer = [word for (word,) in lookalikes("pass")[1] if word.startswith("pas")]
    for number, carrier in enumerate(CARRIERS * 24):
        voice = next(piper) if number % 3 else draw.choice(KEPT_BACK_VOICES)
        word = draw.choice(draw.choice((longer, rhymes, CALLS, ("pass",))))
        yield Line("carrier", word, carrier.format(word).capitalize(), voice)
    for card, _, said in (pair.partition(" > ") for pair in TUNING.near_misses):
        for voice in (*PIPER, *draw.sample(KEPT_BACK_VOICES, 4)):
            yield Line("near miss", card, draw.choice(FRAMES).format(said), voice)


def _clues() -> list[str]:
    """Talk like a table's: the clues of the built-in deck."""
    with (ROOT / "voicehost/games/say_my_name/deck.csv").open(encoding="utf-8") as deck:
        clues = (row[f"clue_{n}"] for row in csv.DictReader(deck) for n in (1, 2, 3))
        return [clue for clue in clues if clue and not any(map(str.isdigit, clue))]


def names() -> list[str]:
    """A fixed list, so that the weights do not change with the built-in deck."""
    return Path(__file__).with_name("names.txt").read_text("utf-8").splitlines()


def sound(line: Line) -> np.ndarray:
    """At 16 kHz, between -1 and 1, trimmed."""
    return synthesise(line.said, line.voice, line.speed) / np.float32(32768)
