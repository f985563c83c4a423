import pytest

from voicehost.asr.lexicon.cmudict import look_up
from voicehost.asr.lexicon.pronunciations import sounds
from voicehost.lang.en.slips import Lexicon, is_slip

LEXICON = Lexicon(lambda word: bool(look_up(word)), sounds)


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Gordon Ramsay", "gordon ramsey"),
        ("Arnold Schwarzenegger", "is it arnold shwarzeneger?"),
        ("Ghostbusters", "ghostbuster"),
        ("Cleopatra", "cleopatar"),
        ("Cleopatra", "kleopatra"),
        ("Pinocchio", "pinochio"),
        ("Harry Potter", "hary poter"),
        ("Harry Potter", "harrypoter"),
        ("Mahatma Gandhi", "mahatma ghandi"),
        ("The Lion King", "lion kign"),
        ("Spider-Man", "spidreman"),
        ("Stephen Hawking", "steven hawking"),
        ("Barack Obama", "barak obama"),
        ("Pirates of the Caribbean", "pirates of the carribean"),
        ("Pirates of the Caribbean", "pirate of the caribbean"),
        ("Leonardo DiCaprio", "leonardo di capprio"),
        ("Shakespeare", "shakespear"),
        ("Albert Einstein", "albert einstien"),
        ("Ratatouille", "ratatouile"),
        ("Batman", "batmna"),
    ],
)
def test_a_misspelt_name_is_a_slip(name, line):
    assert is_slip(line, [name], ["Amber Walrus"], LEXICON)


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Batman", "bad man"),
        ("Batman", "catman"),
        ("Batman", "batwoman"),
        ("Australia", "austria"),
        ("Australia", "austira"),
        ("Iceland", "ireland"),
        ("Mario", "maria"),
        ("Mario", "wario"),
        ("Gordon Ramsay", "gordon brown"),
        ("Harry Potter", "harry porter"),
        ("Michael Jackson", "michael johnson"),
        ("Friends", "your best friend"),
        ("Wales", "whales"),
        ("Frozen", "a dozen"),
        ("Jaws", "jawz"),
        ("Henry VIII", "henry vii"),
        ("Ghostbusters 2", "ghostbustrs"),
        ("Ghostbusters 2", "ghostbusters 3"),
        ("Apollo 13", "apollo 30"),
        ("Wonder Woman", "wonder"),
    ],
)
def test_another_word_or_name_is_no_slip(name, line):
    assert not is_slip(line, [name], [], LEXICON)


@pytest.mark.parametrize("line", ["charmelon", "charmeleon"])
def test_a_slip_as_near_to_another_card_does_not_count(line):
    assert is_slip(line, ["Charmelion"], [], LEXICON)
    assert not is_slip(line, ["Charmelion"], ["Charmeleon"], LEXICON)
