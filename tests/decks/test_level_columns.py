import pytest

from voicehost.core.levels import Level, suits

HEADER = "title,character,anything,easy\nJaws,Elsa,Igloo,"


@pytest.mark.parametrize(
    ("cell", "known"),
    [
        ("X", ["title", "character", "anything"]),
        ("Character", ["character"]),
        ('"Anything Goes, titles"', ["title", "anything"]),
        ("title and character", ["title", "character"]),
        ("no", []),
    ],
)
def test_a_level_marks_the_whole_card_or_some_of_its_names(read, cell, known):
    deck = read(HEADER + cell)
    assert [face for face in deck.schema.faces if suits(deck.cards[0], Level.EASY, [face])] == known
    assert deck.problems == ()


def test_a_mark_that_is_only_partly_understood_is_reported(read):
    deck = read(HEADER + "not the title")
    assert "easy" not in deck.cards[0]
    assert 'taken for "no"' in deck.problems[0]
