import numpy as np
import pytest

from tests.support.speech import PLAYERS, clip, clips, scene
from voicehost.audio.samples import HEARING_RATE
from voicehost.dialogue.wanted import Manner, Wanted
from voicehost.errors import Trouble
from voicehost.hearing.drills import question, turn
from voicehost.hearing.engines import open_engine

DECK = ("Titanic", "Jaws", "Star Wars", "Jumanji", "The Lion King", "Frozen", "Shrek", "Moana")


@pytest.fixture(scope="module")
def sphinx():
    return open_engine(None)


def across_the_room(*parts):
    """With an echo that is twice as strong as the voice, and dies in half a second."""
    sound, fade = scene(0.6, *parts, 1.3), np.linspace(0, 1, HEARING_RATE // 2)
    echo = np.random.default_rng(0).standard_normal(len(fade)) * 1e-3**fade
    echo[0] = np.linalg.norm(echo) / 2**0.5
    size = len(sound) + len(echo)
    heard = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(echo, size), size)
    return (heard[: len(sound)] * sound.std() / heard.std() / 2).astype(np.int16)


@pytest.mark.parametrize(
    ("said", "ruled"),
    [("Titanic", "correct Titanic"), ("Star Wars", "wrong Star Wars"), ("pass", "pass")],
)
def test_a_turn_is_heard_across_a_room(listening, sphinx, said, ruled):
    rulings = listening(turn(DECK, "Titanic"), sphinx).rulings(across_the_room(said))
    assert [ruling.key for ruling in rulings] == [ruled]


def test_table_talk_gets_no_ruling(listening, sphinx):
    talk = [clip(each.text, each.player) for each in clips("nothing")]
    assert listening(turn(DECK, "Jaws"), sphinx).rulings(across_the_room(*talk)) == []


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("Jurassic World", "Jurassic Park"),
        ("Star Trek", "Star Wars"),
        ("Mary Shelley", "Mary Poppins"),
        ("Kensington Palace", "Buckingham Palace"),
    ],
)
def test_half_of_a_name_wins_nothing(listening, sphinx, card, said):
    assert listening(turn((), card), sphinx).hears(said) == []


@pytest.mark.parametrize(
    ("said", "ruled"),
    [
        (["pass pass"], ["pass"]),
        (["You pass the ball."], []),
        (["Titanic", 0.1, "pass"], ["correct Titanic", "pass"]),
        (["Titanic, Di."], ["correct Titanic", "Di"]),
        (["Titanic", 0.2, "Ben"], ["correct Titanic", "Ben"]),
        (["hey host undo"], ["hey host undo"]),
    ],
)
def test_calls_players_and_commands_count_once_each(listening, sphinx, said, ruled):
    players = tuple(Wanted(player, (player,), Manner.NAME) for player in PLAYERS)
    assert listening(turn(DECK, "Titanic") + players, sphinx).hears(*said) == ruled


@pytest.mark.parametrize("said", ["one", "one and two"])
def test_a_short_answer_waits_for_a_longer_one(listening, sphinx, said):
    room = listening(question(["one", "two", "one and two"]), sphinx)
    assert room.hears(said) == [f"choice {said}"]


def test_a_piece_of_other_words_is_no_answer(listening, sphinx):
    assert listening(question(["yes", "no"]), sphinx).hears("Number two.") == []


def test_a_change_of_phrases_loses_no_speech_and_repeats_none(listening, sphinx):
    room, guess = listening(question(["yes"]), sphinx), clip("Jurassic Park")
    room.rulings(0.6, guess[:6400])
    room.listener.expect(turn(DECK, "Jurassic Park"))
    assert [ruling.key for ruling in room.rulings(guess[6400:], 0.4)] == ["correct Jurassic Park"]
    room.listener.expect(turn([*DECK, "Jurassic Park"], "Jaws"))
    assert room.hears() == []


def test_a_reset_drops_pending_speech_and_the_end_of_the_sound_settles_it(listening, sphinx):
    room = listening(question(["yes", "no"]), sphinx)
    assert room.rulings(0.6, "yes") == []
    room.listener.reset()
    replied = room.now
    assert room.rulings("no") == []
    (ruling,) = room.listener.flush()
    assert (ruling.key, ruling.began) == ("choice no", pytest.approx(replied, abs=0.2))


@pytest.mark.parametrize("gain", [0.03, 12])
def test_a_faint_or_clipped_guess_is_heard(listening, sphinx, gain):
    guess = np.clip(clip("Titanic") * float(gain), -32768, 32767).astype(np.int16)
    assert listening(turn(DECK, "Titanic"), sphinx).hears(guess) == ["correct Titanic"]


def test_a_temporary_folder_that_cannot_be_written_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    with pytest.raises(Trouble, match="temporary file"):
        open_engine(None)
