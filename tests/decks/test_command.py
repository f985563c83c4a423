import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from voicehost.cli.deck import deck
from voicehost.errors import BadInput, UserError

GAMES = ["say-my-name", "say-anything", "things-you-can-say"]


def run(*arguments):
    return CliRunner().invoke(deck, list(map(str, arguments)), catch_exceptions=False).stdout


def report(*arguments):
    return json.loads(run("check", "--json", *arguments))


@pytest.mark.parametrize("game", [*GAMES, "everyone-vs-everyone", "host-gives-clues"])
def test_without_a_file_the_built_in_deck_is_checked(game):
    checked = report("--game", game)
    assert len(checked["cards"]) > 200
    assert checked["problems"] == checked["sound_alike"] == []


def test_advice_on_hearing_is_kept_apart_from_faults(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("Knight\nNight\n千と千尋\n七人の侍 (Seven Samurai)\n", encoding="utf-8")
    checked = report(path)
    assert checked["problems"] == []
    assert [pair["names"] for pair in checked["sound_alike"]] == [["Knight", "Night"]]
    assert [name["name"] for name in checked["hard_to_hear"]] == ["千と千尋"]


def test_the_printed_report_has_cards_faults_and_advice(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("Knight\nNight\nknight\n")
    printed = run("check", path)
    for part in ("2 cards for say-my-name", "repeats row 1", "can sound the same"):
        assert part in printed


def test_a_file_with_no_cards_exits_2_and_still_prints_json(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text("title\n")
    command = [sys.executable, "-m", "voicehost", "deck", "check", path, "--json"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert json.loads(done.stdout) == {"cards": [], "problems": [done.stderr.strip()]}


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx", "txt"])
@pytest.mark.parametrize("game", GAMES)
def test_a_template_is_a_sound_deck_for_its_game(tmp_path, game, suffix):
    path = tmp_path / f"ours.{suffix}"
    run("template", path, "--game", game)
    checked = report(path)
    assert (checked["game"], checked["problems"]) == (game, [])
    assert len(checked["cards"]) >= 2


def test_a_template_never_overwrites(tmp_path):
    path = tmp_path / "ours.csv"
    path.write_text("Jaws")
    with pytest.raises(BadInput, match="already exists"):
        run("template", path)
    assert path.read_text() == "Jaws"


@pytest.mark.parametrize(("name", "cause"), [("a.doc", "must end in"), ("no/a.csv", "written")])
def test_a_template_that_cannot_be_written_is_explained(tmp_path, name, cause):
    with pytest.raises(UserError, match=cause):
        run("template", tmp_path / name)


def test_the_report_tells_forms_from_hints_and_the_json_keeps_its_shape(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("Dr. Jane Goodall (Jane) (scientist)\nJaws\n")
    assert 'Dr. Jane Goodall: also "Jane", "Jane Goodall"; hint "scientist"' in run("check", path)
    checked = report(path)
    assert list(checked) == ["game", "cards", "problems", "sound_alike", "hard_to_hear"]
    assert checked["cards"][0]["title"] == "Dr. Jane Goodall (Jane) (scientist)"
