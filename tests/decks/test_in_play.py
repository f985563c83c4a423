"""A table's own deck, from the file to the point."""

import json

import pytest
from click.testing import CliRunner

from tests.support.evenings import Table
from tests.support.speech import scene, write
from voicehost.asr.lexicon.cmudict import look_up
from voicehost.cli.hear import hear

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


@pytest.mark.parametrize(
    ("written", "others", "kinds"),
    [
        ("Star Wars: A New Hope (film)", "Jaws", ["correct"]),
        ("Star Wars: A New Hope", "Star Wars: The Last Jedi", []),
        ("Jaws [Star Wars]", "Up", []),
    ],
)
def test_speech_is_held_to_the_same_forms(tmp_path, written, others, kinds):
    deck = tmp_path / "deck.txt"
    deck.write_text(f"{written}\n{others}")
    sound = write(tmp_path / "turn.wav", scene(0.5, "Star Wars", 1))
    arguments = ["--deck", str(deck), "--card", written, "--json", str(sound)]
    lines = CliRunner().invoke(hear, arguments, catch_exceptions=False).stdout.splitlines()
    assert [json.loads(line)["kind"] for line in lines] == kinds
