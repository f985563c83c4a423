"""A console of lines only, for screen readers and braille displays.

Nothing is redrawn and nothing is printed because time passes. The one escape sequence is `WIPE`,
written when something private must leave the screen.
"""

import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from voicehost.console import keys
from voicehost.console.banner import read_banner
from voicehost.console.line_reader import read_lines
from voicehost.console.sanitize import sanitize
from voicehost.console.shutdown import guard_exit
from voicehost.console.writer_thread import WriterThread
from voicehost.dialogue.speech import Tone
from voicehost.host.events import Closed, Event
from voicehost.host.views import Screens

# The scrollback goes last, because some terminals move a cleared screen into it.
WIPE = "\x1b[H\x1b[2J\x1b[3J"
MOST_MOVES = 8
MOST_RETOLD = 8  # lines
SHOW_CODE = "/qr"


class PlainConsole:
    """A `Display`."""

    def __init__(
        self, send: Callable[[Event], None], keyboard: TextIO | None, screen: TextIO, banner: str
    ) -> None:
        _obey_wipes(screen)
        self._send = send
        self._keyboard = keyboard
        self._outlet = WriterThread(screen)
        self._banner = read_banner(banner)
        self._lock = threading.Lock()
        self._screens = Screens()
        self._told: deque[str] = deque(maxlen=MOST_RETOLD)
        self._told_at = 0  # the prompt during which `_told` began
        self._moves = ""  # as last printed; they follow their question
        self._private = False  # the screen or its scrollback holds something private
        self._closed = False
        self._guard = guard_exit(send, self.close)
        self._print(*self._banner.words)
        if keyboard:
            if self._banner.code:  # a screen reader would spell out its every block
                self._print(f"Type {SHOW_CODE} for the QR code.")
            threading.Thread(target=self._read, args=(keyboard,), daemon=True).start()

    def show(self, screens: Screens) -> None:
        with self._lock:
            before, self._screens = self._screens, screens
            secret = _secret(before)
            left = keys.turned_away(before, screens)
            if left:
                _drop_half_typed(self._keyboard)
            if self._private and (left or (secret and not _secret(screens))):
                self._wipe()
                secret = self._moves = ""
            if _secret(screens) != secret:
                self._print(_secret(screens))
            if _moves(screens) != self._moves and not screens.table.speaking:
                self._moves = _moves(screens)
                self._print(self._moves)
            if screens.screen and (screens.screen.secret or screens.screen.field):
                self._private = True

    def caption(self, text: str) -> None:
        with self._lock:
            if self._told_at != self._screens.table.prompt:
                self._told_at = self._screens.table.prompt
                self._told.clear()
            self._told.append(text)
            self._print(text)

    def flash(self, tone: Tone) -> None:
        self.caption(f"[{tone.value}]")

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._private:
                _drop_half_typed(self._keyboard)
                self._wipe()
        self._outlet.close()
        self._guard.close()

    def _read(self, keyboard: TextIO) -> None:
        for line in read_lines(keyboard):
            with self._lock:
                if self._closed:
                    return
                if self._banner and line.strip() == SHOW_CODE:
                    self._print(*self._banner.code, *self._banner.words)
                    continue
                self._private |= self._screens.screen is not None  # the terminal echoed it
                event = keys.entered(self._screens, sanitize(line))
            self._send(event)
        if not self._closed:
            self._send(Closed())

    def _wipe(self) -> None:
        self._private = False
        self._outlet.write(WIPE)
        self._print(*self._told)

    def _print(self, *lines: str) -> None:
        for line in filter(None, lines):
            self._outlet.write(f"{sanitize(line)}\n")


def _secret(screens: Screens) -> str:
    seat = screens.screen
    return f"For {seat.player} only: {seat.secret.text}" if seat and seat.secret else ""


def _moves(screens: Screens) -> str:
    phrases = [binding.button.say for binding in keys.moves(screens)]
    if len(phrases) > MOST_MOVES + 1:
        phrases[MOST_MOVES:] = [f"and {len(phrases) - MOST_MOVES} more"]
    sentences = [f"Moves: {'; '.join(phrases)}."] if phrases else []
    if screens.screen and screens.screen.field:
        sentences.append(
            f"{screens.screen.field.label}, {screens.screen.player}: type it, then Enter."
        )
    return " ".join(sentences)


def _drop_half_typed(keyboard: TextIO | None) -> None:
    """The terminal holds a line until Enter, and would hand it over as the next player's."""
    if sys.platform != "win32" and keyboard:
        import termios

        with suppress(termios.error, ValueError):
            termios.tcflush(keyboard, termios.TCIFLUSH)


def _obey_wipes(screen: TextIO) -> None:
    """The older Windows console prints escape sequences until it is asked to obey them."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(screen.fileno())), ctypes.c_ulong()
        if ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)):
            virtual_terminal_processing = 4
            ctypes.windll.kernel32.SetConsoleMode(handle, mode.value | virtual_terminal_processing)
