"""Versioned JSON files. One that cannot be read is set aside, never overwritten."""

import codecs
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec

from voicehost.atomic_write import make_folder, write_whole

Stored = TypeVar("Stored")

FORMAT = 1
LARGEST_FILE = 64 * 2**20  # bytes
ASIDE = "set-aside"  # a folder in the home


class Damaged(Exception):
    """The file is not one that any version of the host wrote."""


class Newer(Exception):
    """The file was written by a later version of the host."""


@dataclass(frozen=True)
class _Header:
    version: int


def write(path: Path, fields: Mapping[str, object]) -> None:
    """Raises OSError, and then leaves the old file as it was."""
    write_whole(path, msgspec.json.encode({"version": FORMAT, **fields}))


def read(path: Path) -> bytes:
    """The bytes of a file of a version that this host knows. Raises Damaged or Newer."""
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


def set_aside(path: Path) -> None:
    """Moves a file or folder of the home to a name that nothing has yet, numbered in order."""
    into = path.parent / ASIDE
    make_folder(into)
    used = {old.name.partition("-")[0] for old in into.iterdir()}
    last = max((int(number) for number in used if number.isdecimal()), default=0)
    path.rename(into / f"{last + 1:04}-{path.name}")
