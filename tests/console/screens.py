"""Moments of an evening, as the host would show them."""

from dataclasses import replace

from voicehost.dialogue.prompts import Answer, Secret
from voicehost.host.views import Button, Countdown, Screens, SeatScreen, TableScreen

CODE = ["█" * 33, *["██ ▄▀ " + "█▀▄ ▄" * 5 + "██"] * 15, "▀" * 33]
BANNER = "\n".join([*CODE, "http://127.0.0.1:8000/TIGER"])
TABLE = TableScreen(
    prompt=7,
    title="Say My Name",
    phase="ready",
    round=2,
    player="Ana",
    headline="Ana gives the clues to Cy",
    players=("Ana", "Ben", "Cy", "Di"),
    teams={"Owls": ("Ana", "Cy"), "Foxes": ("Ben", "Di")},
    scores={"Owls": 12, "Foxes": 9},
    buttons=(Button("ready", "Ready", "ready", "ready"),),
    commands=tuple(
        Button(f"hey host {w}", w.title(), f"hey host {w}", w) for w in ("undo", "pause", "repeat")
    ),
)
TURN_BUTTONS = (
    Button("score it", "Score it", "score it", "score"),
    *(Button(move, move.title(), move, move) for move in ("pass", "wrong", "foul")),
)
READY = Screens(TABLE)
LOBBY = Screens(TableScreen(headline="Who is playing?", players=("Ana", "Ben")))
WON = Screens(replace(TABLE, phase="over", player=None, headline="Play again?", winners=("Owls",)))
ANSWERS = Screens(
    replace(
        TABLE,
        phase="bet",
        headline="What is the best thing to find in a coat pocket?",
        answers=tuple(Answer(n, "Ben", f"answer {n} " + "la " * n * n) for n in range(1, 8)),
        buttons=tuple(Button(f"number {n}", f"{n}", f"number {n}", "bet") for n in range(1, 29)),
    )
)
CARDS = tuple(f"Card {letter}" for letter in "ABCDEFGHIJKLMNOPQRST")


def turn(card="Titanic", left=30, running=False):
    secret = Secret(f"Your card is {card}.", card, notes=("A film", "Key Word: ship"))
    table = replace(TABLE, prompt=8, phase="turn", countdown=Countdown(left, 30, running))
    return Screens(table, screen=SeatScreen("Ana", secret, TURN_BUTTONS))


def hand(count):
    secret = Secret("Your hand.", cards=CARDS[:count], notes=("Keep five",))
    return Screens(replace(TABLE, phase="draft"), screen=SeatScreen("Ana", secret))
