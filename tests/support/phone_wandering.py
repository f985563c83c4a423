"""Seeded random evenings, played from phones, from an empty lobby to beyond "play again"."""

import random

from tests.support.evenings import Table
from tests.support.wandering import NAMES
from voicehost.dialogue.grammar import MatchMode, Recognition
from voicehost.games.catalogue import GAMES
from voicehost.host.events import Joined, PhonesChanged, Pressed, Recognized, SeatAsked, Submitted
from voicehost.host.input.access import spoken_options

STEPS = 50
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


def wander(game, arrangement, seed=0, players=4):
    """Yields the table before each move. Now and then something other than a tap comes between."""
    chance = random.Random(f"{game} {arrangement} {seed}")
    table = Table(piped=False, own_ways=False, phones="Phones are served.")
    table.open(cards=1, points=1)
    for step in range(STEPS):
        while len(table.host.players) < (players if table.host.lobby else 1):
            table.send(Joined(next(name for name in NAMES if name not in table.host.players)))
        seated, passed = WHO_HAS_A_PHONE[arrangement](table.host.players)
        table.send(PhonesChanged(frozenset(seated), frozenset(seated), passed, passed))
        yield table
        if step == STEPS - 8 and table.host.playing:
            table.say("hey host finish the game")
        elif table.host.playing and chance.random() < 0.12:
            interrupt(table, chance)
        else:
            act(table, chance, game)


def interrupt(table, chance):
    """The host asks something of its own: about a seat, or about what it half heard."""
    host = table.host
    listed = [option for option in spoken_options(host) if option.listed]
    if listed and chance.random() < 0.7:
        option = chance.choice(listed)
        heard = Recognition(option.id, option.says[0], host.now, host.now, sure=False)
        table.send(Recognized(heard))
    else:
        table.send(SeatAsked(chance.choice(host.players)))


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
