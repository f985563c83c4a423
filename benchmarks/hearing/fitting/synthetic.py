"""The synthetic speech that weights are fitted on: what is said, and by which voice.

Piper gives the bulk, and Kokoro a few short calls in many voices. No voice here is in the hearing
set, the test fixtures or the held-out script. Each clip is made once and kept under .cache/.
"""

import random
from collections.abc import Iterator
from itertools import cycle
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
KOKORO = (
    *TUNING.voices,
    *("af_nicole", "ef_dora", "em_alex", "ff_siwis", "hf_alpha", "hf_beta", "hm_omega", "if_sara"),
    *("im_nicola", "jf_alpha", "pm_alex"),
)
CHOICES = ("yes", "no", "one", "two", "three", "four", "five", "six", "seven", "eight")
KEPT_BACK_VOICES = ("af_kore", "am_fenrir", "bf_alice", "em_alex", "hf_beta", "if_sara", "pm_alex")
FRAMES = ("{}!", "Is it {}?", "{}.", "Oh, {}!", "{}?", "I think it's {}.")
WORD_SALADS = 400


class Line(NamedTuple):
    kind: str  # talk, name, word (said alone) or command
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
    for voice in KOKORO:
        turns = 2 if voice[0] in "ab" else 1  # the English voices
        yield from (Line("word", "pass", said, voice) for said in ("Pass!", "Pass.")[:turns])
        for group in (CALLS[1:] + CHOICES, outbursts, rhymes):
            for word in draw.sample(group, turns):
                yield Line("word", word, word.capitalize() + draw.choice("!."), voice)
        for name in draw.sample(said_names, turns**2):
            yield Line("name", name, draw.choice(FRAMES).format(name), voice)


def names() -> list[str]:
    """A fixed list, so that the weights do not change with the built-in deck."""
    return Path(__file__).with_name("names.txt").read_text("utf-8").splitlines()


def sound(line: Line) -> np.ndarray:
    """At 16 kHz, between -1 and 1, trimmed."""
    return synthesise(line.said, line.voice, line.speed) / np.float32(32768)
