"""Seeded random games with short decks, recordings, and tables that shrink to one."""

import random

import pytest

from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.core.table import Privacy, Setup
from voicehost.dialogue.prompts import InputRoute
from voicehost.games.say_anything.game import SAY_ANYTHING
from voicehost.games.things_you_can_say.game import THINGS_YOU_CAN_SAY as THINGS
from voicehost.lang.en.normalize import readings

NAMES = ("Ana", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal")


def deal(game, chance, privacy):
    players = NAMES[: chance.randint(3, 6)]
    choices = {"edition": chance.choice(("original", "2013")), "points": "3"}
    setup = Setup(players, {}, chance.choice(players), privacy, chance.randrange(99), (), choices)
    if game is THINGS:
        size = 5 * len(players) + chance.choice((0, 3, 40))
        cards = tuple({"card": f"<{n}>" if n % 6 else "Anything Goes"} for n in range(size))
    else:
        cards = tuple({"question": f"<{n}>?"} for n in range(chance.choice((5, 7, 40))))
    return game.start(setup, cards), cards


def offered(prompt, chance):
    moves = [option.move for option in prompt.options if not option.refusal]
    if prompt.free:
        for player in (prompt.player, prompt.player, *prompt.free.others):
            name = f"take{chance.random()}"
            moves += [Move(prompt.free.kind, player, text=name)]
            moves += [Move(prompt.free.kind, player, clip=name)]
    return [*moves, *prompt.orders, *([prompt.timer.move] if prompt.timer else [])]


def check_prompt(prompt, players):
    assert prompt.player in players
    assert prompt.headline
    assert prompt.reminder
    meanings = {}
    for option in prompt.options:
        is_a_bystanders = option.route is not InputRoute.ALOUD and option.seat != prompt.player
        speaker = option.seat if is_a_bystanders else None
        for words in (words for say in option.says for words in readings(say)):
            assert meanings.setdefault((speaker, words), option.move) == option.move


@pytest.mark.parametrize("game", [SAY_ANYTHING, THINGS], ids=lambda game: game.key)
@pytest.mark.parametrize("privacy", Privacy)
def test_whatever_happens_the_game_stays_sound_and_the_defaults_end_it(game, privacy):
    for seed in range(12):
        chance = random.Random(seed)
        state, cards = deal(game, chance, privacy)
        for step in range(1500):
            standing = game.standing(state)
            if standing.winners is not None:
                break
            before = game.table_view(state, cards)
            prompt = game.prompt(before)
            check_prompt(prompt, standing.players)
            assert sorted(game.census(state)) == list(range(len(cards)))
            assert set(standing.scores) == set(standing.players)
            if step > 120 and prompt.free:
                move = Move(prompt.free.kind, prompt.player, text=f"answer {step}")
            elif step > 120:
                move = next(option.move for option in prompt.options if option.listed)
            elif chance.random() < 0.12:
                name = chance.choice(NAMES)
                move = Move(CommonMove.LEAVE if name in standing.players else CommonMove.JOIN, name)
            else:
                move = chance.choice(offered(prompt, chance))
            state = game.apply(state, move)
            game.react(before, move.kind, game.table_view(state, cards))
            for player in game.standing(state).players:
                secret = game.secret(game.seat_view(state, cards, player))
                assert secret is None or privacy is not Privacy.NONE
        assert standing.winners is not None
        assert set(standing.winners) <= set(standing.players)
        with pytest.raises(NotAllowed):
            game.apply(state, Move(CommonMove.SKIP))
