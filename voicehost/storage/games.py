"""The unfinished game: a folder with its snapshot and its players' clips.

A save that cannot be read, or that a new game displaces, is moved and never overwritten.
"""

import shutil
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import msgspec

from voicehost.core.match import AnyMatch, Match
from voicehost.games.game import AnyGame
from voicehost.storage import files

KEEP_RECORDINGS_DAYS = 30  # of a game that was set aside


@dataclass(frozen=True)
class _SaveFile:
    game: str
    checksum: int  # CRC-32 of `match`, written without spaces
    match: msgspec.Raw


def decode(data: bytes, games: Mapping[str, AnyGame]) -> AnyMatch:
    """The match in a save file's bytes. Raises `files.Damaged` or `files.Newer`."""
    saved = files.decode(data, _SaveFile)
    if saved.game not in games:
        raise files.Newer
    compact = msgspec.json.format(saved.match, indent=-1)
    if zlib.crc32(compact) != saved.checksum:
        raise files.Damaged
    shape = cast(Any, Match)[games[saved.game].state_type]
    match: AnyMatch = files.decode(compact, shape)
    if match.game != saved.game:
        raise files.Damaged
    return match


class SavedGame:
    """The save of one home, for one thread at a time. Writing and moving raise OSError."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "game"
        self.clips = self.folder / "clips"
        self.aside = home / files.ASIDE
        self._file = self.folder / "match.json"

    def load(self, games: Mapping[str, AnyGame]) -> AnyMatch | None:
        """Raises `files.Damaged` or `files.Newer`."""
        return decode(files.read(self._file), games) if self._file.exists() else None

    def save(self, match: AnyMatch) -> None:
        body = msgspec.json.encode(match)
        fields = {"game": match.game, "checksum": zlib.crc32(body), "match": msgspec.Raw(body)}
        files.write(self._file, fields)

    def set_aside(self) -> None:
        if self._file.exists():
            files.set_aside(self.folder)

    def bring_back(self) -> bool:
        """Swaps in the game that was last set aside, if there is one."""
        earlier = self._earlier()
        if earlier:
            self.set_aside()
            self.delete()
            earlier[-1].rename(self.folder)
        return bool(earlier)

    def forget_old_recordings(self) -> None:
        """Of games that were set aside and have not been played for long. Their saves stay."""
        for game in self._earlier():
            with suppress(OSError):
                days = (time.time() - (game / self._file.name).stat().st_mtime) / (24 * 3600)
                if days > KEEP_RECORDINGS_DAYS and not game.is_symlink():
                    shutil.rmtree(game / self.clips.name)  # which refuses a link

    def delete(self) -> None:
        self._file.unlink(missing_ok=True)
        shutil.rmtree(self.folder, ignore_errors=True)

    def _earlier(self) -> list[Path]:
        """The games that were set aside, oldest first."""
        return sorted(self.aside.glob(f"*-{self.folder.name}"))
