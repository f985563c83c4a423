"""Versioned JSON files that are whole or absent, and readable by their owner only."""

import codecs
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec

Stored = TypeVar("Stored")

FORMAT = 1
LARGEST_FILE = 64 * 2**20  # bytes


class Damaged(Exception):
    """The file is not one that any version of the host wrote."""


class Newer(Exception):
    """The file was written by a later version of the host."""


@dataclass(frozen=True)
class _Header:
    version: int


def make_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def write(path: Path, **fields: Any) -> None:
    """Raises OSError, and then leaves the old file as it was."""
    make_folder(path.parent)
    draft = path.with_suffix(".part")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(msgspec.json.encode({"version": FORMAT, **fields}))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):  # Windows cannot open a folder, and does not need to
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def read(path: Path) -> bytes:
    """The bytes of a file of a version that this host knows."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise Damaged
        data = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    except OSError as error:
        raise Damaged from error
    if decode(data, _Header).version > FORMAT:
        raise Newer
    return data


def decode(data: bytes, shape: type[Stored]) -> Stored:
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Damaged from error


def set_aside(path: Path, into: Path) -> Path:
    """Moves a file or folder to a name that nothing has yet, numbered in order."""
    make_folder(into)
    used = {old.name.partition("-")[0] for old in into.iterdir()}
    last = max((int(number) for number in used if number.isdecimal()), default=0)
    return path.rename(into / f"{last + 1:04}-{path.name}")
