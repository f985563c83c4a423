"""Whether every built-in name can be heard: `python -m benchmarks.names [NAME ...]`.

Each first form is spoken alone, by synthetic voices in a quiet room, to the game's own listener on
Vosk. It is the live card of a round-2 turn with 20 cards in play; a Key Word is that of a lightning
card. It counts as heard when it is ruled right and nothing else is ruled before it.

The host's own voice takes the same test. That is only a proxy for being pronounced recognisably:
a recogniser is not a person, and it finds eSpeak harder than a person does.
"""

import argparse
import random
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.names_speech import HOST, PLAYERS, clip, synthesise
from voicehost.asr.lexicon.pronunciations import sounds
from voicehost.asr.models import find_model
from voicehost.asr.recognizer import Recognizer
from voicehost.asr.registry import open_engine
from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples
from voicehost.core.cards import Card, Cards, first_form
from voicehost.decks.loading import built_in
from voicehost.dialogue.grammar import GrammarEntry, MatchMode
from voicehost.games.say_my_name.rules.dealing import distinct
from voicehost.games.say_my_name.schema import CATEGORIES, SCHEMA
from voicehost.lang.en.names import forms
from voicehost.runtime import sample_grammars

IN_PLAY = 20
TARGET = 0.98
LIGHTNING_CALLS = ("we give up", "skip", "score it")
BEFORE, AFTER = 0.4, 0.8  # seconds of the room alone
ROOM_NOISE = 20  # RMS in 16-bit steps, about 35 dB under the speech
NOTHING = "nothing"


@dataclass(frozen=True)
class Trial:
    name: str
    column: str
    wanted: tuple[GrammarEntry, ...]

    @property
    def right(self) -> str:
        return f"correct {self.name}"


def _turn(card: Card, column: str, deck: Cards) -> Trial:
    name = first_form(card[column])
    shuffled = random.Random(name).sample(deck, len(deck))
    dealt = distinct([card, *shuffled], [column], sounds, IN_PLAY, ())
    return Trial(name, column, sample_grammars.turn((one[column] for one in dealt), card[column]))


def _lightning(card: Card) -> Trial:
    name = first_form(card["key_word"])
    wanted = (
        GrammarEntry(f"correct {name}", forms(card["key_word"]), MatchMode.NAME),
        *(GrammarEntry(player, (player,), MatchMode.NAME) for player in sample_grammars.PLAYERS),
        *(GrammarEntry(call, (call,), MatchMode.CALL) for call in LIGHTNING_CALLS),
        *sample_grammars.command_list(),
    )
    return Trial(name, "key_word", wanted)


def trials() -> list[Trial]:
    deck = built_in(SCHEMA).cards
    turns = [_turn(card, column, deck) for column in CATEGORIES for card in deck]
    return turns + [_lightning(card) for card in deck]


class Room:
    """One listener and one clock for all the trials, as in an evening."""

    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._now = 0.0

    def first_ruling(self, speech: Samples, wanted: tuple[GrammarEntry, ...]) -> str:
        sound = np.pad(speech, (round(BEFORE * HEARING_RATE), round(AFTER * HEARING_RATE)))
        noise = np.random.default_rng(0).normal(0, ROOM_NOISE, len(sound))
        sound = (sound + noise).astype(np.int16)
        self._recognizer.reset()
        self._recognizer.expect(wanted)
        for start in range(0, len(sound) - BLOCK + 1, BLOCK):
            self._now += BLOCK / HEARING_RATE
            if recognitions := self._recognizer.feed(sound[start : start + BLOCK], self._now):
                return recognitions[0].key
        return next((recognition.key for recognition in self._recognizer.flush()), NOTHING)


Results = Sequence[tuple[Trial, dict[str, str]]]  # for each voice, what was ruled


def share(results: Results, voices: Sequence[str]) -> str:
    heard = [ruled[voice] == trial.right for trial, ruled in results for voice in voices]
    return f"{sum(heard)} of {len(heard)} ({np.mean(heard):.1%})" if heard else "-"


def report(results: Results, voices: Sequence[str]) -> None:
    names = [result for result in results if result[0].column in CATEGORIES]
    key_words = [result for result in results if result[0].column not in CATEGORIES]
    players = [voice for voice in voices if voice != HOST]
    print(f"{'voice':24}{'names':24}Key Words")
    for voice in voices:
        print(f"{voice:24}{share(names, [voice]):24}{share(key_words, [voice])}")
    print(f"{'all but the host':24}{share(names, players):24}{share(key_words, players)}")
    print(f"The target is {TARGET:.0%} of names, in all voices but the host's.")

    most, few, hosts = list[str](), list[str](), list[str]()
    for trial, ruled in results:
        missed = [voice for voice in players if ruled[voice] != trial.right]
        if missed:
            instead = ", ".join(f"{voice}: {ruled[voice]}" for voice in missed)
            (most if 2 * len(missed) > len(players) else few).append(f"{trial.name} ({instead})")
        if ruled.get(HOST, trial.right) != trial.right:
            hosts.append(trial.name)
    print(f"\nMissed in most voices: {len(most)}", *most, sep="\n  ")
    print(f"\nMissed in fewer: {len(few)}", *few, sep="\n  ")
    if HOST in voices:
        print(f"\nMissed in the host's voice: {len(hosts)}\n  {'; '.join(hosts)}")


def main() -> None:
    every_voice = (*PLAYERS, HOST)
    parser = argparse.ArgumentParser(description="Speak the built-in names to the listener.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="first forms; by default, all")
    parser.add_argument("--voice", action="append", choices=every_voice, help="by default, all")
    parser.add_argument("--column", action="append", choices=SCHEMA.heard, help="by default, all")
    flags = parser.parse_args()
    voices = flags.voice or every_voice
    chosen = [trial for trial in trials() if trial.column in (flags.column or SCHEMA.heard)]
    chosen = [trial for trial in chosen if not flags.names or trial.name in flags.names]
    if unknown := set(flags.names) - {trial.name for trial in chosen}:
        parser.error(f"not in the deck: {', '.join(sorted(unknown))}")
    if (model := find_model()) is None:
        sys.exit("There is no Vosk model: run `voicehost models`, or set VOICEHOST_MODEL.")

    for voice in voices:
        synthesise([trial.name for trial in chosen], voice)
    room = Room(Recognizer(open_engine(model)))
    began = time.process_time()
    results = []
    for done, trial in enumerate(chosen, 1):
        ruled = {v: room.first_ruling(clip(trial.name, v), trial.wanted) for v in voices}
        results.append((trial, ruled))
        if missed := {voice: key for voice, key in ruled.items() if key != trial.right}:
            print(f"{done} of {len(chosen)}, {trial.name}: {missed}", file=sys.stderr)
    report(results, voices)
    print(f"\nHearing took {time.process_time() - began:.0f} CPU seconds.")


if __name__ == "__main__":
    main()
