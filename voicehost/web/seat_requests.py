"""Gives phones their seats: a free one at once, a held one when the table agrees.

Every request that comes to nothing is answered with the reason.
"""

from collections.abc import Callable, Set

from voicehost.core.table import LONGEST_NAME, MOST_PLAYERS
from voicehost.host.events import Event, Joined, SeatAsked
from voicehost.web.access import SEATINGS, TAKEOVERS, RateLimits
from voicehost.web.seats import Request, Seat, Seating, named
from voicehost.web.tickets import Tickets

_TOO_OFTEN = "That is too many tries. Wait half a minute, then try again."


class SeatRequests:
    def __init__(
        self,
        seating: Seating,
        send: Callable[[Event], None],
        tell: Callable[[str, str], None],
        tickets: Tickets,
    ) -> None:
        """`tell` takes a token and a sentence for its phone."""
        self._seating = seating
        self._send = send
        self._tell = tell
        self._tickets = tickets
        self._seatings = RateLimits(SEATINGS)
        self._takeovers = RateLimits(TAKEOVERS)

    def claim(self, seat: Seat, token: str, address: str, now: float) -> None:
        seating = self._seating
        waiting = seating.requests.get(seat)
        if not seating.is_at_table(seat):
            self._tell(token, "That player is no longer at the table.")
        elif not self._seatings.of(address).spend(now):
            self._tell(token, _TOO_OFTEN)
        elif waiting and waiting.token == token:
            waiting.withdrawn = False
        elif waiting:
            self._tell(token, "Another phone is asking for that seat. Let the table answer first.")
        elif seat not in seating.held():
            seating.give(seat, token)
        elif self._takeovers.of(address).spend(now):
            self._ask_the_table(seat, token, now)
        else:
            self._tell(token, _TOO_OFTEN)

    def join(self, name: str, token: str, address: str, now: float) -> None:
        seating = self._seating
        on_the_way = tuple(r.seat for r in seating.requests.values() if r.joining and r.seat)
        if not any(letter.isalnum() for letter in name):
            self._tell(token, "Type a name with at least one letter in it.")
        elif len(name) > LONGEST_NAME:
            self._tell(token, f"A name can have {LONGEST_NAME} letters at most. Try a shorter one.")
        elif known := named(name, seating.players):
            advice = f"If that is you, tap {known} below. If not, add an initial and try again."
            self._tell(token, f"The name {known} is taken. {advice}")
        elif named(name, on_the_way):
            self._tell(token, "Another phone is joining with that name. Choose a different one.")
        elif len(seating.players) >= MOST_PLAYERS:
            self._tell(token, f"The table is full: it seats {MOST_PLAYERS} players.")
        elif not self._seatings.of(address).spend(now):
            self._tell(token, _TOO_OFTEN)
        else:
            seating.requests[name] = Request(name, token, now, joining=True)
            self._send(Joined(name, self._tickets.issue(token)))

    def refused(self, token: str, why: str) -> bool:
        """Passes on why the host did not add a name. False if this phone was not joining."""
        request = self._seating.request_of(token)
        if request is None or not request.joining:
            return False
        self._seating.release(token)
        self._tell(token, why)
        return True

    def seat_newcomers(self, connected: Set[str], now: float) -> None:
        """Seats the phones whose new names have reached the table."""
        seating = self._seating
        for request in [r for r in seating.requests.values() if r.joining]:
            if name := named(request.seat or "", seating.players):
                del seating.requests[request.seat]
                # An earlier evening's token for this name counts only if its phone is here.
                if seating.held().get(name) in connected:
                    self._ask_the_table(name, request.token, now)
                else:
                    seating.give(name, request.token)

    def rule(self, seat: Seat, allowed: bool) -> None:
        request = self._seating.requests.get(seat)
        if request is None or request.joining:
            return
        del self._seating.requests[seat]
        if request.withdrawn:
            return
        if not allowed:
            self._tell(request.token, "The table said no, so that seat stays where it is.")
            return
        if owner := self._seating.held().get(seat):
            self._tell(owner, "The table has moved your seat to another phone.")
        self._seating.give(seat, request.token)

    def give_up_waiting(self, now: float) -> None:
        for request in self._seating.lapsed(now):
            if request.withdrawn:
                continue
            if request.joining:
                self._tell(request.token, "The host did not add that name. Try another.")
            else:
                self._tell(request.token, "The table did not answer. You can ask again.")

    def _ask_the_table(self, seat: Seat, token: str, now: float) -> None:
        self._seating.requests[seat] = Request(seat, token, now, joining=False)
        self._send(SeatAsked(seat))
