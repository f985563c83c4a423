"""A tap does what it aimed at or nothing, and nothing typed is lost: the page's side of both.

The page's clock is moved by hand, and fingers are put down at points, as they are in life.
"""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.web.measures import SMALL_PHONE
from tests.web.party import (
    ANSWERING,
    BETTING,
    CARD,
    DRAFT,
    FIELD,
    TURN,
    TURN_MOVES,
    seats,
    table_with,
    until,
)
from voicehost.dialogue.prompts import Secret
from voicehost.host.events import Interrupted, Pressed, StillTyping, Submitted
from voicehost.host.views import Button, FieldKind, Outcome, SeatScreen, TextField

HAND_CLOCK = """{
    const [later, cancel, timers] = [setTimeout, clearTimeout, new Map()];
    let [now, serial] = [0, 1e6];
    performance.now = () => now;
    window.setTimeout = (action, ms) =>
        ms > 2000 ? later(action, ms) : timers.set(++serial, [now + ms, action]) && serial;
    window.clearTimeout = (id) => timers.delete(id) || cancel(id);
    window.pass = (ms) => {
        now += ms;
        for (const [id, [at, action]] of [...timers]) if (at <= now && timers.delete(id)) action();
    };
}"""


class Phone:
    def __init__(self, party, visit, screens, seat="Ana"):
        self.party = party
        party.show(screens)
        self.page = visit(party.phones.url, viewport=SMALL_PHONE, script=HAND_CLOCK)
        self.button(seat).press("Enter")
        self.show(screens)
        self.wait(2000)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def show(self, screens, prompt=None):
        prompt = prompt or screens.table.prompt
        self.party.show(table_with(screens, prompt=prompt))
        expect(self.page.locator("body")).to_have_attribute("data-prompt", str(prompt))

    def wait(self, ms):
        self.page.evaluate("ms => pass(ms)", ms)

    def spot(self, target):
        target = self.button(target) if isinstance(target, str) else target
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, target):
        """With a click count of one each time, as Safari on iOS gives."""
        self.page.mouse.click(*(target if isinstance(target, tuple) else self.spot(target)))

    def presses(self):
        """All since the last call. The hush that follows them shows that none is on its way."""
        self.page.evaluate("document.getElementById('hush').click()")
        self.party.hears(Interrupted())
        pressed = [(each.option_id, each.prompt_id) for each in self.party.sent(Pressed)]
        self.party.events.clear()
        return pressed


@pytest.fixture
def phone(party, visit):
    return lambda screens, seat="Ana": Phone(party, visit, screens, seat)


def test_taps_in_a_turn(phone):
    phone = phone(TURN)
    spot = phone.spot("Pass")
    phone.tap(spot)
    phone.wait(150)
    phone.tap(spot)
    assert phone.presses() == [("pass", 7)]

    phone.wait(2000)
    phone.show(TURN, prompt=8)
    phone.wait(300)
    phone.tap("Pass")
    phone.tap("Foul")
    phone.wait(600)
    phone.tap("Score it")
    phone.wait(500)
    phone.tap("Score it")
    assert phone.presses() == [("foul", 7), ("score", 7), ("score", 8)]

    phone.page.mouse.move(*spot)
    phone.page.mouse.down()
    phone.show(TURN, prompt=9)
    phone.wait(450)
    phone.page.mouse.up()
    assert phone.presses() == []


def test_a_button_that_has_just_come_under_the_finger_takes_no_tap(phone):
    phone = phone(TURN)
    spot = phone.spot("Score it")
    phone.show(replace(TURN, seats=seats((Button("no", "No", "no"),), Ana=CARD)), prompt=8)
    phone.wait(200)
    phone.tap(spot)
    assert phone.presses() == []
    phone.wait(300)
    phone.tap(spot)
    assert phone.presses() == [("no", 8)]


def test_a_list_stays_put_while_it_is_read_out(phone):
    texts = ("Why?", "What is the longest question that anyone at this table could think of?")
    items = tuple(Button(f"ask {n}", f"{n}. {t}", "", "ask", (n,)) for n, t in enumerate(texts, 1))
    back = Button("back", "Go back", "go back")
    phone = phone(replace(table_with(ANSWERING, headline=texts[0]), seats=seats(items)))
    spot = phone.spot("1 Why?")
    reading = replace(table_with(ANSWERING, headline=texts[1]), seats=seats((back, *items)))
    phone.show(reading, prompt=8)
    expect(phone.page.locator(".reading")).to_contain_text(texts[1])
    assert phone.spot("1 Why?") == spot
    phone.tap(spot)
    assert phone.presses() == [("ask 1", 8)]


