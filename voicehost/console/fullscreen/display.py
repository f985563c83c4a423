"""The full screen, as the host sees it. Its calls only swap one scene for the next.

A thread of its own loads the drawing libraries, draws and reads keys, so a terminal that takes no
output holds up that thread alone.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

from voicehost.console.banner import read_banner
from voicehost.console.fullscreen.scene import Scene
from voicehost.console.sanitize import sanitize
from voicehost.console.shutdown import guard_exit
from voicehost.console.writer_thread import PATIENCE_SECONDS
from voicehost.dialogue.speech import Tone
from voicehost.host.events import Closed, Event
from voicehost.host.views import Screens

if TYPE_CHECKING:
    from voicehost.console.fullscreen.terminal import Terminal

LAST_WORDS = 3  # captions left behind, since the full screen takes everything else with it


class FullConsole:
    """A `Display`."""

    def __init__(
        self, send: Callable[[Event], None], keyboard: TextIO | None, screen: TextIO, banner: str
    ) -> None:
        self._send = send
        self._scene = Scene(read_banner(banner))
        self._lock = threading.Lock()
        self._closed = False
        self._terminal: Terminal | None = None
        self._guard = guard_exit(send, self.close)
        self._thread = threading.Thread(
            target=self._run, args=(keyboard, screen), name="console", daemon=True
        )
        screen.flush()
        self._thread.start()

    def show(self, screens: Screens) -> None:
        self._change(lambda scene: scene.showing(screens, time.monotonic()))

    def caption(self, text: str) -> None:
        self._change(lambda scene: scene.captioned(text, time.monotonic()))

    def flash(self, tone: Tone) -> None:
        self._change(lambda scene: scene.flashing(tone, time.monotonic()))

    def close(self) -> None:
        with self._lock:
            if self._closed:
                return
            self._closed = True
        if self._terminal is None:  # still loading, and it will stop short of the terminal
            self._thread.join(5 * PATIENCE_SECONDS)
        else:
            self._terminal.stop()
            self._thread.join(PATIENCE_SECONDS)
            self._terminal.release_keyboard()
        self._guard.close()

    def _change(self, change: Callable[[Scene], Scene]) -> None:
        with self._lock:
            before, self._scene = self._scene, change(self._scene)
            if self._terminal and self._scene != before:
                self._terminal.wake()

    def _run(self, keyboard: TextIO | None, screen: TextIO) -> None:
        # Not `screen` itself: Python aborts at exit if a stuck thread holds standard output's lock.
        with (
            suppress(OSError),
            open(
                screen.fileno(), "w", encoding=screen.encoding, errors="replace", closefd=False
            ) as own,
        ):
            fault = self._draw(keyboard, own)
            own.writelines(f"{sanitize(line)}\n" for line in self._scene.captions[-LAST_WORDS:])
            own.write(fault)

    def _draw(self, keyboard: TextIO | None, screen: TextIO) -> str:
        """Draws until the end, and returns a sentence if that came too soon."""
        try:
            from voicehost.console.fullscreen.terminal import Terminal

            terminal = Terminal(lambda: self._scene, self._send, keyboard, screen)
            with self._lock:
                if self._closed:
                    return ""
                self._terminal = terminal
            terminal.run()
        except (EOFError, OSError):  # the window was closed
            pass
        except Exception as error:  # it may be the only private channel, so the game is ended
            return f"The full screen failed ({type(error).__name__}). Resume with --plain.\n"
        finally:
            if not self._closed:
                self._send(Closed())
        return ""
