"""A real server on the loopback address, with screens made for the tests in place of a game."""

import contextlib
import http.client
import json
import socket
import time
from dataclasses import replace

from websockets.sync.client import connect

from voicehost.dialogue.prompts import Answer, Secret
from voicehost.dialogue.stage import Award, Stage, Verdict, Wager
from voicehost.host.events import PhonesChanged, Submitted
from voicehost.host.views import (
    Button,
    Countdown,
    Receipt,
    Screens,
    SeatScreen,
    TableScreen,
    TextField,
)
from voicehost.web.server import PhoneDisplay

PATIENCE = 30  # seconds; only a failing test waits this long
# The page's guards and its show run eight times as fast. Its network timeouts stay as they are.
HURRIED = """{
    const [later, now] = [setTimeout, performance.now.bind(performance)];
    window.setTimeout = (action, ms) => later(action, ms < 5000 ? ms / 8 : ms);
    performance.now = () => 8 * now();
}"""
PLAYERS = ("Ana", "Ben", "Cy", "Di")
MENU = (
    *(Button(word.lower(), word, "", group="The game") for word in ("Undo", "Pause")),
    Button("quit", "Quit", "", confirm="End the evening?", group="Ending"),
)


def seats(buttons=(), field=None, **secrets):
    return {name: SeatScreen(name, secrets.get(name), buttons, field, MENU) for name in PLAYERS}


LOBBY = Screens(
    TableScreen(players=PLAYERS, headline="Who is playing?"),
    seats(),
    passed=SeatScreen("", menu=MENU),
)
TABLE = replace(LOBBY.table, prompt=7, title="Say My Name", round=2, player="Ana")
TURN_MOVES = (
    Button("score", "Score it", "score it", "score", looks_back=True),
    Button("pass", "Pass", "pass", "pass"),
    Button("wrong", "Wrong", "wrong", "wrong", looks_back=True),
    Button("foul", "Foul", "foul", "foul", looks_back=True),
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
        stage=Stage(won=("Jumanji", "Frozen")),
    ),
    seats(TURN_MOVES, Ana=CARD),
)
HAND = ("Jaws", "Cleopatra", "Mount Everest", "Sherlock Holmes", "The Wizard of Oz", "Pizza")
DROPS = tuple(Button(f"drop {n}", f"Drop {n}", f"drop {n}", "drop", (n,)) for n in range(1, 6))
DRAFT = Screens(
    replace(TABLE, phase="draft", headline="Keep four cards", round=None),
    seats(
        (Button("keep", "Keep the first four", "keep", "keep"), *DROPS),
        Ana=Secret("Your cards.", cards=HAND, notes=("Drop one more.",)),
    ),
)
QUESTION = "What is the best snack?"
FIELD = TextField("Your answer", topic=QUESTION)
ANSWERING = Screens(
    replace(
        TABLE,
        title="Say Anything",
        phase="answer",
        headline=QUESTION,
        scores=dict(zip(PLAYERS, (3, 5, 0, 2), strict=True)),
        done=("Cy",),
        typing=("Di",),
    ),
    seats(field=FIELD),
)
ANSWERS = (Answer(1, "Ben", "Toast"), Answer(2, "Cy", "Cold pizza", True), Answer(3, "Di", "Figs"))
BETS = tuple(
    Button(f"bet {a} {b}", f"{a} and {b}", f"{a} and {b}", "bet", (a, b))
    for a in range(1, 4)
    for b in range(a, 4)
)
WAGERS = (Wager("Cy", (2, 2)), Wager("Di", (1, 2)))
BETTING = Screens(
    replace(
        ANSWERING.table,
        phase="bet",
        headline="Which did Ana choose?",
        answers=ANSWERS,
        buttons=BETS,
        stage=Stage(QUESTION, bets=WAGERS),
    ),
    seats(BETS),
)
SCORED = Screens(
    replace(
        ANSWERING.table,
        prompt=9,
        round=3,
        phase="question",
        headline="The next question",
        scores={"Ana": 6, "Ben": 5, "Cy": 3, "Di": 3},
        stage=Stage(verdict=Verdict("Ana", "Cy", {"Ana": 3, "Cy": 3, "Di": 1}, WAGERS)),
    ),
    seats(),
)
AWARDS = (
    Award("Good sport", "Ana", "staying on"),
    Award("Quickest", "Di", "4 cards in a turn"),
    Award("Good sport", "Cy", "staying on"),
)
OVER = Screens(
    replace(
        TURN.table,
        phase="lobby",
        headline="Play again?",
        winners=("Foxes",),
        countdown=None,
        buttons=(),
        stage=Stage(awards=AWARDS),
    ),
    seats(),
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

    def reply(self, text, screens, outcome, why=""):
        """Waits for this line, answers it as the host would, and returns its event."""
        event = until(lambda: [e for e in self.sent(Submitted) if e.text == text])[-1]
        self.events.remove(event)
        self.show(replace(screens, receipt=Receipt(event.ticket, outcome, why)))
        return event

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
