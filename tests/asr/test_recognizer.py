import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import soxr

from audio_fixtures.wails import SMOOTH_NAMES, wail
from tests.support.echo import convolve, made_up_room, rms
from tests.support.speech import clip, scene, silence, voices
from voicehost.asr.registry import open_engine
from voicehost.asr.vosk_engine import VoskEngine
from voicehost.audio.samples import HEARING_RATE, PLAYING_RATE
from voicehost.dialogue.grammar import GrammarEntry, MatchMode
from voicehost.dialogue.speech import Tone
from voicehost.lang.en.normalize import name_readings
from voicehost.runtime.sample_grammars import question, turn
from voicehost.tts.tones import tone_sound

DECK = ("Titanic", "Jaws", "Star Wars", "Jumanji", "The Lion King", "Frozen")


@pytest.fixture(scope="module", params=["small model", "any other model", "pocketsphinx"])
def engine(request, vosk_engine):
    if request.param == "any other model":
        return VoskEngine(Path(os.environ["VOICEHOST_MODEL"]))
    return vosk_engine if request.param == "small model" else open_engine(None)


@pytest.mark.parametrize(
    ("said", "ruled"),
    [
        ("Titanic", ["correct Titanic"]),
        ("Is it Titanic?", ["correct Titanic"]),
        ("Star Wars", ["wrong Star Wars"]),
        ("pass", ["pass"]),
        ("Mary Poppins", []),
    ],
)
def test_every_engine_rules_on_a_turn(listening, engine, said, ruled):
    assert listening(turn(DECK, "Titanic"), engine).hears(said) == ruled


def test_every_engine_hears_a_name_outside_its_vocabulary(listening, engine):
    assert listening(turn(DECK, "Chewbakka"), engine).hears("Chewbacca") == ["correct Chewbakka"]


@pytest.mark.parametrize(
    "names", [(), ("",), ("千と千尋", '"]', "[unk] [unk]", "\0", "a" * 500, "z " * 90)]
)
def test_no_list_of_names_harms_an_engine(listening, engine, names):
    room = listening(tuple(GrammarEntry(name, (name,), MatchMode.NAME) for name in names), engine)
    assert room.hears("Titanic") == []
    assert room.recognizer.flush() == []


def test_an_engine_tells_which_names_it_cannot_hear(engine):
    names = ["Zorblax", "R2-D2", "千と千尋", "?!", "Amélie"]
    heard = [name for name in names if any(map(engine.can_hear, name_readings(name)))]
    assert heard == ["Zorblax", "R2-D2", "Amélie"]


def test_a_ruling_is_prompt_and_carries_the_times_of_its_speech(listening):
    room, guess = listening(turn(DECK, "Titanic")), clip("Titanic")
    (recognition,) = room.recognitions(1.0, guess, 0.35)
    assert recognition.began == pytest.approx(101.05, abs=0.15)
    assert recognition.ended == pytest.approx(100.95 + len(guess) / HEARING_RATE, abs=0.15)


def test_a_change_of_phrases_loses_no_speech_under_way(listening):
    room, guess = listening(question(["yes"])), clip("Jurassic Park")
    room.recognitions(0.6, guess[:6400])
    room.recognizer.expect(turn(DECK, "Jurassic Park"))
    assert [recognition.key for recognition in room.recognitions(guess[6400:], 1.0)] == [
        "correct Jurassic Park"
    ]


def test_a_won_card_is_not_heard_again_as_a_wrong_guess(listening):
    room = listening(turn(DECK, "Titanic"))
    assert len(room.recognitions(0.6, "Titanic", 0.35)) == 1
    room.recognizer.expect(turn([*DECK, "Casablanca"], "Jaws"))
    assert room.hears() == []


def test_speech_before_a_reset_is_dropped_and_a_reply_may_follow_at_once(listening):
    room = listening(question(["yes", "no"]))
    room.recognitions(0.6, "yes")
    room.recognizer.reset()
    room.now += 5
    (recognition,) = room.recognitions("no", 1.0)
    assert (recognition.key, recognition.began > 105) == ("choice no", True)


def test_the_end_of_the_sound_settles_what_is_pending(listening):
    room = listening(question(["yes", "no"]))
    assert room.recognitions(0.6, "yes") == []
    assert [recognition.key for recognition in room.recognizer.flush()] == ["choice yes"]


