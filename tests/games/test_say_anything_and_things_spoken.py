"""Both games, with and without a private way, from synthetic speech through the real recogniser."""

import re

from voicehost.games.things_you_can_say.schema import WILD


def say(room, *lines):
    for line in lines:
        room.say(line)


def headline(room):
    return room.display.screens.table.headline


def finish(room):
    room.say("hey host, finish the game")
    if not room.over:
        room.say("yes")
    return room.over["winners"]


def test_say_anything_with_a_shared_screen_and_a_code_word(room):
    room.start("say-anything", "Ana Ben Cy")
    room.say("next")
    question = headline(room)
    room.say("that one")
    assert (room.phase, headline(room)) == ("answer", question)

    say(room, "a very small volcano", "redo")
    assert room.player == "Ben"
    say(room, "an invisible sandwich", "a llama in a wedding dress", "ready")
    assert [answer["player"] for answer in room.listening["answers"]] == ["Ben", "Cy"]
    assert all(reply.clip for reply in room.state.round.answering.replies)

    room.say(re.search(r"For two[^.]*say (\w+)", room.secret_of("Ana")["text"])[1])
    assert (room.phase, room.display.screens.screen) == ("bet", None)
    say(room, "one and two", "two")
    assert room.scores == {"Ana": 3, "Ben": 1, "Cy": 3}
    assert finish(room) == ["Ana", "Cy"]


def test_say_anything_with_the_loudspeaker_alone(room):
    room.start("say-anything", loudspeaker_only="yes")
    say(room, "three", "later")
    assert (room.phase, room.player) == ("answer", "Cy")
    say(room, "socks full of custard", "skip", "tickling a crocodile")
    assert [answer["player"] for answer in room.listening["answers"]] == ["Cy", "Ben"]

    say(room, "locked", "two", "both on one", "one and two")
    assert room.phase == "reveal"
    room.say("one")
    assert room.scores == {"Ana": 3, "Ben": 0, "Cy": 3, "Di": 1}
    assert not room.of("secret")
    assert finish(room) == ["Ana", "Cy"]


def test_things_you_can_say_with_a_shared_screen(room, deck):
    reds = deck(f"parcel {n}" for n in range(10, 30))
    room.start("things-you-can-say", "Ana Ben Cy", deck=reds, points=1)
    played = {}
    for player, word, place in (("Ana", "three", 2), ("Ben", "two", 1), ("Cy", "five", 4)):
        room.say("ready")
        assert room.display.screens.screen.player == player
        played[player] = room.secret_of(player)["cards"][place]
        room.say(word)

    say(room, "number two", "swap")
    assert re.search(f"about {played['Cy']}, .* {played['Ana']}", headline(room))
    say(room, "a very small volcano", "homework that bites back", "Ben")
    assert room.over["winners"] == ["Ben"]


def test_things_you_can_say_with_open_hands_and_invented_cards(room, deck):
    reds = deck([WILD] * 15)
    room.start("things-you-can-say", "Ana Ben Cy", deck=reds, points=1, loudspeaker_only="yes")
    room.wait(2.5)
    assert room.said.startswith("Two.")
    room.say("that one")
    assert room.phase == "invent"
    room.say("my uncle's singing")
    say(room, "that one", "an invisible sandwich", "four", "skip")
    assert room.phase == "pair"

    room.say("one")
    assert all(card.invention.clip for card in room.state.round.phrase)
    room.wait(4)
    assert (room.phase, room.player) == ("respond", "Ben")
    say(room, "tickling a crocodile", "socks full of custard", "two")
    assert room.over["winners"] == ["Cy"]
    assert not room.of("secret")
