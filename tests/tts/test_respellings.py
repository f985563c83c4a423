import pytest

from voicehost.tts.chunking import phrases


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("It was Bluey!", "It was Blooey!"),
        ("Frère Jacques", "Frair Jacques"),
        ("Frère Jacques".replace("è", "e\N{COMBINING GRAVE ACCENT}"), "Frair Jacques"),
        ("Lilo's friend", "Leelo's friend"),
        ("Fetal Simonetta", "Fetal Simonetta"),
    ],
)
def test_a_whole_name_that_misleads_the_engine_is_given_as_it_sounds(text, spoken):
    assert phrases(text) == [spoken]
