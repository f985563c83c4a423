"""The connected phones: what each may do, and what each is shown.

Everything here runs on the web thread and does no network I/O. A phone acts only for the seat
that its token holds at that moment. It is sent a view only when its own view has changed, so the
traffic says nothing about another seat either.
"""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import assert_never

from voicehost.dialogue.speech import Tone
from voicehost.dialogue.stage import MarkedLine
from voicehost.host.events import Event, Interrupted, PhonesChanged, Pressed, StillTyping, Submitted
from voicehost.host.views import Outcome, Receipt, Screens
from voicehost.web import views
from voicehost.web.credentials import KeyFile, digest, new_token
from voicehost.web.messages import (
    Claim,
    Hello,
    Hush,
    Join,
    Leave,
    Message,
    Press,
    Say,
    Typing,
    one_line,
)
from voicehost.web.seat_requests import SeatRequests
from voicehost.web.seats import Seat, Seating
from voicehost.web.tickets import Tickets

GRACE_SECONDS = 1.5  # a reload takes less, and so does not pause the game
_EARLIER_CAPTIONS = 12
_CHANGED_HANDS = "The phone has changed hands."
_NO_WORDS = "There was nothing in it."


@dataclass(eq=False)
class Phone:
    address: str
    post: Callable[[str], None]  # never blocks
    token: str = ""  # its digest
    greeted: bool = False
    watching: bool = False
    shown: views.View | None = None


