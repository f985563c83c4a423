"""The phones, as one display of the host.

The socket is open when the constructor returns, so the address can be given out at once; the web
framework loads afterwards, on the web thread. Every call hands its work to that thread and
returns, and `send` is called from it.
"""

import asyncio
import contextlib
import logging
import socket
import threading
import time
from collections.abc import Callable
from pathlib import Path

from voicehost.dialogue.speech import Tone
from voicehost.host.events import Event, PhonesChanged, Warned
from voicehost.host.views import Screens
from voicehost.web.address import listen
from voicehost.web.connections import Connections
from voicehost.web.credentials import KeyFile
from voicehost.web.qr import qr_text

# Both threads need the interpreter. The web thread waits this long before it draws, so that the
# host's thread can first finish the step that it is in, chime and all.
_YIELD_SECONDS = 0.01
_CLOSING_SECONDS = 1.0

# A stranger's malformed request must not print a traceback over the game.
_log = logging.getLogger("voicehost.web")
_log.addHandler(logging.NullHandler())


class PhoneDisplay:
    """Raises UserError where there is no address or port to serve on."""

    def __init__(
        self, send: Callable[[Event], None], bind: str | None, port: int | None, folder: Path
    ) -> None:
        self._send = send
        file = KeyFile(folder, lambda text: send(Warned(text)))
        listener, address = listen(bind, port, file.keys.port)
        if address.port != file.keys.port:
            file.keep_port(address.port)
        self._keys = file.keys
        self.code = file.keys.code
        self.address = address.bare
        self.url = address.url(self.code)
        self.spoken_address = address.spoken(self.code)
        self.qr = qr_text(self.url)
        self._connections = Connections(send, file, address.bare)
        self._calls: list[Callable[[], None]] = []
        self._closing = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(
            lambda _, context: _log.error("A callback failed", exc_info=context.get("exception"))
        )
        self._thread = threading.Thread(
            target=self._run, args=(listener,), name="phones", daemon=True
        )
        self._thread.start()

    def show(self, screens: Screens) -> None:
        at = time.monotonic()
        self._hand_over(lambda: self._connections.show(screens, at))

    def caption(self, text: str) -> None:
        self._hand_over(lambda: self._connections.caption(text))

    def flash(self, tone: Tone) -> None:
        self._hand_over(lambda: self._connections.flash(tone))

    def rule_on_seat(self, player: str | None, allowed: bool) -> None:
        """The table's answer to a `SeatAsked`."""
        self._hand_over(lambda: self._connections.rule_on_seat(player, allowed))

    def close(self) -> None:
        """Gives the phones a moment to receive the last screen, and frees the port."""
        self._hand_over(self._closing.set)
        self._thread.join(_CLOSING_SECONDS)

    def _hand_over(self, call: Callable[[], None]) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._defer, call)

    def _defer(self, call: Callable[[], None]) -> None:
        if not self._calls:
            self._loop.call_later(_YIELD_SECONDS, self._run_calls)
        self._calls.append(call)

    def _run_calls(self) -> None:
        # One callback each keeps their order, and one that fails does not lose the rest.
        for call in self._calls:
            self._loop.call_soon(call)
        self._calls.clear()

    def _run(self, listener: socket.socket) -> None:
        try:
            with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._serve(listener))
        except Exception:
            _log.exception("The web server stopped")
            self._send(PhonesChanged())
            self._send(Warned("The phones' page has stopped: quit and resume to bring it back."))

    async def _serve(self, listener: socket.socket) -> None:
        from voicehost.web.routes import Routes

        await Routes(self._connections, self._keys, self.url, _log).serve(listener, self._closing)
