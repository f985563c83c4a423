"""Whatever is open to the voice has a button or a field on some phone, and it works."""

import random
from string import ascii_uppercase

import pytest

from tests.support.evenings import Table
from tests.support.phone_wandering import WHO_HAS_A_PHONE, phones_of, wander
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import InputRoute
from voicehost.games.catalogue import GAMES
from voicehost.games.shared.free_answers import Call
from voicehost.host.events import Joined, PhonesChanged, Pressed, Submitted
from voicehost.host.input import buttons, fields
from voicehost.host.input.access import spoken_options
from voicehost.host.views import FieldKind
from voicehost.web import views

TYPED_A_STEP = 2  # of the options that have no button, since matching text is slow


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


@pytest.mark.parametrize("arrangement", WHO_HAS_A_PHONE)
@pytest.mark.parametrize("game", GAMES)
def test_every_prompt_can_be_answered_from_a_phone(game, arrangement):
    chance = random.Random(f"{game} {arrangement}")
    phases = set()
    for table in wander(game, arrangement):
        check(table, chance)
        phases.add(table.host.prompt.phase)
    assert table.of("started")[0]["game"] == game
    assert len(phases) > 2


def test_so_can_the_lobbys_side_roads():
    chance, asked = random.Random(1), set()
    for newcomer, arrangement in zip(ascii_uppercase, [*WHO_HAS_A_PHONE] * 6, strict=False):
        table = Table(piped=False, own_ways=False, phones="Phones are served.")
        table.open("say-my-name", f"Ana Ben Cy Zo{newcomer}")  # a new name is asked more
        seated, passed = WHO_HAS_A_PHONE[arrangement](table.host.players)
        table.send(PhonesChanged(frozenset(seated), frozenset(seated), passed, passed))
        while table.host.lobby and len(table.events) < 150:
            check(table, chance)
            asked.add(table.host.prompt.key.split()[0])
            listed = {o.id for o in table.host.prompt.options if o.move.kind != "just_start"}
            taps = [(s, b) for s in phones_of(table) for b in (*s.buttons, *s.menu)]
            if onward := [(s, b) for s, b in taps if b.id in listed]:
                seat, button = chance.choices(onward, [1 if b.minor else 4 for _, b in onward])[0]
                table.send(Pressed(button.id, seat.player or None))
            else:  # too many numbers for buttons
                seat = phones_of(table)[0]
                table.send(Submitted("30", seat.player or None, seat.field.kind))
    assert asked >= {
        "listeners",
        "pile",
        "sees",
        "teams",
        "pick",
        "team",
        "category",
        "first",
        "rules",
    }


def test_an_empty_table_is_answered_from_phones_that_have_no_seat():
    def tap(label):
        view = views.choosing(table.display.screens, ())
        button = next(button for button in view.buttons if button.label == label)
        table.send(Pressed(button.id, None, view.prompt))

    Table().start("say-anything")
    for labels, players in ((["No", "No"], 0), (["No", "Yes"], 4), (["Just start"], 4)):
        table = Table(piped=False, own_ways=False, phones="Phones are served.")
        table.open()
        for label in labels:
            tap(label)
        table.send(Joined("Zoë"))
        assert len(table.host.players) == players + 1


def test_every_command_can_be_given_from_a_phone():
    table = Table(own_ways=False, phones="Phones are served.")
    table.start("say-anything")
    table.send(PhonesChanged(frozenset({"Ben"}), frozenset({"Ben"})))
    for option in table.host.options:
        if option.mode is MatchMode.COMMAND:
            line = Submitted(option.says[0], "Ben", FieldKind.COMMAND)
            assert option.move in [intent.move for intent in fields.resolve(table.host, line)]
