"""A table's own deck, from the file to the point."""

import pytest

from tests.support.evenings import Table
from voicehost.asr.lexicon.cmudict import look_up

OTHERS = ["Amber Walrus", "Velvet Tractor", "Copper Igloo"]


@pytest.fixture
def with_live(tmp_path):
    """A table in round 1, with the card as written live."""

    def with_live(written):
        deck = tmp_path / "deck.txt"
        deck.write_text("\n".join([*OTHERS, written]), encoding="utf-8")
        table = Table(knows_word=lambda word: bool(look_up(word)))
        table.start("say-my-name", deck=deck, cards=1)
        table.say("ready")
        while table.card in OTHERS:
            table.say(table.card)
        return table

    return with_live


@pytest.mark.parametrize(
    ("written", "talk", "guess"),
    [
        ("Dr. Jane Goodall (scientist)", "a scientist", "is it jane goodall"),
        ("Gordon Ramsay", "gordon brown", "gordon ramsey"),
        ("Amber Walrus Returns", "amber", "amber walrus retruns"),
    ],
)
def test_a_fair_guess_scores_and_talk_does_not(with_live, written, talk, guess):
    table = with_live(written)
    before = sum(table.state.scores.values())
    table.say(talk)
    assert sum(table.state.scores.values()) == before
    table.say(guess)
    assert sum(table.state.scores.values()) == before + 1


def test_the_clue_giver_is_told_the_hint(with_live):
    table = with_live("Mercury (the planet)")
    assert (table.card, table.of("secret")[-1]["text"]) == ("Mercury", "Mercury. The planet.")
