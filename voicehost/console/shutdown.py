"""Makes sure of an orderly end: Ctrl-C becomes `Closed`, and a console is closed at exit."""

import atexit
import signal
import threading
from collections.abc import Callable
from contextlib import ExitStack

from voicehost.host.events import Closed, Event


def guard_exit(send: Callable[[Event], None], close: Callable[[], None]) -> ExitStack:
    """Holds until the result is closed. A program's own handler of Ctrl-C is left in place."""

    def interrupted(*_: object) -> None:
        # The signal may have landed while this thread holds the lock that `send` needs.
        threading.Thread(target=send, args=(Closed(),), daemon=True).start()

    def replace(old: object, new: Callable[..., object]) -> None:
        on_main = threading.current_thread() is threading.main_thread()
        if on_main and signal.getsignal(signal.SIGINT) is old:
            signal.signal(signal.SIGINT, new)

    guard = ExitStack()
    replace(signal.default_int_handler, interrupted)
    guard.callback(replace, interrupted, signal.default_int_handler)
    atexit.register(close)
    guard.callback(atexit.unregister, close)
    return guard