class Connections:
    """`send` hands an event to the host, and `now` gives seconds."""

    def __init__(
        self,
        send: Callable[[Event], None],
        file: KeyFile,
        address: str,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self._send = send
        self._address = address
        self._now = now
        self._seating = Seating(file)
        self._tickets = Tickets()
        self._requests = SeatRequests(self._seating, send, self._tell, self._tickets)
        self._phones: list[Phone] = []
        self._screens = Screens()
        self._open = False  # until the first screens, nobody knows which names are taken
        self._clock_set_at = 0.0
        self._captions: deque[str] = deque(maxlen=_EARLIER_CAPTIONS)
        self._last_seen: dict[str, float] = {}  # the seated tokens that have come in this run
        self._reported = PhonesChanged()

    def show(self, screens: Screens, at: float) -> None:
        new, old = screens.table, self._screens.table
        self._screens, self._open = screens, True
        # One player's thirty seconds can follow another's with no screen in between.
        restarted = new.countdown is not old.countdown and new.prompt != old.prompt
        if restarted or new.countdown != old.countdown:
            self._clock_set_at = at
            self._to_all(views.encode(self._clock()))
        self._seating.players = screens.table.players
        self._requests.seat_newcomers({phone.token for phone in self._phones}, self._now())
        self.refresh()
        if screens.receipt:  # after the view, which may clear the page's last verdict
            self._pass_on(screens.receipt)

    def caption(self, text: str) -> None:
        self._captions.append(str(text))
        mark, number = (text.mark, text.number) if isinstance(text, MarkedLine) else ("", 0)
        self._to_all(views.encode(views.Captions((str(text),), mark=mark, number=number)))

    def flash(self, tone: Tone) -> None:
        self._to_all(views.encode(views.Flash(tone.name.lower(), tone.value)))

    def rule_on_seat(self, player: Seat, allowed: bool) -> None:
        self._requests.rule(player, allowed)
        self.refresh()

    def receive(self, phone: Phone, message: Message) -> None:
        if not isinstance(message, Hello) and (not phone.greeted or phone.watching):
            return
        match message:
            case Hello():
                self._greet(phone, message)
            case Claim() | Join():
                self._ask(phone, message)
            case Leave():
                self._seating.release(phone.token)
            case Say() | Press() | Typing() | Hush():
                self._act(phone, message)
                return
            case _:
                assert_never(message)
        self.refresh()

    def part(self, phone: Phone) -> None:
        if phone in self._phones:
            self._phones.remove(phone)
            if phone.token in self._last_seen:
                self._last_seen[phone.token] = self._now()

    def refresh(self) -> None:
        """Brings every phone and the host up to date. Also called as time passes."""
        self._requests.give_up_waiting(self._now())
        seats = self._seating.seats_by_token()
        self._report(seats)
        for phone in self._phones if self._open else ():
            view = self._view(phone, seats)
            if view != phone.shown:
                phone.shown = view
                phone.post(views.encode(view))

    def _greet(self, phone: Phone, hello: Hello) -> None:
        if phone.greeted:
            return
        phone.greeted, phone.watching = True, hello.watching
        if hello.token and not hello.watching:
            phone.token = digest(hello.token)
        self._phones.append(phone)
        phone.post(views.encode(self._clock()))
        phone.post(views.encode(views.Captions(tuple(self._captions), earlier=True)))

    def _ask(self, phone: Phone, message: Claim | Join) -> None:
        busy = phone.token in self._seating.seats_by_token()
        if not self._open or busy or self._seating.request_of(phone.token):
            return
        # Only a token made here can win a seat. A phone that changed its mind keeps the one
        # that the table is still being asked about.
        if not any(r.token == phone.token for r in self._seating.requests.values()):
            self._seating.release(phone.token)
            token = new_token()
            phone.token = digest(token)
            phone.post(views.encode(views.Token(token)))
        if isinstance(message, Claim):
            self._requests.claim(message.player, phone.token, phone.address, self._now())
        else:
            self._requests.join(one_line(message.name), phone.token, phone.address, self._now())

    def _act(self, phone: Phone, message: Say | Press | Typing | Hush) -> None:
        seats = self._seating.seats_by_token()
        if phone.token not in seats:
            if isinstance(message, Press) and self._is_on_offer_to_anyone(message.option):
                self._send(Pressed(message.option, None, message.prompt))
            return
        player = views.playing(self._screens, seats[phone.token]).seat.player or None
        match message:
            case Hush():
                self._send(Interrupted())
            case Say() if message.holder != player or not one_line(message.text):
                why = _CHANGED_HANDS if message.holder != player else _NO_WORDS
                phone.post(views.encode(views.Receipt(Outcome.REFUSED, why)))
            case Say(text, field, prompt, confirmed):
                ticket = self._tickets.issue(phone.token)
                self._send(Submitted(one_line(text), player, field, ticket, prompt, confirmed))
            case Press(option, prompt, holder) if holder == player:
                self._send(Pressed(option, player, prompt))
            case Typing(holder) if holder == player:
                self._send(StillTyping(player))

    def _is_on_offer_to_anyone(self, option: str) -> bool:
        return any(button.id == option for button in views.choosing(self._screens, ()).buttons)

    def _pass_on(self, receipt: Receipt) -> None:
        token = self._tickets.redeem(receipt.ticket)
        if token and self._requests.refused(token, receipt.why):
            self.refresh()
        elif token:
            self._post(token, views.encode(views.Receipt(receipt.outcome, receipt.why)))

    def _view(self, phone: Phone, seats: dict[str, Seat]) -> views.View:
        if phone.watching:
            return views.Watching(views.public(self._screens), self._address)
        if phone.token in seats:
            return views.playing(self._screens, seats[phone.token])
        if request := self._seating.request_of(phone.token):
            return views.Waiting(request.seat, request.joining)
        return views.choosing(self._screens, tuple(seats.values()))

    def _report(self, seats: dict[str, Seat]) -> None:
        now = self._now()
        seen = self._last_seen | {phone.token: now for phone in self._phones}
        self._last_seen = {token: at for token, at in seen.items() if token in seats}
        seated = {seats[token] for token in self._last_seen}
        awake = {seats[token] for token, at in self._last_seen.items() if now - at < GRACE_SECONDS}
        change = PhonesChanged(
            seated=frozenset(seat for seat in seated if seat is not None),
            awake=frozenset(seat for seat in awake if seat is not None),
            passed=None in seated,
            passed_awake=None in awake,
        )
        if change != self._reported:
            self._reported = change
            self._send(change)

    def _clock(self) -> views.Clock:
        return views.clock(self._screens.table.countdown, self._now() - self._clock_set_at)

    def _tell(self, token: str, text: str) -> None:
        self._post(token, views.encode(views.Notice(text)))

    def _post(self, token: str, text: str) -> None:
        for phone in self._phones:
            if phone.token == token:
                phone.post(text)

    def _to_all(self, text: str) -> None:
        for phone in self._phones:
            phone.post(text)
