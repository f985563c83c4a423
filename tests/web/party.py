"""A real server on the loopback address, with boards made for the tests in place of a game."""

import contextlib
import http.client
import json
import socket
import time
from dataclasses import replace

from websockets.sync.client import connect

from voicehost.dialogue.prompts import Answer, Secret
from voicehost.host.events import PhonesChanged
from voicehost.host.views import Button, Countdown, Screens, SeatScreen, TableScreen
from voicehost.web.server import PhoneDisplay

PATIENCE = 30  # seconds; only a failing test waits this long
PLAYERS = ("Ana", "Ben", "Cy", "Di")
COMMANDS = tuple(
    Button(f"hey host {w}", w.capitalize(), f"hey host {w}") for w in ("undo", "pause", "repeat")
)
LOBBY = Screens(TableScreen(players=PLAYERS, headline="Who is playing?", commands=COMMANDS))
TABLE = replace(LOBBY.table, prompt=7, title="Say My Name", round=2, player="Ana")
TURN_MOVES = (
    Button("score it", "Score it", "score it", "score"),
    Button("pass", "Pass", "pass", "pass"),
    Button("wrong", "Wrong", "wrong", "wrong"),
    Button("foul", "Foul", "foul", "foul"),
)
CARD = Secret("Titanic. A film. Never say ship.", "Titanic", notes=("A film", "Never say: ship"))
TURN = Screens(
    replace(
        TABLE,
        phase="turn",
        headline="Ana gives the clues",
        teams={"Owls": ("Ana", "Cy"), "Foxes": ("Ben", "Di")},
        scores={"Owls": 7, "Foxes": 9},
        countdown=Countdown(24, 30, True),
        buttons=TURN_MOVES,
    ),
    {name: SeatScreen(name, CARD if name == "Ana" else None, TURN_MOVES) for name in PLAYERS},
)
HAND = ("Jaws", "Cleopatra", "Mount Everest", "Sherlock Holmes", "The Wizard of Oz", "Pizza")
DRAFT = Screens(
    replace(TABLE, phase="draft", headline="Keep five cards", round=None),
    {
        "Ana": SeatScreen(
            "Ana",
            Secret("Your cards.", cards=HAND, notes=("Drop one more.",)),
            (
                Button("keep", "Keep the first five", "keep", "keep"),
                *(
                    Button(f"drop {n}", f"Drop {n}", f"drop {n}", "drop")
                    for n in range(1, len(HAND) + 1)
                ),
            ),
        )
    },
)
ANSWERING = Screens(
    replace(TABLE, title="Say Anything", phase="answer", headline="What is the best snack?"),
    {name: SeatScreen(name, typing="Your answer") for name in PLAYERS},
)
BETS = tuple(
    Button(f"{a} and {b}", f"{a} and {b}", f"{a} and {b}", "bet")
    for a in range(1, 9)
    for b in range(a, 9)
)
BETTING = Screens(
    replace(
        ANSWERING.table,
        phase="bet",
        answers=tuple(Answer(n, PLAYERS[n % 4], text) for n, text in enumerate(HAND, 1)),
        scores=dict(zip(PLAYERS, (3, 5, 0, 2), strict=True)),
        buttons=BETS,
    ),
    {"Ana": SeatScreen("Ana", buttons=BETS)},
)
OVER = Screens(
    replace(TURN.table, headline="The Foxes win!", winners=("Foxes",), countdown=None, buttons=())
)


def table_with(screens, **changes):
    return replace(screens, table=replace(screens.table, **changes))


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


class Wire:
    """A phone with no browser, which keeps every frame that it was sent."""

    def __init__(self, link):
        self.link = link
        self.frames = []
        self.token = ""

    def send(self, kind, **fields):
        self.link.send(json.dumps({"type": kind, **fields}))

    def next(self, kind, such_that=lambda message: True):
        deadline = time.monotonic() + PATIENCE
        while True:
            self.frames.append(self.link.recv(max(0, deadline - time.monotonic())))
            message = json.loads(self.frames[-1])
            if message["type"] == "token":
                self.token = message["token"]
            if message["type"] == kind and such_that(message):
                return message

    def settle(self):
        """Returns once the server has dealt with everything sent so far."""
        assert self.link.ping().wait(PATIENCE)


class Party:
    def __init__(self, folder):
        self.folder = folder
        self._links = contextlib.ExitStack()
        self.start()

    def start(self, screens=LOBBY):
        self.events = []
        self.phones = PhoneDisplay(self.events.append, "127.0.0.1", 0, self.folder)
        self.port = int(self.phones.address.rpartition(":")[2])
        self.show = self.phones.show
        self.show(screens)

    def stop(self):
        self.phones.close()
        self.phones._thread.join(PATIENCE)
        self._links.close()

    def sent(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def hears(self, event):
        until(lambda: event in self.events)

    def seats(self):
        return [PhonesChanged(), *self.sent(PhonesChanged)][-1]

    def get(self, path, **headers):
        web = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        with contextlib.closing(web):
            web.request("GET", path, headers=headers)
            reply = web.getresponse()
            reply.text = reply.read().decode()
        return reply

    def dial(self, code=None, **options):
        address = self.phones.address
        link = connect(
            f"ws://{address}/socket?code={self.phones.code if code is None else code}",
            sock=socket.create_connection(("127.0.0.1", self.port)),
            open_timeout=PATIENCE,
            close_timeout=0.1,
            **{"origin": f"http://{address}", "max_queue": None, **options},
        )
        return Wire(self._links.enter_context(link))

    def wire(self, **hello):
        wire = self.dial()
        wire.send("hello", **hello)
        return wire

    def asking(self, kind, **fields):
        wire = self.wire()
        wire.next("choosing")
        wire.send(kind, **fields)
        return wire

    def seated(self, player):
        wire = self.asking("claim", player=player)
        wire.view = wire.next("playing")
        return wire
