"""What lets a phone back in after a restart: the room's code, the port and the seats' tokens.

The file is for its owner alone and holds only digests of the tokens. One that cannot be read is
set aside, never overwritten, and a disk that fails costs only the memory of the seats.
"""

import hashlib
import itertools
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from voicehost.atomic_write import write_whole

CODE_DIGITS = 5
FILE_NAME = "phones.json"
_LARGEST_FILE = 1 << 20  # bytes


class Keys(msgspec.Struct, frozen=True):
    version: Literal[1]
    code: Annotated[str, msgspec.Meta(pattern=rf"\A[0-9]{{{CODE_DIGITS}}}\Z")]
    # The cookie that a browser is given for the right code.
    stamp: Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{16,64}\Z")]
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = 0
    seats: dict[str, str] = {}  # player to the digest of their token
    passed: str | None = None  # the digest for the phone that goes round


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class KeyFile:
    """Never raises: `warn` is given a sentence, once, where the file cannot be read or kept."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._path = folder / FILE_NAME
        self._warn = warn
        self._warned = False
        self._in_the_way = False  # an unreadable file could not be set aside
        self.keys = self._read() or Keys(
            version=1,
            code=f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}",
            stamp=new_token(),
        )

    def keep_port(self, port: int) -> None:
        self._keep(msgspec.structs.replace(self.keys, port=port))

    def keep_seats(self, seats: dict[str, str], passed: str | None) -> None:
        self._keep(msgspec.structs.replace(self.keys, seats=seats, passed=passed))

    def _keep(self, keys: Keys) -> None:
        self.keys = keys
        if self._in_the_way:
            return
        try:
            write_whole(self._path, msgspec.json.encode(self.keys))
        except OSError:
            self._cannot_keep()

    def _read(self) -> Keys | None:
        try:
            with self._path.open("rb") as file:
                return msgspec.json.decode(file.read(_LARGEST_FILE), type=Keys)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValueError, msgspec.DecodeError, RecursionError):
            self._set_aside()
            return None

    def _set_aside(self) -> None:
        names = (self._path.with_suffix(f".unread-{n}.json") for n in itertools.count(1))
        try:
            self._path.rename(next(name for name in names if not name.exists()))
        except OSError:
            self._in_the_way = True
            self._cannot_keep()
        else:
            self._warn(
                "The phones' saved seats are damaged or from a newer version, so I set them "
                "aside: please join again with the new code."
            )

    def _cannot_keep(self) -> None:
        if not self._warned:
            self._warned = True
            self._warn(
                "I cannot save the phones' seats, so they must join again after a restart: "
                "check that the disk has room and can be written to."
            )
