"""What holds in every game of the catalogue, whatever the table does."""

import json
import re
from itertools import chain

import pytest

from tests.quiz import QUIZ
from tests.support.evenings import Table
from tests.support.wandering import any_line, deal, line_of, onward
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import InputRoute
from voicehost.games.catalogue import GAMES
from voicehost.host.effects import Chime, Report, Show, Speak
from voicehost.host.events import Pressed, Spoken, Typed
from voicehost.host.output.screens import listening as listening_of
from voicehost.host.step import step

STEPS = 70
REVEALING = ("turn", "credit", "lightning", "clue")  # phases that may end with an answer told
ASKING = ("hey host repeat", "hey host help", "hey host whose turn")
WORD = re.compile(r"zq[a-z]+", re.IGNORECASE)

pytestmark = [
    pytest.mark.usefixtures("quiz"),
    pytest.mark.parametrize("key", [*GAMES, QUIZ.key]),
    pytest.mark.parametrize("seed", range(3)),
]


def assert_conserved(table, key):
    if census := GAMES[key].census:
        assert sorted(census(table.state)) == list(range(len(table.host.match.cards)))
    assert min(table.scores.values()) >= 0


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
    for line in wander(table, chance):
        table.say(line)
        reported = table.of("scores")[-1]["scores"] if table.of("scores") else table.scores
        assert_conserved(table, key)
        assert reported == table.scores
        assert len(table.of("listening", new=True)) == (0 if table.over else 1)
    for _ in range(1500):
        if not table.over:
            table.say(onward(table))
    scores, winners = table.over["scores"], table.over["winners"]
    assert {scores[winner] for winner in winners} == {max(scores.values())}
    assert not table.saved.folder.exists()


def test_undo_takes_back_the_last_move_but_not_what_the_room_was_told(table, tmp_path, key, seed):
    chance = deal(table, key, seed, tmp_path)
    for line in wander(table, chance, disturb=False):
        match, listening, scores = table.host.match, table.listening, table.scores
        table.say(line)
        if table.over or table.host.match.undo == match.undo:
            continue
        moved, named = table.host.match, words_in(table.said)
        has_revealed = listening["phase"] in REVEALING and (
            listening["phase"] != "turn" or table.phase != "turn"
        )
        table.say("hey host undo")
        assert_conserved(table, key)
        if table.host.match == moved:
            assert (listening["phase"], table.scores != scores) == ("bet", True)
            continue
        assert table.scores == scores
        if has_revealed:
            assert not named & live_names(table)
        else:
            assert table.host.match == match
            assert table.listening | {"at": 0} == listening | {"at": 0}
            table.say(line)
            assert table.host.match == moved


def test_a_long_run_of_undos_loses_no_card_and_the_game_plays_on(table, tmp_path, key, seed):
    chance = deal(table, key, seed, tmp_path)
    for line in wander(table, chance):
        table.say(line)
        for _ in range(chance.choice((0,) * 20 + (2, 5, 12)) * (not table.over)):
            table.say("hey host undo")
            assert_conserved(table, key)
            if table.over:
                return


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
    public, secrets_checked = set(), 0

    def on_to_a_secret():
        while not (secrets_checked or table.over):
            yield onward(table)

    for line in chain(on_to_a_secret(), wander(table, chance)):
        before, points = table.listening, sum(table.scores.values())
        live = live_names(table)
        secrets_checked += assert_a_secret_choice_changes_nothing_public(table.host)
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
        secrets_checked += len(secret)
    assert secrets_checked, "the evening never came to a secret"


def assert_a_secret_choice_changes_nothing_public(host):
    """Plays on from two different choices, which must look alike. Returns how many it tried."""
    choices = [option for option in host.prompt.options if option.route is InputRoute.SECRET][:2]
    if len(choices) < 2:
        return 0
    one, other = (list(public_sequel(host, choice)) for choice in choices)
    assert one == other
    assert len(one) > 1
    return len(choices)


def public_sequel(host, choice):
    """All that anyone but the chooser gets, until the move that is to reveal the choice."""
    scores = host.standing_of(host.match).scores
    events = [Typed(choice.says[0], choice.seat), *map(Typed, ASKING)]
    while events:
        host, effects = step(host, events.pop(0))
        if host.standing_of(host.match).scores != scores:
            return
        for effect in effects:
            match effect:
                case Speak():
                    events.insert(0, Spoken(effect.serial))
                    yield effect.utterances
                case Show(screens):
                    seats = {p: seat for p, seat in screens.seats.items() if p != choice.seat}
                    yield screens.table, screens.screen, seats, listening_of(host)
                case Report("secret", fields) if fields["player"] == choice.seat:
                    pass
                case Chime() | Report():
                    yield effect
        if not events and host.prompt.answers:
            events.append(Typed(host.prompt.options[0].says[0]))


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


def live_names(table):
    return {words_in(o.says[0]).pop() for o in table.host.options if is_live(o)}


def is_live(option):
    return option.mode is MatchMode.NAME and WORD.match(option.says[0])


def words_in(text):
    return {word.lower() for word in WORD.findall(text)}
