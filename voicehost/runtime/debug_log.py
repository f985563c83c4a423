"""The file of `--log`: a line for each event that the host takes, and for what came of it.

It holds no secret, by construction: a line is built from type names, enum members, times, counts
and seat numbers, and never from a phrase, an option's id, a move's numbers or any text that was
said or typed. An event or effect that is not listed here is logged by its type alone.
"""

import logging
import os
import platform
import stat
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from voicehost import __version__
from voicehost.console.writer_thread import WriterThread
from voicehost.errors import BadInput, UserError
from voicehost.host import effects as fx
from voicehost.host import events as ev
from voicehost.host.state.host import Host

_root = logging.getLogger("voicehost")
_root.addHandler(logging.NullHandler())
_log = logging.getLogger(__name__)


@contextmanager
def logging_to(path: Path | None) -> Iterator[None]:
    """Appends to a file that only its owner can read. Raises BadInput if it cannot be opened.

    Lines are written on a thread, so a slow or full disk holds nobody up. A failure that ends the
    block is logged too. With no path, nothing is logged.
    """
    if path is None:
        yield
        return
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
    except OSError as error:
        raise BadInput(
            f"I cannot write {path} ({error.strerror}): choose another place."
        ) from error
    if stat.S_ISREG(os.fstat(descriptor).st_mode):
        with suppress(OSError):  # a memory stick has no owners
            path.chmod(0o600)
    with os.fdopen(descriptor, "a", encoding="utf-8") as file, closing(WriterThread(file)) as out:
        handler, level = _Handler(out), _root.level
        _root.addHandler(handler)
        _root.setLevel(logging.DEBUG)
        system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
        _log.info("voicehost %s on %s, %s", __version__, system, time.strftime("%Y-%m-%d"))
        try:
            yield
        except Exception as failure:
            _log.error("stopped", exc_info=not isinstance(failure, UserError))
            raise
        finally:
            _root.setLevel(level)
            _root.removeHandler(handler)


class _Handler(logging.Handler):
    """Of another module's record it keeps the wording, but not the values that fill it in.

    Those, like an exception's message, can quote a request with its token or its text.
    """

    def __init__(self, out: WriterThread) -> None:
        super().__init__()
        self._out = out

    def emit(self, record: logging.LogRecord) -> None:
        clock = time.strftime("%H:%M:%S", time.localtime(record.created))
        if record.name == _log.name:
            text = record.getMessage()
        else:
            text = f"{record.levelname} {record.name}, {record.funcName}: {record.msg}"
        if record.exc_info and (error := record.exc_info[1]):
            text += f": {type(error).__name__}"
            for frame, line in traceback.walk_tb(error.__traceback__):
                place = "/".join(Path(frame.f_code.co_filename).parts[-2:])
                text += f"\n    {place}:{line} {frame.f_code.co_name}"
        self._out.write(f"{clock}.{int(record.msecs):03} {text}\n")


class StepLog:
    """Logs the steps of one session, on the loop's thread. Without `--log` it does nothing."""

    def __init__(self) -> None:
        self._voice = False
        self._state = ""
        self._listen = fx.Listen((), None)

    def note(self, before: Host, event: ev.Event, after: Host, out: Sequence[fx.Effect]) -> None:
        """A tick is logged only where a voice began or ended, or where it had an effect."""
        if not _log.isEnabledFor(logging.DEBUG):
            return
        if isinstance(event, ev.Ticked):
            voice_changed, self._voice = event.voice != self._voice, event.voice
            if not (out or (voice_changed and after.playing)):
                return
        _log.debug("%9.3f in    %s", after.now, _event(event, before, self._listen))
        self._listen = next((each for each in out if isinstance(each, fx.Listen)), self._listen)
        resolved = [each for each in out if isinstance(each, fx.Resolved)]
        for each in resolved:
            outcome = "taken" if each.took_effect else "refused"
            _log.debug("%9.3f means %s mode=%s %s", after.now, each.kind, each.mode.name, outcome)
        if not resolved and isinstance(event, ev.Recognized | ev.Recorded | ev.Typed | ev.Pressed):
            _log.debug("%9.3f means nothing: no open option, a repeat or too late", after.now)
        if effects := [_effect(each) for each in out if not isinstance(each, fx.Resolved)]:
            _log.debug("%9.3f out   %s", after.now, ", ".join(effects))
        if (state := _state(after)) != self._state:
            self._state = state
            _log.debug("%9.3f state %s", after.now, state)


def _seat(player: str | None, host: Host) -> str:
    return str(host.players.index(player) + 1) if player in host.players else "none"


def _event(event: ev.Event, host: Host, listen: fx.Listen) -> str:
    match event:
        case ev.Recognized(recognition):
            modes = {entry.mode.name for entry in listen.entries if entry.key == recognition.key}
            details = (
                f"mode={'/'.join(sorted(modes)) or 'stale'} "
                f"began={recognition.began:.2f} ended={recognition.ended:.2f}"
            )
        case ev.Ticked():
            details = f"voice={event.voice} answering={event.answering}"
        case ev.Typed():
            details = f"seat={_seat(event.player, host)}"
        case ev.Pressed():
            details = f"seat={_seat(event.player, host)} prompt={event.prompt_id}"
        case ev.Recorded():
            details = f"prompt={event.prompt}"
        case ev.Opened():
            details = f"resuming={event.resuming} notices={len(event.notices)}"
        case ev.Spoken(serial) | ev.Whispered(serial):
            details = f"serial={serial}"
        case ev.Failed(part, why):  # a device's own sentence, which knows nothing of the game
            details = f"{part}: {why}"
        case ev.Recovered(part):
            details = part
        case ev.PhonesChanged():
            details = f"seated={len(event.seated)} awake={len(event.awake)}"
        case _:
            details = ""
    return f"{type(event).__name__} {details}".rstrip()


def _effect(effect: fx.Effect) -> str:
    match effect:
        case fx.Chime(tone):
            details = tone.name
        case fx.Listen():
            details = f"entries={len(effect.entries)} record={effect.record}"
        case fx.Report(kind):
            details = kind
        case fx.Speak(serial) | fx.SpeakPrivately(serial):
            details = f"serial={serial}"
        case _:
            return type(effect).__name__
    return f"{type(effect).__name__}({details})"


def _state(host: Host) -> str:
    """What a ruling is judged against: the prompt, and the deadline of its timer."""
    deadline = host.timer.deadline if host.timer else None
    return (
        f"game={host.playing.game if host.playing else 'none'} prompt={host.active.id} "
        f"phase={host.prompt.phase} players={len(host.players)} "
        f"paused={host.interruptions.paused} "
        f"deadline={'none' if deadline is None else f'{deadline:.2f}'}"
    )
