"""Every screen, for players who use a screen reader, a keyboard or magnification."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.web.measures import CUT_OFF
from tests.web.party import (
    ANSWERING,
    BETTING,
    DRAFT,
    HURRIED,
    LOBBY,
    OVER,
    PLAYERS,
    SCORED,
    TURN,
    seats,
    table_with,
)
from voicehost.dialogue.prompts import Secret
from voicehost.dialogue.speech import Tone
from voicehost.dialogue.stage import Mark, MarkedLine
from voicehost.host.events import Pressed, Submitted
from voicehost.host.views import Countdown, SeatScreen

PHONE = {"width": 390, "height": 844}
ZOOMED = {"width": 195, "height": 422}  # what the same phone lays out at 200%
TELEVISION = {"width": 1280, "height": 720}
CROWDED = table_with(LOBBY, players=(*PLAYERS, "W" * 40), headline="Nearly there")

HOLD_FLASHES = """const later = setTimeout;
window.setTimeout = (action, ms) => String(action).includes("flash") ? 0 : later(action, ms);"""

RECORD_ANNOUNCEMENTS = """() => {
    window.announced = [];
    const regions = "[aria-live=polite], [aria-live=assertive], [role=status], [role=alert]";
    for (const region of document.querySelectorAll(regions)) {
        const note = (changes) => announced.push(...changes
            .flatMap((change) => [...change.addedNodes].map((node) => node.textContent))
            .filter((text) => text && text !== "Hear it again"));
        new MutationObserver(note).observe(
            region, {childList: true, characterData: true, subtree: true});
    }
}"""


def every_screen(party, visit, viewport):
    """Yields the name of each screen, and a page that is showing it."""
    page = visit(f"http://{party.phones.address}/?code=wrong", viewport=viewport, script=HURRIED)
    heading = page.get_by_role("heading", level=1)
    yield "code", page

    def games(view):
        for screens in (CROWDED, DRAFT, TURN, ANSWERING, BETTING, OVER):
            party.show(screens)
            party.phones.caption("The host has rather a lot to say about this. " * 3)
            expect(page.locator("body")).to_have_attribute("data-phase", screens.table.phase)
            expect(heading).to_have_text(screens.table.headline)
            yield f"{view}: {screens.table.headline}", page
            if screens is BETTING:  # the reveal stays up while the voice has yet to give the points
                party.show(table_with(SCORED, speaking=True))
                party.phones.caption(MarkedLine("Ana chose two.", Mark.CHOICE))
                expect(page.locator(".chosen")).to_be_visible()
                yield f"{view}: the reveal", page

    party.show(CROWDED)
    party.seated("Ben")
    page.goto(party.phones.url)
    expect(heading).to_have_text("Who are you?")
    yield "choosing", page
    page.get_by_role("button", name="Ben").click()
    expect(heading).to_have_text("Asking the table…")
    yield "waiting", page
    party.phones.rule_on_seat("Ben", False)
    expect(page.get_by_role("alert")).to_contain_text("said no")
    yield "refused", page

    page.get_by_role("button", name="Pass this phone round").click()
    expect(page.locator("#me")).to_have_text("Shared phone")
    for summary in page.locator("summary").all():
        summary.click()
    yield "passed round, with every menu open", page
    page.get_by_role("button", name="Quit").click()
    yield "asked to confirm", page
    page.keyboard.press("Escape")
    party.show(replace(CROWDED, passed=SeatScreen("W" * 40)))
    expect(page.get_by_text("Pass the phone to")).to_be_visible()
    yield "changing hands", page
    page.get_by_role("button", name="Stop passing").click()
    page.get_by_role("button", name="Ana").click()
    yield from games("seat")

    page.goto(f"{party.phones.url}#table")
    expect(page.get_by_text("Leave the table view")).to_be_visible()
    yield from games("table view")
    party.stop()
    expect(page.get_by_text("The host has finished")).to_be_visible()
    yield "host gone", page


def test_axe_finds_no_violation_on_any_screen(party, visit, violations):
    for name, page in every_screen(party, visit, PHONE):
        if name.startswith("table view"):
            page.set_viewport_size(TELEVISION)
        assert violations(page) == [], name


def test_at_double_size_nothing_runs_off_the_side(party, visit):
    for name, page in every_screen(party, visit, ZOOMED):
        assert page.evaluate(CUT_OFF) == [], name


def test_every_tone_has_a_legible_twin(party, visit, violations):
    party.show(ANSWERING)  # "Speak now" is shown only to whoever is to speak
    page = visit(party.phones.url, "Ana", script=HOLD_FLASHES)
    for tone in Tone:
        party.phones.flash(tone)
        expect(page.locator("#flash")).to_have_text(tone.value)
        if tone in (Tone.RIGHT, Tone.PASS, Tone.WRONG):  # one of each colour
            assert violations(page) == []


def tab_to(page, name):
    for _ in range(30):
        page.keyboard.press("Tab")
        words = "(e = document.activeElement) => e.id + ' ' + (e.tabIndex < 0 ? '' : e.innerText)"
        if name in page.evaluate(f"({words})()"):
            outline = page.evaluate("getComputedStyle(document.activeElement).outlineStyle")
            assert outline == "solid"
            return
    pytest.fail(f"The keyboard cannot reach {name}.")


def test_the_keyboard_alone_is_enough(party, visit):
    party.show(DRAFT)
    page = visit(party.phones.url)
    heading = page.get_by_role("heading", level=1)
    expect(heading).to_have_text("Who are you?")
    tab_to(page, "Ana")
    page.keyboard.press("Enter")
    expect(heading).to_be_focused()
    tab_to(page, "Cleopatra")
    page.keyboard.press("Space")
    party.hears(Pressed("drop 2", "Ana", 7))

    party.show(TURN)
    expect(heading).to_have_text(TURN.table.headline)
    tab_to(page, "Pass")
    party.show(table_with(TURN, prompt=8, headline="Next card"))
    expect(heading).to_have_text("Next card")
    page.keyboard.press("Enter")  # the focus has stayed, and the button is the new prompt's
    party.hears(Pressed("pass", "Ana", 8))

    party.show(ANSWERING)
    expect(heading).to_be_focused()
    tab_to(page, "answer-text")
    page.keyboard.type("crisps\n")
    tab_to(page, "Tell the host")
    page.keyboard.press("Enter")
    tab_to(page, "Pause")
    page.keyboard.press("Enter")
    party.hears(Pressed("pause", "Ana", 7))
    assert party.sent(Submitted)[0].text == "crisps"


def test_a_screen_reader_is_told_each_change_once(party, visit):
    party.show(TURN)
    page = visit(party.phones.url, "Ana", script=HURRIED)
    page.evaluate(RECORD_ANNOUNCEMENTS)
    later = table_with(TURN, prompt=8, countdown=Countdown(2, 30, True), scores={"Owls": 8})
    party.show(table_with(later, headline="Ana gives the clues, with one card fewer"))
    party.phones.caption("The room hears this anyway.")
    party.phones.flash(Tone.TEN_SECONDS)
    expect(page.get_by_role("timer")).to_have_text("0 seconds")
    assert page.evaluate("announced") == []

    party.show(replace(later, seats=seats(Ana=Secret("Jaws", "Jaws"))))
    expect(page.get_by_text("Jaws")).to_be_visible()
    assert page.evaluate("announced.splice(0)") == ["Jaws"]

    betting = replace(table_with(BETTING, player="Ben"), seats=seats())
    for screens in (betting, table_with(betting, player="Cy"), table_with(SCORED, player="Ben")):
        party.show(screens)
    expect(page.locator("#scores .points").first).to_have_text("6")
    assert page.evaluate("announced.splice(0)") == [
        BETTING.table.headline,
        SCORED.table.headline,
        "Ana chose Cy’s answer!",
        "Ana gets 3. Cy gets 3. Di gets 1.",
    ]

    page.get_by_text("This phone", exact=True).click()
    page.get_by_label("Send captions").check()
    party.show(replace(ANSWERING, seats=seats()))
    party.phones.caption(ANSWERING.table.headline)
    expect(page.get_by_role("log")).to_contain_text(ANSWERING.table.headline)
    assert page.evaluate("announced") == [ANSWERING.table.headline]
