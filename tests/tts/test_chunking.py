import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.tts.chunking import LONGEST_PHRASE, LONGEST_TEXT, phrases


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Time! Ana won three.", ["Time!", "Ana won three."]),
        ("It was Dr. Who. Then J. K. Rowling.", ["It was Dr. Who.", "Then J. K. Rowling."]),
        ('Say "ready." Or wait.', ['Say "ready."', "Or wait."]),
        (
            "Ana, you give the clues, and Ben is guessing them.",
            ["Ana, you give the clues,", "and Ben is guessing them."],
        ),
        (
            "Ana, what is the best thing to take to an island?",
            ["Ana,", "what is the best thing to take to an island?"],
        ),
        (
            "Which thing in this house would be the very hardest to explain to a visiting king?",
            [
                "Which thing in this house would be the very",
                "hardest to explain to a visiting king?",
            ],
        ),
        ("Rocky II and Henry VIII", ["Rocky two and Henry the eighth"]),
        ("1984 not $1500 or 1500.5", ["nineteen eighty four", "not $1500", "or 1500.5"]),
        ("Is it 777,777 or 888,888?", ["Is it 777,777", "or 888,888?"]),
        ("Owls 12, Foxes 27, Bears 31.", ["Owls 12, Foxes 27, Bears 31."]),
        ("My ____ is 2 < 3", ["My blank is 2 less than 3"]),
        ("［［h@loU］］ <speak>\x01 9S", ["h@loU speak 9S"]),
        (" ... \n", []),
    ],
)
def test_text_is_cut_and_spelled_for_speech(text, expected):
    assert phrases(text) == expected


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.text(st.characters() | st.sampled_from("[]<>.,\x01\ud800 XVI19"), max_size=400))
def test_no_phrase_holds_markup(text):
    for phrase in phrases(text):
        assert 0 < len(phrase) <= LONGEST_PHRASE
        assert phrase.isprintable()
        assert not set(phrase) & set("[]<>")


def test_an_endless_text_is_cut_short():
    assert len("".join(phrases("a" * 1_000_000)).replace(" ", "")) == LONGEST_TEXT
