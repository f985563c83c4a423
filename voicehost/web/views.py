"""What a phone is sent.

A secret travels in a `Playing` view and nowhere else, and `playing` is the one place that picks
a seat's board. The other views have no field that could hold one.
"""

import json
from dataclasses import replace

import msgspec

from voicehost.host.views import Countdown, Screens, SeatScreen, TableScreen
from voicehost.web.seats import Seat


class _Sent(msgspec.Struct, frozen=True, tag=str.lower):
    pass


class Choosing(_Sent, frozen=True):
    title: str
    players: tuple[str, ...]
    taken: tuple[Seat, ...]


class Waiting(_Sent, frozen=True):
    seat: Seat
    joining: bool


class Playing(_Sent, frozen=True):
    table: TableScreen
    passed: bool
    seat: SeatScreen | None  # None while the phone that goes round is between holders


class Watching(_Sent, frozen=True):
    table: TableScreen
    address: str


class Clock(_Sent, frozen=True):
    countdown: Countdown | None


class Captions(_Sent, frozen=True):
    lines: tuple[str, ...]
    earlier: bool = False  # said before this phone connected; they replace what it shows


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
    return replace(screens.table, countdown=None)


def playing(screens: Screens, seat: Seat) -> Playing:
    if seat is None:
        return Playing(public(screens), passed=True, seat=screens.passed)
    board = screens.seats.get(seat) or SeatScreen(seat, buttons=screens.table.buttons)
    return Playing(public(screens), passed=False, seat=board)


def clock(countdown: Countdown | None, age_seconds: float) -> Clock:
    if countdown and countdown.running:
        return Clock(replace(countdown, left=max(0.0, countdown.left - age_seconds)))
    return Clock(countdown)


def encode(message: _Sent) -> str:
    plain = msgspec.to_builtins(message, enc_hook=dict)  # any mapping may stand on a board
    try:
        return msgspec.json.encode(plain).decode()
    except UnicodeEncodeError:
        # Half a surrogate pair, as from a name given in the wrong encoding.
        return json.dumps(plain)
