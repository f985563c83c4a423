"""One host to a home. The system frees the lock however its holder ends."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from voicehost.atomic_write import make_folder
from voicehost.errors import UserError


@contextmanager
def only_host(home: Path) -> Iterator[None]:
    """Holds the home's lock. Raises UserError at once if it is held, or cannot be made."""
    lock, note = FileLock(home / "host.lock", timeout=0), home / "host.pid"
    try:
        make_folder(home)
        lock.acquire()
    except Timeout:
        first = "another process"
        with suppress(OSError, ValueError):
            first = f"process {int(note.read_text())}"
        raise UserError(
            f"voicehost is already running, as {first}: "
            "quit that one, or set VOICEHOST_HOME to another folder."
        ) from None
    except OSError as error:
        raise UserError(
            f"I cannot keep games in {home} ({error.strerror}): "
            "set VOICEHOST_HOME to a folder that you can write to."
        ) from error
    with suppress(OSError):
        note.write_text(str(os.getpid()))
    try:
        yield
    finally:
        lock.release()
