"""The commands: the only place where the parts are wired together.

This module is the entry point. It imports next to nothing until `main` has taken charge of Ctrl-C,
and a command's module imports nothing heavy at its top, so that `--help` is instant.
"""

import errno
import io
import os
import signal
import sys

from voicehost.errors import UserError

DISK_FULL = "The disk is full: make room on it, and try again."


def main() -> None:
    """Runs the command line, and exits with its status. No failure prints a traceback."""
    ctrl_c = _CtrlC()
    try:
        try:
            ctrl_c.install()
            _prepare_streams()
            from voicehost.cli.group import voicehost

            voicehost(prog_name="voicehost")
        finally:
            ctrl_c.uninstall()
    except KeyboardInterrupt:
        sys.exit(1)
    except UserError as error:
        _complain(str(error))
        sys.exit(error.exit_status)
    except Exception as failure:
        if not ctrl_c.pressed:  # a library that is interrupted as it loads raises what it likes
            _complain(_apology(failure))
        sys.exit(1)
    finally:
        _flush_streams()


class _CtrlC:
    """Raises KeyboardInterrupt as Python does, and sees that it is neither lost nor printed."""

    def __init__(self) -> None:
        self.pressed = False
        self._installed = False

    def install(self) -> None:
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            self._installed = True
            signal.signal(signal.SIGINT, self._interrupt)
            sys.unraisablehook = self._raise_again

    def uninstall(self) -> None:
        """While the interpreter winds up, Ctrl-C ends the process and prints nothing."""
        if self._installed:
            signal.signal(signal.SIGINT, signal.SIG_DFL)

    def _interrupt(self, *_: object) -> None:
        self.pressed = True
        raise KeyboardInterrupt

    def _raise_again(self, unraisable: "sys.UnraisableHookArgs") -> None:
        """Python drops an exception that lands in a finalizer, and each import runs one."""
        if unraisable.exc_type is not KeyboardInterrupt:
            sys.__unraisablehook__(unraisable)
            return
        import threading

        threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()


def _prepare_streams() -> None:
    """Opens a closed stream on nothing, so that no file opened later takes its descriptor."""
    if sys.stdin is None:
        sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115, PTH123
    if sys.stdout is None:
        sys.stdout = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115, PTH123
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115, PTH123
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a narrow code page must not end a game


def _flush_streams() -> None:
    """Drops what cannot be written, of which Python would complain as it exits."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _complain(sentence: str) -> None:
    from contextlib import suppress

    with suppress(OSError):
        print(sentence, file=sys.stderr)


def _apology(failure: Exception) -> str:
    """For a fault in voicehost itself. The details go to a file, and not to the party."""
    import traceback

    from voicehost.atomic_write import write_whole
    from voicehost.paths import cache_folder

    if isinstance(failure, OSError) and failure.errno == errno.ENOSPC:
        return DISK_FULL
    log = cache_folder() / "failure.txt"
    try:
        write_whole(log, "".join(traceback.format_exception(failure)).encode(errors="replace"))
    except OSError:
        return f"voicehost has failed ({failure!r}): go on with `voicehost resume`."
    return (
        f"voicehost has failed ({type(failure).__name__}): go on with `voicehost resume`, "
        f"and please report what is in {log}."
    )