def test_a_dropped_card_looks_dropped_and_a_new_card_is_on_the_screen(phone):
    phone = phone(DRAFT)
    expect(phone.page.locator(".dropped")).to_have_text("6 Pizza Dropped")
    phone.tap("Drop 3 Mount Everest")
    assert phone.presses() == [("drop 3", 7)]
    for prompt, card in enumerate((CARD, Secret("Jaws", "Jaws")), 8):
        phone.page.get_by_text("This phone", exact=True).click()
        phone.show(replace(TURN, seats=seats(TURN_MOVES, Ana=card)), prompt)
        for part in (phone.page.locator(".card"), phone.button("Foul")):
            expect(part).to_be_in_viewport(ratio=0.99)


def test_a_bet_is_two_taps_on_the_answers(phone):
    phone = phone(BETTING)
    answers = phone.page.locator("#answers button")
    expect(answers.nth(1)).to_contain_text("the host’s guess")
    for target in (answers.nth(1), "Take it back", answers.nth(2), answers.nth(0), answers.nth(1)):
        phone.tap(target)
        phone.wait(500)
    phone.tap(answers.nth(1))
    assert phone.presses() == [("bet 1 3", 7), ("bet 2 2", 7)]


def test_a_costly_step_is_asked_about(phone):
    phone = phone(TURN)
    phone.page.get_by_text("Tell the host").click()
    for answer in ("No, go back", "Yes"):
        phone.spot("Quit")
        phone.wait(500)
        phone.tap("Quit")
        phone.tap(answer)  # too soon, as the second half of a double tap is
        assert phone.presses() == []
        phone.wait(500)
        phone.tap(answer)
        expect(phone.page.get_by_role("dialog")).to_be_hidden()
    assert phone.presses() == [("quit", 7)]


def test_the_phone_that_goes_round_does_nothing_for_its_next_holder_unasked(phone):
    phone = phone(replace(TURN, passed=SeatScreen("Cy", CARD, TURN_MOVES)), "Pass this phone round")
    ready = (Button("taken", "Ready", "ready", "taken"),)
    phone.show(replace(TURN, passed=SeatScreen("Di", buttons=ready)), prompt=8)
    assert "Titanic" not in phone.page.content()
    phone.wait(1000)
    phone.tap("Ready")
    assert phone.presses() == []

    field = phone.page.get_by_label("Your answer")
    for prompt, name in enumerate(("Ben", "Ana"), 9):
        phone.show(replace(ANSWERING, passed=SeatScreen(name, field=FIELD)), prompt)
        expect(field).to_be_hidden()
        phone.wait(1300)
        phone.tap(f"I’m {name}")
        expect(field).to_be_empty()
        field.fill("only mine")


def test_a_draft_outlasts_a_reload_a_pause_a_restart_and_a_refusal(party, visit):
    party.show(ANSWERING)
    page = visit(party.phones.url, "Ana")
    field, status = page.get_by_role("textbox", name="Your answer"), page.locator("#sent")
    field.press_sequentially("cold pi")
    party.hears(StillTyping("Ana"))
    page.reload()
    field.press("End")
    party.show(replace(table_with(ANSWERING, phase="paused"), seats=seats()))
    expect(field).to_be_hidden()
    party.stop()
    party.start(ANSWERING)
    expect(field).to_be_focused()
    page.keyboard.type("zza\n")
    party.reply("cold pizza", ANSWERING, Outcome.REFUSED, "Cy got there first.")
    expect(status).to_have_text("Not taken: “cold pizza” Cy got there first.")
    expect(field).to_have_value("cold pizza")

    field.fill("help")
    field.press("Enter")
    assert not party.reply("help", ANSWERING, Outcome.UNSURE).confirmed
    page.get_by_role("button", name="It’s my answer").click()
    given = replace(ANSWERING, seats=seats(field=replace(FIELD, given="help")))
    assert party.reply("help", given, Outcome.TAKEN).confirmed
    expect(field).to_be_hidden()

    party.show(replace(ANSWERING, seats=seats(field=replace(FIELD, given="kelp", guessed=True))))
    expect(page.locator("#given")).to_contain_text("The host’s guess at what you said kelp")
    page.get_by_role("button", name="Correct it").click()
    expect(field).to_have_value("kelp")
    party.show(BETTING)
    expect(status).to_contain_text("Not sent: kelp")


def test_a_guess_gets_a_visible_verdict_and_names_the_card_that_it_was_begun_for(party, visit):
    guessing = replace(TURN, seats=seats(field=TextField("Your guess", FieldKind.GUESS, "turn")))
    party.show(guessing)
    page = visit(party.phones.url, "Cy")
    page.get_by_label("Your guess").fill("Jaws")
    party.show(guessing := table_with(guessing, prompt=8))
    expect(page.locator("body")).to_have_attribute("data-prompt", "8")
    page.keyboard.press("Enter")
    assert party.reply("Jaws", guessing, Outcome.WRONG).prompt_id == 7
    expect(page.locator("#sent")).to_have_text("No: “Jaws”")
    page.keyboard.type("Titanic\n")
    assert until(lambda: party.sent(Submitted)) == [
        Submitted("Titanic", "Cy", FieldKind.GUESS, 2, 8)
    ]
