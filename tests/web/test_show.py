"""The table view: the reveal keeps time with the voice, and everything fits a television."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.web.measures import SMALLEST_TEXT, TELEVISION, TEXT_SIZES
from tests.web.party import (
    ANSWERING,
    ANSWERS,
    BETTING,
    HURRIED,
    LOBBY,
    OVER,
    SCORED,
    TURN,
    seats,
    table_with,
    until,
)
from voicehost.dialogue.prompts import Answer
from voicehost.dialogue.speech import Tone
from voicehost.dialogue.stage import Mark, MarkedLine, Stage
from voicehost.host.views import Countdown


def television(party, visit, screens, **options):
    party.show(screens)
    page = visit(f"{party.phones.url}#table", viewport=TELEVISION, **options)
    expect(page.get_by_role("heading", level=1)).to_have_text(screens.table.headline)
    return page


def test_the_reveal_waits_for_the_voice(party, visit):
    page = television(party, visit, ANSWERING, script=HURRIED)
    headline, points = page.get_by_role("heading", level=1), page.locator("#scores .points")
    face_up = page.locator("#answers .text:visible")

    def say(*line):
        party.phones.caption(MarkedLine(*line))
        expect(page.get_by_role("log")).to_contain_text(line[0])

    choosing = table_with(BETTING, phase="choose", stage=Stage(), speaking=True)
    party.show(choosing)
    expect(page.locator(".covered")).to_have_count(3)
    for number in (1, 2):
        say(f"Number {number}.", Mark.ANSWER, number)
        expect(face_up).to_have_text([answer.text for answer in ANSWERS[:number]])
    party.show(table_with(choosing, speaking=False))  # it was cut off
    expect(face_up).to_have_count(3)

    party.show(BETTING)
    expect(page.locator("#answers li").nth(1).locator(".token")).to_have_count(3)
    party.show(table_with(SCORED, speaking=True))
    expect(headline).to_have_text("Ana chose…")
    expect(page.locator(".chosen")).to_have_count(0)
    say("Ana chose number two.", Mark.CHOICE)
    expect(page.locator(".chosen .text")).to_have_text("Cold pizza")
    expect(points).to_have_text(["5", "3", "2", "0"])
    say("Three points each.", Mark.POINTS)
    expect(points).to_have_text(["6", "5", "3", "3"])
    expect(headline).to_have_text(SCORED.table.headline)

    party.show(table_with(OVER, speaking=True))
    expect(headline).to_have_text("That’s the game…")
    expect(page.locator("#finale")).to_be_hidden()
    party.phones.flash(Tone.FANFARE)
    expect(page.locator("#winners")).to_have_text("Foxes win!")
    awards = ["Good sport Ana and Cy: staying on", "Quickest Di: 4 cards in a turn"]
    for number, award in enumerate(awards, 1):
        expect(page.locator("#awards li:visible")).to_have_text(awards[: number - 1])
        say(award, Mark.AWARD, number)
    expect(page.locator("#awards li:visible")).to_have_text(awards)


def test_a_phone_says_who_is_awaited_and_follows_the_reveal_unless_it_is_up(party, visit):
    party.show(ANSWERING)
    buzzing = HURRIED + "window.buzzes = 0; navigator.vibrate = () => buzzes++;"
    ben, cy = (visit(party.phones.url, name, script=buzzing) for name in ("Ben", "Cy"))
    expect(ben.locator("#cue")).to_have_text("Send yours when you like")
    party.show(replace(table_with(BETTING, player="Cy"), seats=seats()))
    expect(ben.locator("#cue")).to_have_text("Waiting for Cy")
    first = ben.locator("#answers li").first.bounding_box()
    party.show(table_with(BETTING, player="Ben"))
    expect(ben.get_by_text("Your bet")).to_be_visible()
    assert ben.locator("#answers li").first.bounding_box() == first

    party.show(table_with(SCORED, player="Ben", speaking=True))
    party.phones.caption(MarkedLine("Ana chose number two.", Mark.CHOICE))
    expect(cy.get_by_role("heading", level=1)).to_have_text("Ana chose Cy’s answer!")
    expect(ben.get_by_role("heading", level=1)).to_have_text(SCORED.table.headline)
    expect(ben.locator("#cue")).to_have_text("Your turn")
    assert [page.evaluate("buzzes") for page in (ben, cy)] == [1, 1]


def test_nothing_moves_unless_motion_is_allowed(party, visit):
    page = television(
        party,
        visit,
        TURN,
        script="""
        window.moved = 0;
        addEventListener("animationstart", () => moved++);
        addEventListener("transitionrun", () => moved++);
        Element.prototype.animate = () => moved++;""",
    )
    overtaken = table_with(OVER, scores={"Owls": 12, "Foxes": 9}, winners=("Owls",))
    for screens in (BETTING, overtaken):
        party.show(screens)
    expect(page.locator("#winners")).to_have_text("Owls win!")
    assert page.evaluate("moved") == 0
    page.emulate_media(reduced_motion="no-preference")
    party.show(TURN)
    until(lambda: page.evaluate("moved"))


def test_it_shows_what_is_public_in_text_that_can_be_read_from_the_sofa(party, visit):
    party.phones.caption("Said before it was switched on.")
    page = television(party, visit, LOBBY, script=HURRIED)
    expect(page.get_by_role("log")).to_contain_text("switched on.")
    until(lambda: page.get_by_alt_text("QR code").evaluate("image => image.naturalWidth"))
    for screens in (LOBBY, ANSWERING, BETTING, OVER, TURN):
        party.show(screens)
        expect(page.get_by_role("heading", level=1)).to_have_text(screens.table.headline)
        smallest = page.evaluate(TEXT_SIZES)[0]
        assert smallest[0] >= SMALLEST_TEXT, smallest
    expect(page.locator("#scores li")).to_have_text(["Foxes Ben, Di 9", "Owls Ana, Cy 7"])
    assert "Titanic" not in page.content()
    party.show(table_with(TURN, countdown=Countdown(1.2, 30, True)))
    expect(page.get_by_role("timer")).to_have_text("0 seconds")
    party.show(table_with(TURN, countdown=Countdown(12, 30, False)))
    expect(page.get_by_role("timer")).to_have_text("12 stopped")

    long = tuple(Answer(n, "Ana", "a long answer that runs on " * 3) for n in range(1, 12))
    crowd = {f"Player {n}": n for n in range(16)}
    party.show(table_with(BETTING, answers=long, scores=crowd))
    party.phones.caption("The rules take some telling. " * 8 + "The end.")
    expect(page.get_by_text("The end.")).to_be_in_viewport(ratio=0.99)
    for last in ("#answers li", "#scores li"):
        expect(page.locator(last).last).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("stage.firstElementChild.offsetHeight <= stage.clientHeight")
