"""Each game to its end by voice, through the real recognizer, in no phrase that the host offers."""

import re

import pytest

from tests.support.speech import DECK
from voicehost.core.cards import first_form
from voicehost.lang.en.normalize import tokens

FIRST, SECOND = "I'll take the first one", "Let's go with the second one"


def plain(text):
    return " ".join(tokens(text)).casefold()


class Family:
    """Says a line, and fails unless the host acts on it without having suggested it."""

    def __init__(self, room):
        self.room = room

    def say(self, *lines):
        room = self.room
        for line in lines:
            taught = [move["say"] for event in room.of("listening") for move in event["moves"]]
            taught += (part for e in room.of("said") for part in re.split("[.:,?]", e["text"]))
            assert plain(line) not in map(plain, taught)
            room.say(line)
            assert room.of("heard", new=True), f"{line!r} at {room.host.prompt.key}: {room.said}"

    def play(self, lines):
        """To the end of the game. `lines` has, for each phase, a line or what gives one."""
        for _ in range(100):
            if self.room.over:
                return
            line = lines[self.room.phase]
            if callable(line):
                line()
            else:
                self.say(line)
        pytest.fail(f"The game is stuck at {self.room.host.prompt.key}.")


@pytest.fixture
def family(room):
    return Family(room)


def test_players_are_seated_from_sentences(room, family):
    room.open()
    family.say("Mum, Dad and Grandma", "My name is Lily")
    assert room.host.players[1:] == ("Dad", "Grandma", "Lily")
    assert room.host.players[0] in ("Mum", "Mom")
    family.say("That's all of us", FIRST)
    assert room.host.lobby.game == "say-my-name"


def test_say_my_name(room, family):
    guesses = []

    def guess(words):
        guesses.append(words)
        room.say(words)

    def lightning():
        card = room.host.match.cards[room.state.lightning.card]
        guess(first_form(card["key_word"]))

    room.open("say-my-name", "Ana Ben Cy Di", deck=DECK, cards=1, first="Ana")
    family.say("None of us", "That sounds good", FIRST, "We know how to play")
    family.play(
        {
            "ready": "Bring it on",
            "recap": "Let's move on",
            "turn": lambda: guess(room.card),
            "lightning": lightning,
            "credit": "Give it to Ben",
        }
    )
    assert sum(room.over["scores"].values()) == len(guesses) > 12
    room.say("Let's call it a night")
    assert room.said == "Goodbye?"
    family.say("That sounds good")
    assert room.session.over


def test_everyone_vs_everyone(room, family):
    def guess():
        guesser = "Give it to Ben" if room.player == "Ana" else "That was Ana"
        room.say(room.card)
        family.say(guesser)

    room.start("everyone-vs-everyone", "Ana Ben Cy", deck=DECK, cards=1)
    family.play({"ready": "Bring it on", "turn": guess, "recap": "Let's move on"})
    assert room.over["scores"] == {"Ana": 9, "Ben": 6, "Cy": 3}


def test_the_host_gives_the_clues(room, family):
    room.start("host-gives-clues", "Ana", deck=DECK, cards=2)
    family.say("Bring it on", "Give us another hint")
    room.say(first_form(room.host.match.cards[room.state.card]["character"]))
    family.say("Hey host, who's winning?", "We have no idea")
    assert room.over["scores"] == {"Everyone": 2}


def test_say_anything(room, family):
    room.start("say-anything", "Ana Ben Cy", loudspeaker_only="yes")
    family.play(
        {
            "question": "I like this one",
            "answer": lambda: room.say("a very small volcano", patience=4),
            "choose": "I've made my choice",
            "bet": FIRST,
            "reveal": FIRST,
            "tie": FIRST,
        }
    )
    assert len(room.of("played")) == 19  # each answer, and the best once more
    assert room.over["winners"]


def test_things_you_can_say(room, family):
    room.start("things-you-can-say", "Ana Ben Cy", loudspeaker_only="yes", points=1)
    family.play(
        {
            "play": "I like this one",
            "pair": lambda: family.say("Leave them as they are" if room.moves("swap") else FIRST),
            "respond": lambda: room.say("an invisible sandwich", patience=4),
            "choose": SECOND,
        }
    )
    assert room.over["winners"] == ["Cy"]
