"""What a new game gets for nothing, beside the tests of every game in `tests/properties`."""

import pytest
from click.testing import CliRunner

from tests.support.evenings import Table
from voicehost.cli.group import voicehost
from voicehost.host.events import Pressed, Typed

pytestmark = pytest.mark.usefixtures("quiz")


def answer(table):
    return table.host.match.cards[table.state.left - 1]["answer"]


def test_it_is_offered_in_the_lobby_and_has_undo_saves_and_phones(table):
    table.open(players="Ana Ben")
    assert "Quiz" in table.said
    table.say("quiz")
    table.say(answer(table))
    table.say(f"is it {answer(table)}?", "hey host undo")
    assert sum(table.scores.values()) == 1

    later = Table()
    later.resume()
    later.say("resume")
    screens = later.display.screens
    (button,) = screens.seats["Ben"].buttons
    later.send(Pressed(button.id, "Ben", screens.table.prompt))
    assert screens.seats["Ben"].field
    later.send(Typed(answer(later), "Ben"))
    assert sum(later.over["scores"].values()) == 2


def test_the_commands_know_of_it():
    assert "quiz" in CliRunner().invoke(voicehost, ["play", "--help"]).output
    assert "no demo of quiz" in str(CliRunner().invoke(voicehost, ["demo", "quiz"]).exception)
