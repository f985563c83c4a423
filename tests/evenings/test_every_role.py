"""Ana takes every role of every game with no helper: once by ear and voice, once by text alone.

The others share the host's screen and keyboard.
"""

import re
from itertools import count, cycle

import numpy as np
import pytest
import soundfile

from tests.support import speech
from tests.support.evenings import Table
from voicehost.dialogue.grammar import MatchMode
from voicehost.games.catalogue import GAMES
from voicehost.host.events import PhonesChanged, Pressed, Typed

MOST_MOVES = 400


def open_game(table, key):
    players = "Ana Ben Cy" if 3 in GAMES[key].players else "Ana Ben Cy Di"
    deck = speech.DECK if GAMES[key].schema.heard else None
    table.open(key, players, first="Ana", rules=False, deck=deck, cards=1, points=2)


def the_right_guess(table):
    """What good clues would lead a guesser to."""
    live = (o for o in table.host.options if o.mode is MatchMode.NAME and o.move.numbers)
    return next((option.says[0] for option in live), None)


def is_anas(table):
    """Her own moves, every guess that she may make, and whatever is open to anyone."""
    if table.phase == "turn":
        return table.player != "Ana"
    return table.player in (None, "Ana")


def others_move(table, numbers):
    guess = the_right_guess(table)
    move = table.listening["moves"][0]
    if guess or table.listening["free"]:
        table.send(Typed(guess or f"answer {next(numbers)}"))
    else:
        table.send(Typed(move["say"], move.get("by")))


def has_clip(words):
    return bool(speech.voices(words))


def by_ear(room, answers):
    """What Ana says, knowing only what the room and the earpiece have told her."""
    whispered = room.secret_of("Ana")["text"] if room.host.delivery.told.get("Ana") else ""
    asked = room.host.prompt.headline
    if room.phase == "lobby" and "rather hear" in asked:
        return "Ana"
    if room.phase == "lobby":
        return "no" if "mime" in asked else next(filter(has_clip, sayable(room)))
    if room.phase == "proof" or (room.phase == "choose" and "say" in whispered):
        return re.findall(r"(?:is:|say) (\w+)", whispered)[0]
    if room.listening["free"]:
        return next(answers)
    return the_right_guess(room) or next(filter(has_clip, sayable(room)))


def sayable(room):
    return (move["say"] for move in room.listening["moves"])


@pytest.mark.parametrize("key", GAMES)
def test_with_only_ears_and_voice(room, tmp_path, key):
    room.config["earpiece"] = True
    room.earpiece_output = tmp_path / "earpiece.wav"
    answers, numbers = cycle(clip.text for clip in speech.clips("answer")), count()
    open_game(room, key)
    for _ in range(MOST_MOVES):
        if room.over:
            break
        if is_anas(room):
            words = by_ear(room, answers)
            room.say(words, patience=5)
            assert room.of("heard", new=True), f"{words!r} at {room.phase}: {room.said}"
        else:
            others_move(room, numbers)
        screen = room.display.screens.screen
        assert screen is None or screen.player != "Ana"
    assert sum(room.over["scores"].values()) > 0
    room.wav_sinks[1].close()
    sound, _ = soundfile.read(room.earpiece_output)
    assert np.any(sound) == GAMES[key].has_secrets


@pytest.mark.parametrize("key", GAMES)
def test_with_only_text(key):
    table, numbers = Table(own_ways=False), count()
    open_game(table, key)
    table.send(PhonesChanged(frozenset(["Ana"]), frozenset(["Ana"])))
    for _ in range(MOST_MOVES):
        if table.over:
            break
        screens = table.display.screens
        seat = screens.seats["Ana"]
        if table.phase == "turn" and table.player == "Ana":
            assert seat.secret.card == the_right_guess(table)
        mates = screens.table.teams.get("Foxes", screens.table.players)
        if not is_anas(table) or (table.phase == "turn" and table.player not in mates):
            others_move(table, numbers)
            continue
        words = the_right_guess(table) or f"answer {next(numbers)}"
        before = table.host.active.id
        table.send(Typed(words, "Ana") if seat.field else Pressed(seat.buttons[0].id, "Ana"))
        assert table.host.active.id != before
    assert sum(table.over["scores"].values()) > 0
