"""The screens of random evenings, drawn in Chromium: each button is there, and all of it fits."""

import pytest
from playwright.sync_api import expect

from tests.support.phone_wandering import wander
from tests.web.measures import CUT_OFF, SMALL_PHONE, SMALLEST_TEXT, TELEVISION, TEXT_SIZES
from tests.web.party import HURRIED, table_with
from voicehost.games.catalogue import GAMES
from voicehost.host.views import Screens

ON_SHOW = """() => [...document.querySelectorAll(".scene [data-option]")]
    .filter((node) => node.checkVisibility()).map((node) => node.dataset.option)"""
FITS = "stage.firstElementChild.offsetHeight <= stage.clientHeight"


def one_of_each_kind(game):
    """The table's screen with a seat's, wherever the question or the kinds of button are new."""
    found = {}
    for table in wander(game, "one each", players=8):
        screens = table.display.screens
        for seat in screens.seats.values():
            moves = frozenset(button.move for button in seat.buttons)
            kind = table.host.prompt.key.split()[0], moves, bool(seat.field)
            found[kind] = screens.table, seat
    return found


@pytest.mark.parametrize("game", GAMES)
def test_a_full_table_on_a_small_phone_and_a_television(party, visit, game):
    phone = visit(party.phones.url, "Ana", viewport=SMALL_PHONE, script=HURRIED)
    television = visit(f"{party.phones.url}#table", viewport=TELEVISION, script=HURRIED)
    for number, (kind, (table, seat)) in enumerate(one_of_each_kind(game).items(), 1000):
        party.show(table_with(Screens(table, {"Ana": seat}), prompt=number))
        for page in (phone, television):
            expect(page.locator("body")).to_have_attribute("data-prompt", str(number))
        # A split bet is made on the buttons of the two answers.
        wanted = {b.id for b in seat.buttons if b.move != "bet" or len(set(b.numbers)) == 1}
        assert set(phone.evaluate(ON_SHOW)) == wanted, kind
        assert phone.locator("#answer, #given").filter(visible=True).count() == bool(seat.field)
        assert phone.evaluate(CUT_OFF) == [], kind
        assert television.evaluate(FITS), kind
        size, text = television.evaluate(TEXT_SIZES)[0]
        assert size >= SMALLEST_TEXT, (kind, text)
