"""The full screen's terminal, through prompt_toolkit: it draws frames and turns keys into events.

A key acts on the scene that was last drawn, which is the one that the player saw. The input line
has no history and no clipboard, so nothing typed for one player can be called back by the next.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from functools import partial
from typing import Any, TextIO

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.clipboard import DummyClipboard
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import DummyHistory
from prompt_toolkit.input import DummyInput, create_input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, HSplit, Layout, UIContent, UIControl, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import create_output
from prompt_toolkit.styles import Style

from voicehost.console import keys
from voicehost.console.fullscreen.layout import Page, frame
from voicehost.console.fullscreen.palette import PALETTE
from voicehost.console.fullscreen.scene import Scene
from voicehost.console.fullscreen.styled_text import shorten
from voicehost.console.sanitize import sanitize
from voicehost.host.events import LONGEST_LINE, Closed, Event, Interrupted

SIZE_POLL_SECONDS = 0.25
HELD_SECONDS = 0.12  # a key that comes again this soon is being held down
_STAND_INS = dict(zip("▀▄█→↓↑", '".#>v^', strict=True))  # where the encoding lacks these
_PAGES = {"f1": Page.HELP, "f2": Page.PHONES, "f3": Page.SAID}


class Terminal:
    """`wake`, `stop` and `release_keyboard` may be called from any thread."""

    def __init__(
        self,
        latest: Callable[[], Scene],
        send: Callable[[Event], None],
        keyboard: TextIO | None,
        screen: TextIO,
    ) -> None:
        self._latest, self._send = latest, send
        self._scene = latest()
        self._page = Page.GAME
        self._last_press = ("", 0.0)
        self._tick: asyncio.TimerHandle | None = None
        self._keyboard_mode = ExitStack()
        self._stand_ins = {
            ord(mark): stand_in
            for mark, stand_in in _STAND_INS.items()
            if not mark.encode(screen.encoding, "ignore")
        }
        self._line = Buffer(multiline=False, history=DummyHistory(), on_text_changed=self._tidy)
        typing = BufferControl(self._line, input_processors=[BeforeInput(self._label)])
        self._line_window = Window(
            typing, height=1, style="class:input", always_hide_cursor=not keyboard
        )
        whole = HSplit([Window(_Picture(self._picture)), self._line_window], style="class:screen")
        self._app: Application[None] = Application(
            Layout(whole, focused_element=self._line_window),
            style=Style.from_dict(PALETTE),
            include_default_pygments_style=False,
            key_bindings=self._bindings(),
            clipboard=DummyClipboard(),
            full_screen=True,
            terminal_size_polling_interval=None,
            erase_when_done=True,
            before_render=self._catch_up,
            input=create_input(keyboard) if keyboard else _NoKeys(),
            output=create_output(screen),
        )
        self._app.ttimeoutlen = 0.05  # how long Escape waits to be the start of another key
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(self._failed)

    def run(self) -> None:
        self._keyboard_mode.enter_context(self._app.input.raw_mode())
        self._watch_size()
        try:
            self._loop.run_until_complete(
                self._app.run_async(set_exception_handler=False, handle_sigint=False)
            )
        finally:
            self.release_keyboard()
            self._loop.close()

    def wake(self) -> None:
        self._app.invalidate()

    def stop(self) -> None:
        with suppress(RuntimeError):  # it has stopped already
            self._loop.call_soon_threadsafe(self._stop)

    def release_keyboard(self) -> None:
        """Gives back echo and line editing, even while `run` is stuck in a write."""
        self._keyboard_mode.close()

    def _stop(self, error: BaseException | None = None) -> None:
        if self._app.future is None:  # it has yet to start
            self._loop.call_later(0.01, self._stop, error)
        elif not self._app.future.done():
            if error:
                self._app.exit(exception=error)
            else:
                self._app.exit()
            if self._scene.screens.screen or self._latest().withdrawals != self._scene.withdrawals:
                self._wipe()

    def _watch_size(self, was: object = None) -> None:
        """Only the main thread is signalled, and the library's own poll misses an early change."""
        size = self._app.output.get_size()
        if size != was:
            self.wake()
        self._loop.call_later(SIZE_POLL_SECONDS, self._watch_size, size)

    def _failed(self, _: object, context: dict[str, Any]) -> None:
        if "exception" in context:
            self._stop(context["exception"])

    def _catch_up(self, _: object) -> None:
        self._line_window.horizontal_scroll = 0  # or one long line hides the label for good
        before, self._scene = self._scene, self._latest()
        if self._scene.departures != before.departures:
            self._line.reset()
        if self._scene.withdrawals != before.withdrawals:
            self._wipe()
        if self._scene.secret and self._scene.secret != before.secret:
            self._page = Page.GAME

    def _wipe(self) -> None:
        """Some terminals keep a scrollback even for a full screen."""
        self._app.renderer.erase(leave_alternate_screen=False)
        self._app.output.erase_screen()
        self._app.output.cursor_goto(0, 0)
        self._app.output.write_raw("\x1b[3J")
        self._app.output.flush()

    def _picture(self, width: int, height: int) -> list[StyleAndTextTuples]:
        now = time.monotonic()
        if self._tick:
            self._tick.cancel()
        if (wait := self._scene.changes_in(now)) is not None:
            self._tick = self._loop.call_later(wait + 0.01, self.wake)
        return [
            [
                (f"class:{style}" if style else "", text.translate(self._stand_ins))
                for style, text in row
            ]
            for row in frame(self._scene, self._page, now, width, height)
        ]

    def _label(self) -> StyleAndTextTuples:
        seat = self._scene.screens.screen
        label = seat.field.label if seat and seat.field else ""
        words = ", ".join(filter(None, (label, seat.player))) if seat else ""
        words = shorten(words, self._app.output.get_size().columns // 2)
        return [("class:name", f" {words} > " if words else " > ")]

    def _tidy(self, line: Buffer) -> None:
        # One character too many is kept, so that the host refuses the line and says why.
        line.text = sanitize(line.text)[: LONGEST_LINE + 1]

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()
        empty = Condition(lambda: not self._line.text)
        for key in keys.MOVE_KEYS:
            bindings.add(key, filter=empty)(partial(self._press, key))
        for key in keys.COMMAND_KEYS:
            bindings.add(key)(partial(self._press, key))
        for key, page in _PAGES.items():
            bindings.add(key)(partial(self._turn_to, page))
        for key in ("c-c", "c-d"):
            bindings.add(key)(lambda _: self._send(Closed()))
        bindings.add("enter")(self._enter)
        bindings.add("escape", eager=True)(self._escape)
        bindings.add("tab")(partial(self._fill_in, 1))
        bindings.add("s-tab")(partial(self._fill_in, -1))
        return bindings

    def _press(self, key: str, _: KeyPressEvent) -> None:
        (last, then), now = self._last_press, time.monotonic()
        self._last_press = (key, now)
        event = keys.pressed(self._scene.screens, key)
        if event and not (key == last and now - then < HELD_SECONDS):
            self._send(event)

    def _enter(self, _: KeyPressEvent) -> None:
        self._send(keys.entered(self._scene.screens, self._line.text))
        self._line.reset()
        self._page = Page.GAME

    def _escape(self, _: KeyPressEvent) -> None:
        if self._page is Page.GAME:
            self._send(Interrupted())
        self._page = Page.GAME

    def _turn_to(self, page: Page, _: KeyPressEvent) -> None:
        if page is not Page.PHONES or self._scene.banner:
            self._page = Page.GAME if page is self._page else page

    def _fill_in(self, step: int, _: KeyPressEvent) -> None:
        self._line.text = keys.next_phrase(self._scene.screens, self._line.text, step)
        self._line.cursor_position = len(self._line.text)


class _Picture(UIControl):
    def __init__(self, draw: Callable[[int, int], list[StyleAndTextTuples]]) -> None:
        self._draw = draw

    def create_content(self, width: int, height: int) -> UIContent:
        rows = self._draw(width, height)
        return UIContent(rows.__getitem__, len(rows), show_cursor=False)


class _NoKeys(DummyInput):
    """prompt_toolkit's own stand-in reports the end of input at once."""

    def attach(self, input_ready_callback: Callable[[], None]) -> AbstractContextManager[None]:
        return nullcontext()