@pytest.mark.parametrize("said", ["one", "one and two"])
def test_a_short_answer_waits_for_a_longer_one(listening, said):
    assert listening(question(["one", "two", "one and two"])).hears(said) == [f"choice {said}"]


def test_pass_counts_straight_after_a_guess_and_once_when_doubled(listening):
    room = listening(turn(DECK, "Titanic"))
    assert room.hears("Titanic", 0.1, "pass") == ["correct Titanic", "pass"]
    assert room.hears("pass pass") == ["pass"]


@pytest.mark.parametrize("voice", voices("pass"))
def test_pass_is_heard_when_its_p_is_lost(listening, voice):
    said = clip("pass", voice)
    rest = said[np.argmax(np.abs(said) > np.abs(said).max() / 2) + 800 :]
    faded_in = (rest * np.minimum(1, np.arange(len(rest)) / 800)).astype(np.int16)
    assert listening(turn(DECK, "Titanic")).hears(faded_in) == ["pass"]


def test_a_wordless_wail_is_no_wrong_guess(listening):
    room, random = listening(turn(SMOOTH_NAMES, "Titanic")), np.random.default_rng(0)
    for sound in (wail(random) for _ in range(30)):
        assert room.hears((sound * 6000 / np.abs(sound).max()).astype(np.int16)) == []


def test_half_of_a_name_wins_nothing(listening):
    assert listening(turn(DECK, "Jurassic World")).hears("Jurassic Park") == []


def test_a_command_is_not_taken_for_the_wake_word_alone(listening):
    assert listening(turn(DECK, "Jaws")).hears("hey host undo") == ["hey host undo"]


@pytest.mark.parametrize("gain", [0.03, 12])
def test_a_faint_or_clipped_guess_is_heard(listening, gain):
    guess = np.clip(clip("Titanic") * float(gain), -32768, 32767).astype(np.int16)
    assert listening(turn(DECK, "Titanic")).hears(guess) == ["correct Titanic"]


def across_a_room(guess, noise_db, seed=0):
    """With no direct sound at all, and noise that many decibels softer."""
    sound = convolve(scene(0.6, guess, 0.8), made_up_room(seed, reverberation=0.6))
    sound *= 1500 / rms(sound[9600 : 9600 + len(guess)])
    noise = np.random.default_rng(seed).normal(0, 1500 * 10 ** (-noise_db / 20), len(sound))
    return (sound + noise).astype(np.int16)


@pytest.mark.parametrize("name", DECK)
def test_a_child_is_heard_across_an_echoing_room(listening, name):
    high = soxr.resample(clip(name), 1.2, 1)
    room = listening(tuple(replace(entry, lenient=True) for entry in turn(DECK, name)))
    made = room.recognitions(across_a_room(high, 20))
    assert [recognition.key for recognition in made] == [f"correct {name}"]


def test_a_lenient_card_is_heard_in_more_noise_but_not_in_another_name(listening):
    def heard(said, card, lenient, noise_db):
        room = listening((GrammarEntry(card, (card,), MatchMode.NAME, lenient),))
        return bool(room.recognitions(across_a_room(clip(said), noise_db)))

    faint = [(card, noise_db) for card in DECK for noise_db in (6, 2)]
    missed = [
        (card, noise_db) for card, noise_db in faint if not heard(card, card, False, noise_db)
    ]
    assert any(heard(card, card, True, noise_db) for card, noise_db in missed)
    assert not any(heard(said, "Titanic", True, 20) for said in DECK[1:])


def test_tones_are_neither_rulings_nor_a_voice(listening):
    room = listening(turn(DECK, "Jaws") + question(["yes", "no", "one", "two"]))
    for tone in (Tone.RIGHT, Tone.PASS, Tone.TEN_SECONDS, Tone.TIME):
        echo = (soxr.resample(tone_sound(tone), PLAYING_RATE, HEARING_RATE) * 12000).astype(
            np.int16
        )
        assert room.recognitions(0.8, echo + silence(1)[: len(echo)]) == []
        assert not room.recognizer.voice
    room.recognitions(0.5, clip("Titanic")[:6400])
    assert room.recognizer.voice


def test_vosk_confirms_only_what_was_said(vosk_engine):
    verifier = vosk_engine.verifier
    assert verifier.hears(("jumanji",), clip("Jumanji"))
    assert not verifier.hears(("jurassic", "world"), clip("Jurassic Park"))
    assert not verifier.hears_padded(("story",), clip("Is it Toy Story?"))
