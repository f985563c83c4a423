"""A card and a wake word that sound alike, from synthetic speech through the real recogniser."""

import pytest


def turn_with(room, folder, card, wake_word):
    deck = folder / "names.txt"
    deck.write_text(f"{card}\nJaws\nFrozen\nCasablanca")
    room.config["wake_word"] = wake_word
    room.start("say-my-name", deck=deck, cards=1)
    while room.phase != "turn" or room.card != card:
        room.default()
    room.wait(1)
    return room.scores["Foxes"]


@pytest.mark.parametrize(
    ("wake_word", "card"),
    [("hey host", "Hey Host"), ("star", "Star Wars"), ("toy store", "Toy Story")],
)
def test_a_card_that_sounds_like_the_wake_word_can_be_won(room, tmp_path, wake_word, card):
    points = turn_with(room, tmp_path, card, wake_word)
    room.say(card)
    assert room.scores["Foxes"] == points + 1


def test_a_command_does_not_win_a_card_that_sounds_like_the_wake_word(room, tmp_path):
    points = turn_with(room, tmp_path, "Hey Ghost", "hey host")
    room.say("hey host, pause")
    assert (room.phase, room.scores["Foxes"]) == ("paused", points)
