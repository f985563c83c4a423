import numpy as np
import pytest

from tests.support.speech import PLAYERS, clip, clips, scene
from voicehost.asr.registry import open_engine
from voicehost.audio.samples import HEARING_RATE
from voicehost.dialogue.grammar import GrammarEntry, MatchMode
from voicehost.errors import UserError
from voicehost.runtime.sample_grammars import question, turn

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
    recognitions = listening(turn(DECK, "Titanic"), sphinx).recognitions(across_the_room(said))
    assert [recognition.key for recognition in recognitions] == [ruled]


def test_table_talk_gets_no_ruling(listening, sphinx):
    talk = [clip(each.text, each.player) for each in clips("nothing")]
    assert listening(turn(DECK, "Jaws"), sphinx).recognitions(across_the_room(*talk)) == []


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Jurassic World", "Jurassic Park"),
        ("Star Trek", "Star Wars"),
        ("Mary Shelley", "Mary Poppins"),
        ("Kensington Palace", "Buckingham Palace"),
    ],
)
def test_half_of_a_name_wins_nothing(listening, sphinx, name, said):
    assert listening(turn((), name), sphinx).hears(said) == []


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
    players = tuple(GrammarEntry(player, (player,), MatchMode.NAME) for player in PLAYERS)
    assert listening(turn(DECK, "Titanic") + players, sphinx).hears(*said) == ruled


@pytest.mark.parametrize("said", ["one", "one and two"])
def test_a_short_answer_waits_for_a_longer_one(listening, sphinx, said):
    room = listening(question(["one", "two", "one and two"]), sphinx)
    assert room.hears(said) == [f"choice {said}"]


def test_a_piece_of_other_words_is_no_answer(listening, sphinx):
    assert listening(question(["yes", "no"]), sphinx).hears("Number two.") == []


def test_a_change_of_phrases_loses_no_speech_and_repeats_none(listening, sphinx):
    room, guess = listening(question(["yes"]), sphinx), clip("Jurassic Park")
    room.recognitions(0.6, guess[:6400])
    room.recognizer.expect(turn(DECK, "Jurassic Park"))
    assert [recognition.key for recognition in room.recognitions(guess[6400:], 0.4)] == [
        "correct Jurassic Park"
    ]
    room.recognizer.expect(turn([*DECK, "Jurassic Park"], "Jaws"))
    assert room.hears() == []


def test_a_reset_drops_pending_speech_and_the_end_of_the_sound_settles_it(listening, sphinx):
    room = listening(question(["yes", "no"]), sphinx)
    assert room.recognitions(0.6, "yes") == []
    room.recognizer.reset()
    replied = room.now
    assert room.recognitions("no") == []
    (recognition,) = room.recognizer.flush()
    assert (recognition.key, recognition.began) == ("choice no", pytest.approx(replied, abs=0.2))


@pytest.mark.parametrize("gain", [0.03, 12])
def test_a_faint_or_clipped_guess_is_heard(listening, sphinx, gain):
    guess = np.clip(clip("Titanic") * float(gain), -32768, 32767).astype(np.int16)
    assert listening(turn(DECK, "Titanic"), sphinx).hears(guess) == ["correct Titanic"]


def test_a_temporary_folder_that_cannot_be_written_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    with pytest.raises(UserError, match="temporary file"):
        open_engine(None)
