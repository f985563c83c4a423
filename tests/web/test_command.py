"""Phones against the real command: a restart, a change of phone, and one phone passed round."""

import json
import os
import queue
import subprocess
import sys
import threading

import pytest
from playwright.sync_api import expect

from tests.web.party import PATIENCE


class Command:
    """The running host. Its events say whose move it is; the phones make the move."""

    def __init__(self, home, *words):
        flags = ("--typed", "--no-screen", "--phones", "--bind", "127.0.0.1", "--port", "0")
        self.process = subprocess.Popen(
            [sys.executable, "-m", "voicehost", *words, *flags, "--events", "-"],
            env=os.environ | {"VOICEHOST_HOME": str(home), "VOICEHOST_OFFLINE": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.latest, self.secrets, self.phones = {}, {}, {}
        self._events = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.url = self.wait_for("phones")["url"]
        self.wait_for("listening")

    def _read(self):
        for line in self.process.stdout:
            self._events.put(json.loads(line))

    def wait_for(self, *kinds, saying=""):
        while True:
            event = self._events.get(timeout=PATIENCE)
            self.latest[event["type"]] = event
            if event["type"] == "secret":
                self.secrets[event["player"]] = event
            if event["type"] in kinds and saying in event.get("text", ""):
                return event

    def stop(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self.process.stdin.close()
        self.process.stdout.close()

    def seat(self, visit, *players):
        for player in players:
            self.phones[player] = visit(self.url, player)
            self.wait_for("said", saying=f"{player} is on a phone")
        self.tell("hey host repeat")

    def tell(self, line):
        """From the host's own keyboard; returns once every earlier event has been read."""
        self.process.stdin.write(f"{line}\n")
        self.process.stdin.flush()
        self.wait_for("heard", saying=line)
        self.wait_for("listening")

    @property
    def asked(self):
        return self.latest["listening"]

    def page_of(self, player):
        """Once it has caught up with the host."""
        page = self.phones[player]
        expect(page.locator("body")).to_have_attribute("data-phase", self.asked["phase"])
        return page

    def tap(self, player, say):
        self.page_of(player).locator(f"[data-say={json.dumps(say)}]:visible").tap()
        self.wait_for("listening", "game_over")

    def take_default(self):
        move = self.asked["moves"][0]
        self.tap(move.get("by") or self.asked["player"] or next(iter(self.phones)), move["say"])


@pytest.fixture
def start(tmp_path):
    evenings = []

    def start(*words):
        evenings.append(Command(tmp_path, *words))
        return evenings[-1]

    yield start
    for session in evenings:
        session.stop()


def test_a_seat_outlives_a_killed_host_and_moves_only_by_consent(start, visit):
    first = start("play", "things-you-can-say", "--players", "Ana,Ben,Cy", "--seed", "3")
    first.seat(visit, "Ana", "Ben", "Cy")
    while first.asked["phase"] != "play":
        first.take_default()
    player = first.asked["player"]
    owner, hand = first.phones[player], first.secrets[player]["cards"]
    expect(owner.locator(".hand .text")).to_have_text(hand)
    first.stop()
    expect(owner.locator(".hand")).to_have_count(0)

    session = start("resume")
    owner.get_by_role("button", name="Resume", exact=True).click()
    expect(owner.locator(".hand .text")).to_have_text(hand)

    other = visit(session.url)
    for answer in ("No", "Yes"):
        other.get_by_role("button", name=player, exact=True).click()
        expect(owner.get_by_role("heading", level=1)).to_contain_text("Another phone wants")
        assert hand[0] not in other.content()
        owner.get_by_role("button", name=answer, exact=True).click()
        expect(owner.get_by_role("heading", level=1)).not_to_contain_text("Another phone wants")
    expect(other.locator(".hand .text")).to_have_text(hand)
    expect(owner.get_by_role("alert")).to_contain_text("moved your seat")
    assert hand[0] not in owner.content()


def test_a_latecomer_joins_by_phone_and_the_rest_pass_one_round(start, visit):
    flags = ("--players", "Ana,Ben,Cy", "--seed", "3")
    session = start("play", "things-you-can-say", *flags)
    passed = visit(session.url, "Pass this phone round")
    session.wait_for("said", saying="going round")
    session.phones = dict.fromkeys(("Ana", "Ben", "Cy"), passed)
    session.tell("hey host repeat")
    hands = []
    while len(hands) < 2:
        if session.asked["phase"] == "play":
            player = session.asked["player"]
            expect(passed.locator("#me")).to_contain_text(player)
            expect(passed.locator(".hand .text")).to_have_text(session.secrets[player]["cards"])
            hands.append(session.secrets[player]["cards"])
        else:
            session.page_of("Ana")
            expect(passed.locator("#secret")).to_be_empty()
        session.take_default()
    assert hands[0] != hands[1]

    late = visit(session.url)
    late.get_by_label("New here?").fill("Zoë")
    late.get_by_role("button", name="Join").click()
    expect(late.locator("#me")).to_have_text("Zoë")
