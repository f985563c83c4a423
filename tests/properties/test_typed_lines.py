"""No line, however odd, breaks the host."""

import random

import pytest

from tests.support.wandering import any_line, deal, odd_line
from voicehost.games.catalogue import GAMES


@pytest.mark.parametrize("key", GAMES)
def test_odd_lines_get_one_listening_each_and_nothing_unprintable_is_said(table, tmp_path, key):
    deal(table, key, 0, tmp_path)
    chance = random.Random(key)
    for _ in range(250):
        line = odd_line(table, chance) if chance.random() < 0.8 else any_line(table, chance)
        table.say(line)
        if table.session.over:
            break
        assert len(table.of("listening", new=True)) == 1
        assert table.said.isprintable()


def test_odd_lines_in_the_lobby(table):
    table.open()
    chance = random.Random(2)
    for _ in range(200):
        table.say(odd_line(table, chance))
        assert table.session.over or len(table.of("listening", new=True)) == 1
