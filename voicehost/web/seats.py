"""Which token holds which seat. A seat is a player's name, or None for the phone that goes round.

A token holds one seat at most, and a seat has one token. A held seat changes hands only when its
owner gives it up or the table allows it. One request at a time waits on a seat, so the table's
answer reaches the phone that it was asked about. Tokens are known here by their digests.
"""

from dataclasses import dataclass

from voicehost.core.table import Players
from voicehost.web.credentials import KeyFile

Seat = str | None
PATIENCE_SECONDS = 120.0  # for the table's answer
JOINING_SECONDS = 8.0  # the host adds a name at once, or says why not
_MOST_KEPT = 64  # seats, with those of names that have left the table


@dataclass
class Request:
    seat: Seat
    token: str
    since: float
    joining: bool  # the name is not at the table yet; otherwise the table is being asked
    withdrawn: bool = False  # the table's answer is still to come, and is then of no effect


class Seating:
    def __init__(self, file: KeyFile) -> None:
        self._file = file
        self._held: dict[Seat, str] = {}
        self._held.update(file.keys.seats.items())
        if file.keys.passed:
            self._held[None] = file.keys.passed
        self.players: Players = ()
        self.requests: dict[Seat, Request] = {}

    def held(self) -> dict[Seat, str]:
        """Only the seats that are at the table now."""
        return {seat: token for seat, token in self._held.items() if self.is_at_table(seat)}

    def is_at_table(self, seat: Seat) -> bool:
        return seat is None or seat in self.players

    def seats_by_token(self) -> dict[str, Seat]:
        return {token: seat for seat, token in self.held().items()}

    def request_of(self, token: str) -> Request | None:
        waiting = (r for r in self.requests.values() if r.token == token and not r.withdrawn)
        return next(waiting, None)

    def give(self, seat: Seat, token: str) -> None:
        others = [(s, t) for s, t in self._held.items() if s != seat and t != token]
        others.sort(key=lambda pair: self.is_at_table(pair[0]))  # the absent are forgotten first
        self._held = dict([*others, (seat, token)][-_MOST_KEPT:])
        self._keep()

    def release(self, token: str) -> None:
        """Gives up whatever this token holds or waits for."""
        if request := self.request_of(token):
            request.withdrawn = True
            if request.joining:
                del self.requests[request.seat]
        if token in self._held.values():
            self._held = {s: t for s, t in self._held.items() if t != token}
            self._keep()

    def lapsed(self, now: float) -> list[Request]:
        """Removes the requests that have waited too long, or whose player has left."""
        over = [
            request
            for request in self.requests.values()
            if now - request.since > (JOINING_SECONDS if request.joining else PATIENCE_SECONDS)
            or not (request.joining or self.is_at_table(request.seat))
        ]
        for request in over:
            del self.requests[request.seat]
        return over

    def _keep(self) -> None:
        seats = {seat: token for seat, token in self._held.items() if seat is not None}
        self._file.keep_seats(seats, self._held.get(None))


def named(name: str, names: Players) -> str | None:
    """The one of `names` that this is, whatever its capitals."""
    return next((each for each in names if each.casefold() == name.casefold()), None)
