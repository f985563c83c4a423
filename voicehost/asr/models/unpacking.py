"""Puts a model in place from a zip or a folder: whole and checked, or not at all.

Work is done in a hidden folder beside the target and renamed into place. Only the model's own
files are taken from a zip, and none is written outside that folder.
"""

import lzma
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import Timeout

from voicehost.asr.models.checking import PARTS, Unusable, check, check_names, files_of, reading
from voicehost.errors import UserError
from voicehost.staging import staging_lock

MOST_BYTES = 1_000_000_000  # unpacked; the standard model takes 71 MB
MOST_FILES = 200
WAIT_SECONDS = 30  # for another copy that is installing
_PLAIN_NAME = re.compile(r"\w[\w.+-]*(/\w[\w.+-]*)*", re.ASCII)
# RuntimeError is zipfile's word for a password, or for a compression that it does not know.
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)


@contextmanager
def workshop(pool: Path) -> Iterator[Path]:
    """An empty folder in `pool` that one process has at a time, and that is gone afterwards."""
    folder = pool / ".unfinished"
    try:
        with staging_lock(folder, WAIT_SECONDS):
            shutil.rmtree(folder, ignore_errors=True)  # left by a process that was killed
            folder.mkdir()
            yield folder
    except Timeout:
        raise UserError("Another voicehost is installing a model: let it finish first.") from None
    except OSError as error:
        raise UserError(
            f"The speech model could not be written to {pool} ({error.strerror or error}): "
            "make room there, or set VOICEHOST_HOME to another folder."
        ) from error


def place(source: Path, target: Path, work: Path) -> None:
    """Whatever stood at `target` stays until its replacement has passed the check."""
    fresh = work / "new"
    if source.is_dir():
        _copy(source, fresh)
    else:
        _unzip(source, fresh)
    check(fresh)
    if target.exists() or target.is_symlink():
        target.rename(work / "old")
    fresh.rename(target)


def _copy(folder: Path, fresh: Path) -> None:
    check(folder)
    for name, path in files_of(folder).items():
        (fresh / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, fresh / name)


def _unzip(path: Path, fresh: Path) -> None:
    with reading():
        file = path.open("rb")
    try:
        with file, zipfile.ZipFile(file) as archive:
            for name, member in _members(archive).items():
                (fresh / name).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed, (fresh / name).open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)  # stops at the size that was declared
    except _BAD_ZIP as error:
        raise Unusable("is cut short, damaged or not a zip") from error


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By their names within the model, however deep in the zip that lies."""
    files = {m.filename.replace("\\", "/"): m for m in archive.infolist()}
    roots = [n.removesuffix("am/final.mdl") for n in files if f"/{n}".endswith("/am/final.mdl")]
    if not roots:
        raise Unusable("holds no Vosk model")
    if any(name.startswith("/") or ".." in name.split("/") for name in files):
        raise Unusable("holds a file that would be unpacked outside its folder")
    inside = {n.removeprefix(roots[0]): m for n, m in files.items() if n.startswith(roots[0])}
    members = {
        name: member
        for name, member in inside.items()
        if _PLAIN_NAME.fullmatch(name) and name.partition("/")[0] in PARTS and "/" in name
    }
    check_names(members)
    if len(members) > MOST_FILES or sum(m.file_size for m in members.values()) > MOST_BYTES:
        raise Unusable(f"is too large: the limit is {MOST_FILES} files and 1 GB")
    return members
