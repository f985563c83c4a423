"""Recorded answers last as long as their game, and no longer."""


def test_clips_survive_a_resume_and_are_deleted_with_the_game(room, home):
    room.start("say-anything", "Ana Ben Cy")
    for words in ("that one", "a very small volcano"):
        room.say(words)
    room.resume()
    for words in ("hey host, resume", "an invisible sandwich"):
        room.say(words)
    assert (len(room.of("played")), len(list(home.rglob("*.wav")))) == (2, 2)
    room.say("hey host, finish the game")
    assert room.over
    assert list(home.rglob("*.wav")) == []
