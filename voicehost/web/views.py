"""What a phone is sent.

A secret travels in a `Playing` view and nowhere else, and `playing` is the one place that picks
a seat's screen. The other views have no field that could hold one.
"""

import json
from dataclasses import replace

import msgspec

from voicehost.host.views import Button, Countdown, Outcome, Screens, SeatScreen, TableScreen
from voicehost.web.seats import Seat


class _Sent(msgspec.Struct, frozen=True, tag=str.lower):
    pass


class Choosing(_Sent, frozen=True):
    title: str
    players: tuple[str, ...]
    taken: tuple[Seat, ...]
    # While the table is empty there is no seat to answer from, so any phone may.
    question: str = ""
    prompt: int = 0
    buttons: tuple[Button, ...] = ()


class Waiting(_Sent, frozen=True):
    seat: Seat
    joining: bool


class Playing(_Sent, frozen=True):
    table: TableScreen
    passed: bool
    seat: SeatScreen


class Watching(_Sent, frozen=True):
    table: TableScreen
    address: str


class Clock(_Sent, frozen=True):
    countdown: Countdown | None


class Captions(_Sent, frozen=True):
    lines: tuple[str, ...]
    earlier: bool = False  # said before this phone connected; they replace what it shows
    mark: str = ""  # with `number`, of a `MarkedLine`
    number: int = 0


class Receipt(_Sent, frozen=True):
    outcome: Outcome
    why: str = ""


class Flash(_Sent, frozen=True):
    tone: str
    text: str


class Token(_Sent, frozen=True):
    token: str


class Notice(_Sent, frozen=True):
    text: str


class Beat(_Sent, frozen=True):
    """Tells a page that the host is still there: scripts are not shown a socket's pings."""


View = Choosing | Waiting | Playing | Watching


def public(screens: Screens) -> TableScreen:
    """The clock travels by itself, since a phone that comes late needs it brought up to date."""
    return replace(screens.table, countdown=None, commands=())


def playing(screens: Screens, seat: Seat) -> Playing:
    if seat is None:
        return Playing(public(screens), passed=True, seat=screens.passed)
    return Playing(public(screens), passed=False, seat=screens.seats.get(seat, SeatScreen(seat)))


def choosing(screens: Screens, taken: tuple[Seat, ...]) -> Choosing:
    table = screens.table
    if table.players:
        return Choosing(table.title, table.players, taken)
    buttons = () if screens.passed.field else table.buttons  # a name is given by joining
    return Choosing(table.title, (), taken, table.headline, table.prompt, buttons)


def clock(countdown: Countdown | None, age_seconds: float) -> Clock:
    if countdown and countdown.running:
        return Clock(replace(countdown, left=max(0.0, countdown.left - age_seconds)))
    return Clock(countdown)


def encode(message: _Sent) -> str:
    plain = msgspec.to_builtins(message, enc_hook=dict)  # any mapping may stand on a screen
    try:
        return msgspec.json.encode(plain).decode()
    except UnicodeEncodeError:
        # Half a surrogate pair, as from a name given in the wrong encoding.
        return json.dumps(plain)
