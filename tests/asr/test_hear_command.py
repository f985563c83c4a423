import json

import pytest
from click.testing import CliRunner

from tests.support.speech import DECK, scene, write
from voicehost.cli.hear import hear
from voicehost.errors import BadInput


def run(*arguments):
    return CliRunner().invoke(hear, list(map(str, arguments)), catch_exceptions=False).stdout


def test_each_ruling_is_a_line_and_a_repeat_is_none(tmp_path):
    turn = scene(0.5, "Titanic! Yes, Titanic!", 1, "Star Wars", 1, "foul", 1, "pass", 1)
    file = write(tmp_path / "turn.wav", turn)
    lines = run("--deck", DECK, "--card", "titanic", "--json", file).splitlines()
    recognitions = [json.loads(line) for line in lines]
    assert [(recognition["kind"], recognition["name"]) for recognition in recognitions] == [
        ("correct", "Titanic"),
        ("wrong", "Star Wars"),
        ("pass", "pass"),
    ]
    assert recognitions[0]["file"] == str(file)
    assert 1 < recognitions[0]["at"] < 2


def test_a_choice_is_spelled_as_given(tmp_path):
    answer = write(tmp_path / "answer.wav", scene(0.5, "three"))
    nothing = write(tmp_path / "nothing.wav", scene(0))
    first, second = run("--choices", "2,3", answer, nothing).splitlines()
    assert first.endswith("choice: 3")
    assert second.endswith("no ruling")


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ((), "--card NAME"),
        (("--choices", ","), "such as yes,no"),
        (("--choices", "yes", "--card", "Jaws"), "not both"),
        (("--deck", DECK, "--card", "Zorblax"), "is not in"),
        (("--card", "Jaws", "missing.wav"), "cannot read"),
    ],
)
def test_wrong_usage_gets_advice(arguments, advice):
    with pytest.raises(BadInput, match=advice):
        run(*arguments)
