"""Guesses at the sound of a word from its letters.

A small network, trained on the CMU dictionary, gives the chances of each letter's sound from the
letters around it. Names are often foreign, so the plain vowels of Spanish, Italian or Japanese
are always among the guesses.
"""

import re
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from voicehost.asr.lexicon.cmudict import Phones

LETTERS = " abcdefghijklmnopqrstuvwxyz'"
REACH = 5  # letters seen on either side
LONGEST = 40  # letters
MOST_GUESSES = 6
MOST_COST = 3.0  # nats below the likeliest guess
PLAIN_COST = 1.0
_PLAIN = {"a": "AA", "e": "EH", "i": "IY", "o": "OW", "u": "UW"}
_SYLLABIC = re.compile(r"(?<![aeiouq])(?:[oiu]a|[ie]o|[aeiou])(?![aeiouyw])")


@cache
def _network() -> dict[str, NDArray[np.float32]]:
    with files(__package__).joinpath("g2p.npz").open("rb") as file, np.load(file) as stored:
        return {k: v if k == "sounds" else v.astype(np.float32) for k, v in stored.items()}


def windows(word: str) -> NDArray[np.intp]:
    """For each letter, the rows of the first layer that its surroundings switch on."""
    padded = np.array([LETTERS.index(letter) for letter in " " * REACH + word + " " * REACH])
    places = np.arange(2 * REACH + 1)
    rows: NDArray[np.intp] = padded[np.arange(len(word))[:, None] + places] + places * len(LETTERS)
    return rows


def _letter_sounds(word: str) -> list[list[tuple[float, str]]]:
    """For each letter, its likely sounds with their costs, the likeliest first."""
    network = _network()
    hidden = np.maximum(0, network["letters"][windows(word)].sum(axis=1))
    hidden = np.maximum(0, hidden @ network["hidden"] + network["hidden_bias"])
    scores = hidden @ network["output"] + network["output_bias"]
    costs = scores.max(axis=1, keepdims=True) - scores
    letters, sounds = np.nonzero(costs < MOST_COST)
    options: list[list[tuple[float, str]]] = [[] for _ in word]
    for letter, cost, sound in zip(
        letters.tolist(),
        costs[letters, sounds].tolist(),
        network["sounds"][sounds].tolist(),
        strict=True,
    ):
        options[letter].append((cost, sound))
    return [sorted(choices) for choices in options]


def _plain(word: str, likeliest: list[str]) -> str:
    """The likeliest consonants, with each vowel that is a syllable of its own said plainly."""
    sounds = [
        sound.replace("ER", "R") if letter == "r" else sound
        for letter, sound in zip(word, likeliest, strict=True)
    ]
    for vowels in _SYLLABIC.finditer(word):
        sounds[vowels.start() : vowels.end()] = [_PLAIN[letter] for letter in vowels[0]]
    sounds[-1] = {"a": "AH", "e": "EY"}.get(word[-1], sounds[-1])
    return " ".join(sounds)


@lru_cache(maxsize=8192)
def guesses(word: str) -> dict[Phones, float]:
    """Ways to say a lower-case word, the likeliest first, with their costs in nats."""
    if not 0 < len(word) <= LONGEST or not set(word) <= set(LETTERS[1:]):
        return {}
    options = _letter_sounds(word)
    ways = [(0.0, "")]
    for choices in options:
        longer = [(cost + more, f"{way} {sound}") for cost, way in ways for more, sound in choices]
        ways = sorted(longer)[:MOST_GUESSES]
    ways.append((PLAIN_COST, _plain(word, [choices[0][1] for choices in options])))
    found: dict[Phones, float] = {}
    for cost, way in sorted(ways):
        if cost < MOST_COST and way.strip():
            found.setdefault(tuple(phone for phone, _ in groupby(way.split())), cost)
    return found
