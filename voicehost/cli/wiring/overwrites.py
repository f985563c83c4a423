"""Keeps `--events`, `--output` and `--log` from destroying a file that is needed."""

import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import voicehost
from voicehost.errors import BadInput
from voicehost.paths import data_folder

# What the host keeps in its home. Any other name there is the user's to write.
STORED_FOLDERS = ("game", "set-aside", "models", "voices", "captions")
STORED_FILES = ("settings.json", "devices.json", "phones.json", "host.lock", "host.pid")

_STDIN, _STDOUT = 0, 1
_Identity = tuple[int, int] | str  # device and inode; or the real path, until the file exists


def refuse_overwrites(
    events: str | None,
    output: Path | None,
    log: Path | None,
    deck: Path | None = None,
    recording: Path | None = None,
) -> None:
    """Raises BadInput where a file to be written is also read, written or stored by the host.

    Symbolic and hard links are seen through. Nothing is opened, so call it first.
    """
    read = {"the deck": deck, "the recording of --input": recording, "the typed input": _STDIN}
    taken = {_identity(file): what for what, file in read.items() if file is not None}
    events_file = _STDOUT if events == "-" else Path(events) if events else None
    for flag, file in (("--events", events_file), ("--output", output), ("--log", log)):
        if file is None or (identity := _identity(file)) is None:
            continue
        what = taken.get(identity) or (_is_stored(identity, file) and "one of the host's own files")
        if what:
            name = file if isinstance(file, Path) else "standard output"
            raise BadInput(f"{flag} would write over {name}, which is {what}: name another file.")
        taken[identity] = f"the file of {flag}"


def _identity(file: Path | int) -> _Identity | None:
    """None for a pipe, a terminal or a device, which has no content to lose."""
    try:
        status = os.fstat(file) if isinstance(file, int) else file.stat()
    except OSError:
        return None if isinstance(file, int) else _real(file)
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def _real(path: Path) -> str:
    return os.path.normcase(os.path.realpath(path))


def _is_stored(identity: _Identity, file: Path | int) -> bool:
    home = data_folder()
    folders = [home / name for name in STORED_FOLDERS]
    if isinstance(file, Path) and any(Path(_real(file)).is_relative_to(_real(f)) for f in folders):
        return True
    return any(_identity(stored) == identity for stored in _stored_files(home, folders))


def _stored_files(home: Path, folders: list[Path]) -> Iterator[Path]:
    yield from (home / name for name in STORED_FILES)
    yield from Path(voicehost.__file__).parent.glob("games/*/deck.csv")
    for folder in folders:
        with suppress(OSError):
            yield from folder.rglob("*")
