"""Refusals, hesitations, talk and words that mean nothing, through the real recognizer."""

import pytest
import soundfile

from tests.support import speech
from voicehost.audio.samples import HEARING_RATE
from voicehost.host.events import Typed


@pytest.mark.parametrize("voice", speech.voices("Not that one"))
def test_a_refusal_is_not_the_thing_refused(room, voice):
    room.start("say-anything", "Ana Ben Cy", loudspeaker_only="yes")
    room.say("Not that one", voice)
    assert ([e["text"] for e in room.of("heard", new=True)], room.phase) == (
        ["not that one"],
        "question",
    )


def test_a_hesitation_is_not_recorded_and_the_answer_after_it_is(room, home):
    room.start("say-anything", "Ana Ben Cy", loudspeaker_only="yes")
    room.default()
    room.play(0.4, "Um, let me think", 3)
    assert (room.player, list(home.rglob("*.wav"))) == ("Ben", [])
    room.play("Um, let me think", 0.8, "a very small volcano", 3)
    [clip] = home.rglob("*.wav")
    spoken = len(speech.clip("a very small volcano")) / HEARING_RATE
    assert soundfile.info(clip).duration == pytest.approx(spoken, abs=0.4)


@pytest.mark.parametrize(("reply", "seated"), [("yes", ("Ana", "Lily")), ("wrong", ("Ana",))])
def test_a_name_amid_talk_is_asked_back_before_it_is_seated(room, reply, seated):
    room.open()
    room.send(Typed("Ana"))
    room.play(0.4, "We drove past the station this morning", 0.3, "You pass the ball", 0.4)
    room.say("My name is Lily")
    assert (room.host.players, room.said) == (("Ana",), "Lily?")
    room.say(reply)
    assert room.host.players == seated


def test_a_late_name_in_a_pause_of_the_television_is_asked_back(room):
    room.open()
    room.send(Typed("Ana"))
    room.play(*[0.1, "We drove past the station this morning", "You pass the ball"] * 3, 2)
    room.say("My name is Lily")
    assert (room.host.players, room.said) == (("Ana",), "Lily?")


def test_say_that_again_is_answered_and_not_recorded(room, home):
    room.start("say-anything", "Ana Ben Cy", loudspeaker_only="yes")
    room.default()
    asked = room.host.prompt.headline
    room.say("Can you say that again?")
    assert asked in room.said
    room.wait(3)
    assert (room.player, list(home.rglob("*.wav"))) == ("Ben", [])


def test_a_refused_command_is_not_obeyed(room):
    room.start("say-my-name", deck=speech.DECK)
    room.say("Hey host, don't pause")
    assert room.phase == "ready"


def test_what_it_cannot_do_gets_one_reply_within_two_seconds(room):
    room.start("say-my-name", deck=speech.DECK)
    room.play(0.4, "Hey host, order a pizza")
    ended = room.host.now
    room.wait(4)
    [reply] = room.of("said", new=True)
    assert "help" in reply["text"]
    assert reply["at"] < ended + 2


def test_a_costly_step_in_other_words_is_asked_back(room):
    room.start("say-my-name", deck=speech.DECK)
    room.say("Hey host, that's enough for today")
    assert (room.said, room.session.over) == ("Quit?", False)
    room.say("no")
    assert (room.phase, room.session.over) == ("ready", False)


def test_score_and_slower_are_told_apart(room):
    room.start("say-my-name", deck=speech.DECK)
    for line in ("Hey host, score", "Hey host, slower"):
        for voice in speech.voices(line):
            before = room.host.preferences
            room.say(line, voice)
            assert room.said
            assert (room.host.preferences != before) == ("slower" in line)


def test_talk_alone_seats_nobody(room):
    room.open()
    room.play(*(part for clip in speech.clips("nothing") for part in (0.5, clip.text)), 2)
    assert room.host.players == ()
