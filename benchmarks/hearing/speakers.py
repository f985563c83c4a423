"""A script, spoken: synthetic clips with their labels."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from audio_fixtures.synthesis import synthesise, synthesise_short
from benchmarks.hearing.scripts import ANSWERS, CALLS, COMMANDS, Script

FRAMES = ("{}!", "Is it {}?", "{}!", "Oh, {}!", "{}?")


@dataclass(frozen=True)
class Line:
    kind: str  # name, rival, call, command, player, answer or chatter
    key: str  # what is to be ruled; for a rival, the card that it resembles
    said: str
    voice: str
    crisp: bool = False  # Kokoro puts stray vowels round a lone word, unless it follows a sentence

    def sound(self) -> np.ndarray:
        if self.crisp:
            with suppress(ValueError):  # the voice made no pause to cut at
                return synthesise_short(self.said, self.voice) / 32768
        return synthesise(self.said, self.voice) / 32768


def _halves(item: str) -> tuple[str, str]:
    key, _, said = item.partition(" > ")
    return key, said or key


def lines(script: Script) -> Iterator[Line]:
    voices, frames = cycle(script.voices), cycle(FRAMES)
    for card, other in map(_halves, script.near_misses):
        yield Line("name", card, next(frames).format(card), next(voices))
        yield Line("rival", card, f"{other}!", next(voices))
    for card, said in map(_halves, script.other_names):
        yield Line("name", card, next(frames).format(said), next(voices))
    for voice in script.voices:
        yield from (Line("call", "pass", said, voice) for said in ("Pass!", "Pass."))
    for _ in range(2):
        yield from (Line("call", call, f"{call.capitalize()}!", next(voices)) for call in CALLS[1:])
        yield from (Line("command", key, f"Hey host, {key}.", next(voices)) for key in COMMANDS)
        yield from (Line("player", name, f"{name}!", next(voices)) for name in script.players)
        yield from (Line("answer", *_halves(answer), next(voices)) for answer in ANSWERS)
        next(voices)
    for voice in script.voices:
        yield Line("call", "pass", "Pass!", voice, crisp=True)
    for _ in range(2):
        for call in CALLS[1:]:
            yield Line("call", call, f"{call.capitalize()}!", next(voices), crisp=True)
        yield from (Line("player", name, f"{name}!", next(voices), True) for name in script.players)
        yield Line("command", "", "Hey host!", next(voices), crisp=True)
    yield from (Line("chatter", "", said, next(voices)) for said in script.chatter)
    for crisp in (False, True):
        yield from (Line("outburst", "", said, next(voices), crisp) for said in script.outbursts)
