"""The evening clears out the recordings of games that nobody came back to."""

import os
import time

import pytest

from tests.support.evenings import Table
from voicehost.storage.games import KEEP_RECORDINGS_DAYS


@pytest.mark.parametrize("when", ["at the start", "after a game"])
@pytest.mark.parametrize(("days_over", "kept"), [(-1, True), (1, False)])
def test_a_game_long_set_aside_loses_its_recordings_and_keeps_its_save(
    table, when, days_over, kept
):
    table.start("say-anything")
    table.saved.clips.mkdir()
    (table.saved.clips / "answer.wav").touch()
    table.start("say-my-name")
    (save,) = table.saved.aside.rglob("match.json")
    then = time.time() - (KEEP_RECORDINGS_DAYS + days_over) * 24 * 3600
    os.utime(save, (then, then))
    Table().open() if when == "at the start" else table.say("hey host finish the game")
    assert (save.exists(), any(table.saved.aside.rglob("*.wav"))) == (True, kept)
