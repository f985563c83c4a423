import pytest

from voicehost.asr.lexicon.cmudict import look_up
from voicehost.asr.lexicon.confusables import lookalikes
from voicehost.asr.lexicon.pronunciations import hard_to_hear, sounds, ways_to_say
from voicehost.asr.lexicon.respelling import Respeller


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Knight", "Night", True),
        ("Jaws", "Joz", True),
        ("Rocky II", "Rocky 2", True),
        ("Dr. Who", "Doctor Who", True),
        ("The Matrix", "Matrix", True),
        ("Batman", "Bateman", False),
        ("Zorblax", "Zorblacks", False),
        ("Pass", "Bass", False),
    ],
)
def test_only_true_homophones_sound_the_same(one, other, same):
    assert bool(sounds(one) & sounds(other)) is same


@pytest.mark.parametrize(
    ("word", "said"),
    [("moana", "M OW AA N AH"), ("nemo", "N IY M OW"), ("pass", "P AA S"), ("star", "S T AA")],
)
def test_a_word_has_its_foreign_and_british_sounds(word, said):
    assert tuple(said.split()) in ways_to_say(word)


def test_the_dictionary_is_searched_to_both_ends():
    assert look_up("'bout") == (("B", "AW", "T"),)
    assert len(look_up("a")) == 2
    assert look_up("zywicki")
    assert look_up("zzzzz") == look_up("") == ()


def test_hard_names_get_advice():
    assert "short" in hard_to_hear("Up")
    assert "Latin letters" in hard_to_hear("千と千尋")
    assert hard_to_hear("Flibbertrop") is None


def test_an_unknown_word_is_respelled_with_known_ones():
    spelling = Respeller(lambda word: word != "jumanji").phrase(("oh", "jumanji"))[0]
    assert [phone for word in spelling for phone in look_up(word)[0]] == [
        "OW",
        *look_up("jumanji")[0],
    ]


def test_a_call_knows_its_lookalikes():
    as_long, longer = lookalikes("pass")
    assert ("gas",) in as_long
    assert {("fast",), ("pasta",)} <= set(longer)
