"""Whole games against the real command, played only by tapping and typing on phones."""

import json
import os
import queue
import subprocess
import sys
import threading

import pytest
from playwright.sync_api import expect

from tests.support.speech import DECK
from tests.web.party import PATIENCE
from voicehost.core.cards import first_form
from voicehost.decks.loading import read_deck
from voicehost.games.say_my_name.schema import SCHEMA

MOST_MOVES = 400
TELEVISION = {"width": 1280, "height": 720}


class Evening:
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
        # A click, because two taps this quick on one spot would count as a double tap.
        self.page_of(player).locator(f"[data-say={json.dumps(say)}]").click()
        self.wait_for("listening", "game_over")

    def type(self, player, text):
        field = self.page_of(player).locator("#answer-text")
        field.fill(text)
        field.press("Enter")
        self.wait_for("listening", "game_over")

    def take_default(self):
        """The first move, but Ana's answer is everyone's favourite, which keeps a game short."""
        moves = self.asked["moves"]
        hers = [[answer["number"]] for answer in self.asked["answers"] if answer["player"] == "Ana"]
        move = next((move for move in moves if move.get("numbers") in hers), moves[0])
        self.tap(move.get("by") or self.asked["player"] or next(iter(self.phones)), move["say"])

    def guess_the_card(self):
        giver = self.asked["player"]
        card = self.secrets[giver]["card"]
        expect(self.phones[giver].locator("#secret .name")).to_have_text(card)
        teams = self.latest["started"]["teams"].values()
        mates = next((team for team in teams if giver in team), self.phones)
        guesser = next(player for player in mates if player != giver)
        assert card not in self.phones[guesser].locator("#secret").text_content()
        self.type(guesser, card)

    def play(self, until=None):
        """Returns the phases that were played."""
        phases = set()
        for count in range(MOST_MOVES):
            if "game_over" in self.latest or self.asked["phase"] == until:
                return phases
            phases.add(self.asked["phase"])
            if self.asked["phase"] == "turn":
                self.guess_the_card()
            elif self.asked["free"]:
                self.type(self.asked["player"], f"<b>answer {count}</b>")
            elif self.asked["phase"] == "lightning":
                self.process.stdin.write("/wait 60\n")
                self.process.stdin.flush()
                self.wait_for("listening", "game_over")
            else:
                self.take_default()
        pytest.fail(f"The game did not end: {self.asked}")

    def finish(self, television):
        """Returns the final scores, once the pages show them and the host has gone."""
        result = self.latest["game_over"]
        for page in (television, self.phones["Ana"]):
            expect(page.locator("#scores .won")).to_have_count(len(result["winners"]))
            for name, points in result["scores"].items():
                row = page.locator("#scores li", has=page.get_by_text(name, exact=True))
                expect(row.locator(".points")).to_have_text(str(points))
        assert self.process.wait(PATIENCE) == 0
        return result["scores"]


@pytest.fixture
def start(tmp_path):
    evenings = []

    def start(*words):
        evenings.append(Evening(tmp_path, *words))
        return evenings[-1]

    yield start
    for session in evenings:
        session.stop()


@pytest.mark.parametrize(
    ("game", "players", "flags", "phases"),
    [
        ("say-my-name", "Ana,Ben,Cy,Di", ("--cards", "1"), {"draft", "turn", "lightning"}),
        ("everyone-vs-everyone", "Ana,Ben,Cy", ("--cards", "1"), {"draft", "turn"}),
        ("say-anything", "Ana,Ben,Cy", (), {"question", "answer", "choose", "bet"}),
        ("things-you-can-say", "Ana,Ben,Cy", (), {"play", "respond", "choose"}),
    ],
    ids=["say-my-name", "everyone-vs-everyone", "say-anything", "things-you-can-say"],
)
def test_a_whole_game_on_phones(start, visit, game, players, flags, phases):
    session = start("play", game, "--players", players, "--seed", "3", *flags)
    session.seat(visit, *players.split(","))
    television = visit(f"{session.url}#table", viewport=TELEVISION)
    assert session.play() >= phases
    assert max(session.finish(television).values()) > 0


def test_a_whole_game_in_which_the_host_gives_the_clues(start, visit, violations):
    flags = ("--players", "Ana,Ben", "--teams", "together", "--cards", "3", "--seed", "3")
    session = start("play", "host-gives-clues", *flags, "--no-rules", "--deck", str(DECK))
    session.seat(visit, "Ana", "Ben")
    television = visit(f"{session.url}#table", viewport=TELEVISION)
    cards = {card["clue_1"]: card for card in read_deck(DECK, [SCHEMA]).cards}

    def card_on_show():
        """Found by the clue that the host has just said, which every page must show."""
        card = cards[session.latest["said"]["text"]]
        for page in (television, *session.phones.values()):
            expect(page.get_by_role("heading", level=1)).to_contain_text(card["clue_1"])
            assert first_form(card["character"]) not in page.content()
        return card

    session.play(until="clue")
    session.type("Ben", first_form(card_on_show()["character"]))
    assert list(session.latest["scores"]["scores"].values()) == [3]

    card = card_on_show()
    session.tap("Ben", "next clue")
    expect(session.phones["Ana"].get_by_role("heading", level=1)).to_contain_text(card["clue_2"])
    assert not violations(session.phones["Ana"])
    session.type("Ana", "Is it a zebra?")
    session.type("Ana", f"Is it {first_form(card['character'])}?")

    card = card_on_show()
    session.tap("Ana", "pass")
    expect(television.locator("#captions")).to_contain_text(first_form(card["character"]))
    assert list(session.finish(television).values()) == [5]


def test_a_seat_outlives_a_killed_host_and_moves_only_by_consent(start, visit):
    first = start("play", "things-you-can-say", "--players", "Ana,Ben,Cy", "--seed", "3")
    first.seat(visit, "Ana", "Ben", "Cy")
    first.play(until="play")
    player = first.asked["player"]
    owner, hand = first.phones[player], first.secrets[player]["cards"]
    expect(owner.locator(".hand .text")).to_have_text(hand)
    first.stop()
    expect(owner.locator(".hand")).to_have_count(0)

    session = start("resume")
    owner.get_by_role("button", name="Resume").click()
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
