"""Plays a whole short game of Say My Name on the virtual sound card, by voice alone."""

import csv
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tests.support import speech
from tests.support.live import PATIENCE, LiveHost, hiss
from tests.support.soundcard import SoundCard

SETTING_UP = 1800  # seconds: the command may have to install everything first
FLAGS = ("--players", "Ana,Ben,Cy,Di", "--deck", str(speech.DECK), "--cards", "1", "--seed", "1")
LOBBY = ("say my name", "nobody", "titles", "ana", "play", "yes", "no")
TURNS = {"ready": "ready", "retire": "yes", "paused": "hey host resume"}


def _key_word(host: LiveHost) -> str:
    with speech.DECK.open(encoding="utf-8") as file:
        cards = list(csv.DictReader(file))
    lines = (event["text"] for event in reversed(host.of("said")))
    return next(card["key_word"] for line in lines for card in cards if card["title"] in line)


def _words(host: LiveHost, asked: dict) -> str:
    match asked["phase"]:
        case "turn":
            return host.card_in_play
        case "lightning":
            return _key_word(host)
        case "credit":
            return "ana"
        case "lobby":
            offered = [move["say"].lower() for move in asked["moves"]]
            return next(words for words in (*LOBBY, *offered) if words in offered)
        case phase:
            return TURNS[phase]


def play(command: Sequence[str]) -> None:
    """Prints what happened, and raises unless the game is won and the host then exits 0."""
    with tempfile.TemporaryDirectory() as name, SoundCard() as card:
        folder = Path(name)
        hiss(card)
        card.add_echo()
        home = {"VOICEHOST_HOME": str(folder / "home")}
        with LiveHost(card, folder, *FLAGS, command=command, env=home) as host:
            host.expect("said", SETTING_UP)
            while (event := host.expect(("listening", "game_over")))["type"] == "listening":
                if event["phase"] != "recap":  # which ends by itself
                    host.say(_words(host, event))
            host.listening("lobby")
            host.say("no")
            status = host.process.wait(PATIENCE)
            print(host.printed)
    assert status == 0, f"the host exited with {status}"
    print(f"{', '.join(event['winners'])} won after {event['at']:.0f} s: {event['scores']}")
