"""What holds in every game of the catalogue, whatever the table does."""

import json
import re

import pytest

from tests.quiz import QUIZ
from tests.support.evenings import Table
from tests.support.wandering import any_line, deal, line_of, onward
from voicehost.dialogue.grammar import MatchMode
from voicehost.games.catalogue import GAMES
from voicehost.host.events import Pressed, Typed
from voicehost.host.step import step

STEPS = 70
WORD = re.compile(r"zq[a-z]+", re.IGNORECASE)

pytestmark = [
    pytest.mark.usefixtures("quiz"),
    pytest.mark.parametrize("key", [*GAMES, QUIZ.key]),
    pytest.mark.parametrize("seed", range(5)),
]


def wander(table, chance, **how):
    for _ in range(STEPS):
        if table.over:
            return
        yield any_line(table, chance, **how)


@pytest.mark.parametrize("flags", [{}, {"loudspeaker_only": "yes"}], ids=["secrets", "aloud"])
def test_cards_and_points_are_conserved_and_the_defaults_end_the_game(
    table, tmp_path, key, seed, flags
):
    chance = deal(table, key, seed, tmp_path, **flags)
    every_card = list(range(len(table.host.match.cards)))
    for line in wander(table, chance):
        table.say(line)
        reported = table.of("scores")[-1]["scores"] if table.of("scores") else table.scores
        if census := GAMES[key].census:
            assert sorted(census(table.state)) == every_card
        assert reported == table.scores
        assert min(table.scores.values()) >= 0
        assert len(table.of("listening", new=True)) == (0 if table.over else 1)
    for _ in range(1500):
        if not table.over:
            table.say(onward(table))
    scores, winners = table.over["scores"], table.over["winners"]
    assert {scores[winner] for winner in winners} == {max(scores.values())}
    assert not table.saved.folder.exists()


def test_undo_takes_back_exactly_the_last_move(table, tmp_path, key, seed):
    chance = deal(table, key, seed, tmp_path)
    opening = table.state
    for line in wander(table, chance, disturb=False):
        match, listening = table.host.match, table.listening
        table.say(line)
        if not table.over and table.host.match.undo != match.undo:
            moved = table.state
            table.say("hey host undo")
            assert table.state == match.state
            assert table.listening | {"at": 0} == listening | {"at": 0}
            table.say(line)
            assert table.state == moved
    if not table.over:
        first = table.host.match.undo[0].state
        table.say(*["hey host undo"] * len(table.host.match.undo))
        assert table.state == first
        assert set(table.scores.values()) == set(GAMES[key].standing(opening).scores.values())


def test_a_game_resumes_exactly_as_it_was_saved(table, tmp_path, key, seed):
    chance = deal(table, key, seed, tmp_path)
    for number, line in enumerate(wander(table, chance, disturb=False)):
        table.say(line)
        if number % 7 == 0 and not table.over:
            later = Table()
            later.resume()
            assert later.events[0]["type"] == "started"
            assert later.phase == "paused"
            later.default()
            assert later.host.match == table.host.match
            assert later.listening | {"at": 0} == table.listening | {"at": 0}


@pytest.mark.parametrize("shared", [False, True], ids=["own ways", "one screen"])
def test_the_room_is_told_no_secret(tmp_path, key, seed, shared):
    """What one player was told stays theirs until it wins a point, or is played from the hand."""
    table = Table(own_ways=not shared)
    chance = deal(table, key, seed, tmp_path)
    public = set()
    for line in wander(table, chance):
        before, points = table.listening, sum(table.scores.values())
        live = {words_in(o.says[0]).pop() for o in table.host.options if is_live(o)}
        hands = {event["player"]: event["cards"] for event in table.of("secret")}
        table.say(line)
        if sum(table.scores.values()) > points:
            public |= live | words_in(line)
        for move in before["moves"]:
            if move["move"] == "play" and line == line_of(move):
                public.add(hands[move["by"]][move["numbers"][0] - 1])
        told = {}
        for event in table.of("secret"):
            told.setdefault(event["player"], set()).update(words_in(event["text"]))
        unguessed = (words_in(o.says[0]) for o in table.host.options if is_live(o))
        secret = set().union(*told.values(), *unguessed) - public
        screens = table.display.screens
        assert not secret & words_in(json.dumps([table.listening, table.said, repr(screens.table)]))
        for player, board in screens.seats.items():
            assert not secret & words_in(repr(board)) - told.get(player, set())
        assert screens.screen is None or screens.screen.player == table.player


def test_each_open_option_has_its_own_id_and_a_tap_does_what_its_phrase_does(
    table, tmp_path, key, seed
):
    chance = deal(table, key, seed, tmp_path)
    for number, line in enumerate(wander(table, chance)):
        ids = [option.id for option in table.host.options]
        assert len(set(ids)) == len(ids)
        screens = table.display.screens
        taps = [(seat.player, b) for seat in screens.seats.values() for b in seat.buttons]
        if taps and number % 5 == 0:
            player, button = chance.choice(taps)
            tapped, _ = step(table.host, Pressed(button.id, player, screens.table.prompt))
            typed, _ = step(table.host, Typed(button.say, player))
            assert tapped.match == typed.match
        table.say(line)


def is_live(option):
    return option.mode is MatchMode.NAME and WORD.match(option.says[0])


def words_in(text):
    return {word.lower() for word in WORD.findall(text)}
