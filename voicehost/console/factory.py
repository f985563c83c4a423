"""Opens the host's own screen, where standard output is a terminal."""

import os
import sys
from collections.abc import Callable

from voicehost.console.fullscreen.display import FullConsole
from voicehost.console.plain import PlainConsole
from voicehost.host.events import Event
from voicehost.host.views import Display


def open_console(send: Callable[[Event], None], plain: bool, banner: str = "") -> Display:
    """`banner` is how phones join: lines of text, with a QR code among them."""
    keyboard = sys.stdin if sys.stdin and sys.stdin.isatty() else None
    if plain or os.environ.get("TERM", "").lower() in ("dumb", "unknown"):
        return PlainConsole(send, keyboard, sys.stdout, banner)
    return FullConsole(send, keyboard, sys.stdout, banner)
