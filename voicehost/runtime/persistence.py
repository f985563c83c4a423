"""Keeps the game, its clips and the settings on disk. A full disk is one warning, and no more."""

import secrets
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial

from voicehost.atomic_write import make_folder, write_whole
from voicehost.audio.samples import Sound
from voicehost.core.match import AnyMatch
from voicehost.errors import UserError
from voicehost.host.preferences import Preferences
from voicehost.storage.games import SavedGame
from voicehost.storage.settings import save_preferences


class Persistence:
    """Writes in the order of the calls, which all come from the loop's thread.

    With a `writer`, which must have one thread, a call returns at once and `written` tells when
    the disk has caught up. Without one it returns when it has written, as a clock that can stand
    still allows. With no `saved`, as in the demo, nothing touches the disk.

    No call raises OSError: the first failure is kept in `warning`.
    """

    def __init__(self, saved: SavedGame | None, writer: Executor | None = None) -> None:
        self.warning: str | None = None
        self.written: Future[None] = Future()  # done when every write asked for so far is over
        self.written.set_result(None)
        self._saved, self._writer = saved, writer
        self._unwritten_clips: dict[str, Sound] = {}
        # These two belong to the thread that writes.
        self._in_the_way = False  # an old save that could not be moved
        self._unsaved: AnyMatch | None = None  # the latest match, until it is on disk
        self._submit(SavedGame.forget_old_recordings)

    def save(self, match: AnyMatch) -> None:
        self._submit(partial(self._save, match))

    def save_preferences(self, preferences: Preferences) -> None:
        self._submit(lambda _: save_preferences(preferences))

    def set_aside(self) -> None:
        """Moves the unfinished game's save. Until that succeeds, nothing is written over it."""
        self._submit(self._set_aside)

    def finish(self) -> None:
        """Deletes the save and the clips of a game that is over."""
        self._unwritten_clips.clear()
        self._submit(self._delete)
        self._submit(SavedGame.forget_old_recordings)  # a host on standby runs for months

    def confirm(self) -> bool:
        """Whether the latest match is on disk. Waits, and tries a save that failed once more."""
        self.written.result()
        if self._unsaved is not None:
            self.save(self._unsaved)
            self.written.result()
        return self._unsaved is None

    def keep_clip(self, sound: Sound) -> str:
        """Returns the name by which `clip` finds it, at once and also if it cannot be written."""
        name = secrets.token_hex(6)
        self._unwritten_clips[name] = sound
        self._submit(partial(self._write_clip, name, sound))
        return name

    def clip(self, name: str) -> Sound | None:
        """None where the recording is lost."""
        from voicehost.audio.files import read_sound

        sound = self._unwritten_clips.get(name)
        if sound is not None or self._saved is None or not name.isalnum():
            return sound
        try:
            return read_sound(self._saved.clips / f"{name}.wav")
        except UserError:
            return None

    def _submit(self, write: Callable[[SavedGame], None]) -> None:
        if self._saved and self._writer:
            self.written = self._writer.submit(self._attempt, write, self._saved)
        elif self._saved:
            self._attempt(write, self._saved)

    def _attempt(self, write: Callable[[SavedGame], None], saved: SavedGame) -> None:
        try:
            write(saved)
        except OSError as error:
            self.warning = self.warning or (
                f"I can't save ({error.strerror}), so make room on the disk when you can. "
                "We'll play on."
            )

    def _save(self, match: AnyMatch, saved: SavedGame) -> None:
        self._unsaved = match
        if self._in_the_way:
            self._set_aside(saved)
        saved.save(match)
        self._unsaved = None

    def _set_aside(self, saved: SavedGame) -> None:
        self._in_the_way = True
        saved.set_aside()
        self._in_the_way = False

    def _delete(self, saved: SavedGame) -> None:
        self._unsaved = None
        if not self._in_the_way:
            saved.delete()

    def _write_clip(self, name: str, sound: Sound, saved: SavedGame) -> None:
        from voicehost.audio.files import wav_bytes

        make_folder(saved.folder)
        write_whole(saved.clips / f"{name}.wav", wav_bytes(sound))
        self._unwritten_clips.pop(name, None)
