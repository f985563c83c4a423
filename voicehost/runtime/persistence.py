"""Keeps the game, its clips and the settings on disk. A full disk is one warning, and no more."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from voicehost.atomic_write import make_folder
from voicehost.audio.samples import Sound
from voicehost.core.match import AnyMatch
from voicehost.errors import UserError
from voicehost.host.preferences import Preferences
from voicehost.storage.games import SavedGame
from voicehost.storage.settings import save_preferences


class Persistence:
    def __init__(self, saved: SavedGame | None, warn: Callable[[str], None]) -> None:
        """With no `saved`, as in the demo, nothing touches the disk."""
        self._saved = saved
        self._warn = warn
        self._warned = False
        self._in_the_way = False  # an old save that could not be moved
        self._unwritten: dict[str, Sound] = {}
        self._forget_old_recordings()

    def save(self, match: AnyMatch) -> None:
        if self._in_the_way:
            self.set_aside()
        if self._saved and not self._in_the_way:
            with self._writing():
                self._saved.save(match)

    def remember(self, preferences: Preferences) -> None:
        if self._saved:
            with self._writing():
                save_preferences(preferences)

    def set_aside(self) -> None:
        if self._saved:
            self._in_the_way = True
            with self._writing():
                self._saved.set_aside()
                self._in_the_way = False

    def finish(self) -> None:
        self._unwritten.clear()
        if self._saved and not self._in_the_way:
            with self._writing():
                self._saved.delete()
        self._forget_old_recordings()  # for a host on standby, whose evening lasts for months

    def keep_clip(self, sound: Sound) -> str:
        from voicehost.audio.files import write_sound

        name = secrets.token_hex(6)
        self._unwritten[name] = sound
        if self._saved:
            with self._writing():
                make_folder(self._saved.folder)
                make_folder(self._saved.clips)
                write_sound(self._saved.clips / f"{name}.wav", sound)
                del self._unwritten[name]
        return name

    def clip(self, name: str) -> Sound | None:
        from voicehost.audio.files import read_sound

        if name in self._unwritten or self._saved is None or not name.isalnum():
            return self._unwritten.get(name)
        try:
            return read_sound(self._saved.clips / f"{name}.wav")
        except UserError:
            return None

    def _forget_old_recordings(self) -> None:
        if self._saved:
            self._saved.forget_old_recordings()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if not self._warned:
                self._warned = True
                self._warn(
                    f"I can't save ({error.strerror}), so make room on the disk when you can. "
                    "We'll play on."
                )
