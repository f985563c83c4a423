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
from voicehost.host.events import Event, Interrupted, PhonesChanged, Pressed, Typed
from voicehost.host.views import Screens
from voicehost.web import views
from voicehost.web.credentials import KeyFile, digest, new_token
from voicehost.web.messages import Claim, Hello, Hush, Join, Leave, Message, Press, Say, one_line
from voicehost.web.seat_requests import SeatRequests
from voicehost.web.seats import Seat, Seating

GRACE_SECONDS = 1.5  # a reload takes less, and so does not pause the game
_EARLIER_CAPTIONS = 12


@dataclass(eq=False)
class Phone:
    address: str
    post: Callable[[str], None]  # never blocks
    token: str = ""  # its digest
    greeted: bool = False
    watching: bool = False
    shown: views.View | None = None


class Connections:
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
        self._usher = SeatRequests(self._seating, send, self._tell)
        self._phones: list[Phone] = []
        self._screens = Screens()
        self._open = False  # until the first boards, nobody knows which names are taken
        self._clock_set_at = 0.0
        self._captions: deque[str] = deque(maxlen=_EARLIER_CAPTIONS)
        self._last_seen: dict[str, float] = {}  # the seated tokens that have come in this run
        self._reported = PhonesChanged()

    def show(self, screens: Screens, at: float) -> None:
        new, old = screens.table, self._screens.table
        self._screens, self._open = screens, True
        # One player's thirty seconds can follow another's with no board in between.
        restarted = new.countdown is not old.countdown and new.prompt != old.prompt
        if restarted or new.countdown != old.countdown:
            self._clock_set_at = at
            self._to_all(views.encode(self._clock()))
        self._seating.players = screens.table.players
        self._usher.seat_newcomers({phone.token for phone in self._phones}, self._now())
        self.refresh()

    def caption(self, text: str) -> None:
        self._captions.append(text)
        self._to_all(views.encode(views.Captions((text,))))

    def flash(self, tone: Tone) -> None:
        self._to_all(views.encode(views.Flash(tone.name.lower(), tone.value)))

    def rule_on_seat(self, player: Seat, allowed: bool) -> None:
        self._usher.rule(player, allowed)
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
            case Say() | Press() | Hush():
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
        self._usher.give_up_waiting(self._now())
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
            self._usher.claim(message.player, phone.token, phone.address, self._now())
        else:
            self._usher.join(one_line(message.name), phone.token, phone.address, self._now())

    def _act(self, phone: Phone, message: Say | Press | Hush) -> None:
        seats = self._seating.seats_by_token()
        if phone.token not in seats:
            return
        if isinstance(message, Hush):
            self._send(Interrupted())
            return
        board = views.playing(self._screens, seats[phone.token]).seat
        player = board.player if board else None
        if message.holder != player:
            return
        if isinstance(message, Press):
            self._send(Pressed(message.option, player, message.prompt))
        elif text := one_line(message.text):
            self._send(Typed(text, player))

    def _view(self, phone: Phone, seats: dict[str, Seat]) -> views.View:
        table = self._screens.table
        if phone.watching:
            return views.Watching(views.public(self._screens), self._address)
        if phone.token in seats:
            return views.playing(self._screens, seats[phone.token])
        if request := self._seating.request_of(phone.token):
            return views.Waiting(request.seat, request.joining)
        return views.Choosing(table.title, table.players, tuple(seats.values()))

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
        for phone in self._phones:
            if phone.token == token:
                phone.post(views.encode(views.Notice(text)))

    def _to_all(self, text: str) -> None:
        for phone in self._phones:
            phone.post(text)
