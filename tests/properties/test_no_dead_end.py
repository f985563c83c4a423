"""Whatever is open to the voice has a button or a field on some phone, and it works.

Seeded random evenings are played from phones alone, from an empty lobby to beyond "play again".
"""

import random

import pytest

from tests.support.evenings import Table
from tests.support.wandering import NAMES
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import InputRoute
from voicehost.games.catalogue import GAMES
from voicehost.games.shared.free_answers import Call
from voicehost.host.events import Joined, PhonesChanged, Pressed, Submitted
from voicehost.host.input import buttons, fields
from voicehost.host.input.access import spoken_options
from voicehost.host.views import FieldKind

STEPS = 50
TYPED_A_STEP = 2  # of the options that have no button, since matching text is slow
ENDS_THE_EVENING = ("quit", "goodbye")
WHO_HAS_A_PHONE = {
    "one each": lambda players: (players, False),
    "one passed round": lambda players: ((), True),
    "one player's": lambda players: (players[-1:], False),
    "one player's and one passed round": lambda players: (players[:1], True),
}


def phones_of(table):
    screens, phones = table.display.screens, table.host.channels.phones
    own = [screens.seats[player] for player in table.host.players if player in phones.seated]
    return own + [screens.passed] * phones.passed


def gist(move):
    """A guess or an answer carries its sender, and a bet is the same either way round."""
    return move.kind, move.text, tuple(sorted(move.numbers))


def only_asks_who_spoke(option):
    """The microphone cannot tell whose a guess was, or who is ready. A phone's are signed."""
    return not option.listed and (option.names_guesser or option.move.kind == Call.WHO_IS_READY)


def check(table, chance):
    host, seats = table.host, phones_of(table)
    tappable = set()
    for seat in seats:
        for button in (*seat.buttons, *(b for b in seat.menu if "command" not in b.id)):
            (intent,) = buttons.resolve(host, Pressed(button.id, seat.player or None))
            tappable.add((intent.move.player, gist(intent.move)))

    def can_be_typed(option):
        lines = (
            Submitted(option.says[0], seat.player or None, kind, confirmed=True)
            for seat in seats
            for kind in (*([seat.field.kind] if seat.field else []), FieldKind.COMMAND)
        )
        return any(
            gist(i.move) == gist(option.move) for e in lines for i in fields.resolve(host, e)
        )

    prompt = host.prompt
    options = [option for option in spoken_options(host) if not only_asks_who_spoke(option)]
    untapped = [
        option
        for option in options
        if (option.move.player, gist(option.move)) not in tappable
        and not (option.refusal or (option.mode is MatchMode.COMMAND and not option.listed))
        and (option.route is InputRoute.ALOUD or not has_no_phone(table, option))
    ]
    assert not [o.id for o in untapped if o.listed and o.button and not o.mends_a_guess], prompt.key
    for option in chance.sample(untapped, min(TYPED_A_STEP, len(untapped))):
        assert can_be_typed(option) or has_no_phone(table, option), (prompt.key, option.id)
    if prompt.free and not has_no_phone(table):
        assert any(seat.field for seat in seats), prompt.key


def has_no_phone(table, option=None):
    """Only a phone of their own, or the one that goes round, writes for a player."""
    prompt, phones = table.host.prompt, table.host.channels.phones
    is_a_guess = option and option.mode in (MatchMode.NAME, MatchMode.RIVAL)
    others = [p for p in table.host.players if p != prompt.player]
    whose = (
        (prompt.guessers or others) if is_a_guess else [option.seat if option else prompt.player]
    )
    if is_a_guess and table.display.screens.passed.player:
        return not phones.seated.intersection(whose)  # the clue-giver is holding it
    return None not in whose and not phones.passed and not phones.seated.intersection(whose)


def act(table, chance, game):
    seats, prompt = phones_of(table), table.host.prompt
    taps = [(s, b) for s in seats for b in (*s.buttons, *s.menu) if b.move not in ENDS_THE_EVENING]
    wanted = [(s, b) for s, b in taps if b.label == GAMES[game].title]
    onward = [(s, b) for s, b in taps if b.id in [o.id for o in prompt.options if o.listed][:2]]
    writers = [seat for seat in seats if seat.field]
    roll = chance.random()
    if writers and table.host.playing and roll < 0.5:
        seat = chance.choice(writers)
        cards = [o.says[0] for o in table.host.options if o.mode is MatchMode.NAME]
        text = chance.choice([*cards[-1:], f"Word {len(table.events)}"])
        table.send(Submitted(text, seat.player or None, seat.field.kind))
    else:
        seat, button = chance.choice(wanted or (onward[:1] if roll < 0.85 and onward else taps))
        table.send(Pressed(button.id, seat.player or None, table.host.active.id))


@pytest.mark.parametrize("arrangement", WHO_HAS_A_PHONE)
@pytest.mark.parametrize("game", GAMES)
def test_every_prompt_can_be_answered_from_a_phone(game, arrangement):
    chance = random.Random(f"{game} {arrangement}")
    table = Table(piped=False, own_ways=False, phones="Phones are served.")
    table.open(cards=1, points=1)
    phases = set()
    for step in range(STEPS):
        while len(table.host.players) < (4 if table.host.lobby else 1):
            table.send(Joined(next(name for name in NAMES if name not in table.host.players)))
        seated, passed = WHO_HAS_A_PHONE[arrangement](table.host.players)
        table.send(PhonesChanged(frozenset(seated), frozenset(seated), passed, passed))
        check(table, chance)
        phases.add(table.host.prompt.phase)
        if step == STEPS - 8 and table.host.playing:
            table.say("hey host finish the game")
        else:
            act(table, chance, game)
    assert table.of("started")[0]["game"] == game
    assert len(phases) > 2


def test_every_command_can_be_given_from_a_phone():
    table = Table(own_ways=False, phones="Phones are served.")
    table.start("say-anything")
    table.send(PhonesChanged(frozenset({"Ben"}), frozenset({"Ben"})))
    for option in table.host.options:
        if option.mode is MatchMode.COMMAND:
            line = Submitted(option.says[0], "Ben", FieldKind.COMMAND)
            assert option.move in [intent.move for intent in fields.resolve(table.host, line)]
