"""From speech, through the real transcriber, to the phones and the television in Chromium."""

from contextlib import ExitStack

from playwright.sync_api import expect

from tests.web.evening import Evening
from tests.web.party import HURRIED
from voicehost.host.events import Submitted

TELEVISION = {"width": 1280, "height": 720}
CORRECTION = "a <b>tiny</b> volcano"


def test_a_deaf_judge_reads_the_answers_and_an_author_corrects_one(
    vosk_engine, visit, moonshine, violations
):
    with ExitStack() as stack:
        evening = Evening(vosk_engine, stack, visit)
        evening.caption_with(moonshine)
        evening.open("say-anything", "Ana Ben Cy", first="Ana", rules=False)
        judge, author = (visit(evening.server.url, name, script=HURRIED) for name in ("Ana", "Ben"))
        evening.serve(lambda _: {"Ana", "Ben"} <= evening.host.channels.phones.awake)
        television = visit(f"{evening.server.url}#table", viewport=TELEVISION, script=HURRIED)
        while evening.phase != "answer":
            evening.default()

        evening.say("a very small volcano")
        for page in (judge, television):
            expect(page.locator("#spoken li")).to_contain_text(["very small volcano"])
            expect(page.locator("#spoken li")).to_contain_text(["the host’s guess"])
        assert violations(author) == []
        author.get_by_role("button", name="Correct it").tap()
        author.locator("#answer-text").fill(CORRECTION)
        author.locator("#answer-text").press("Enter")
        evening.serve(lambda event: isinstance(event, Submitted))
        expect(television.locator("#spoken li")).to_have_text([f"Ben: {CORRECTION} as corrected"])

        evening.say("an invisible sandwich")
        for page in (judge, television):
            expect(page.locator("#answers .text")).to_contain_text([CORRECTION, "sandwich"])
            expect(page.locator("#answers .guessed")).to_have_text(["", "the host’s guess"])
        assert len(evening.of("played")) == 2
