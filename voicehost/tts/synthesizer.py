"""The host's voice. No call waits for an engine, and every future is resolved in the end.

Lines are rendered in the order in which they were asked for, and before anything that is only
being prepared. A line whose future has been cancelled is skipped.
"""

import os
import threading
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from voicehost.atomic_write import make_folder
from voicehost.audio.samples import PLAYING_RATE, Sound
from voicehost.errors import BadInput
from voicehost.paths import cache_folder
from voicehost.tts import piper_voices
from voicehost.tts.cache import Cache, Key
from voicehost.tts.chunking import pause_after, phrases
from voicehost.tts.failover import Abandoned, Failover
from voicehost.tts.worker_client import Failed, WorkerClient

KINDS = ("pyttsx3", "piper")
SLOWEST, FASTEST = 0.5, 2.5
MOST_AHEAD = 64  # phrases; about what the cache holds
LAST_PAUSE = 0.1  # seconds: enough to part two lines, and the host is deaf until it is over
DOWNLOAD_SECONDS = 3600.0


@dataclass(frozen=True)
class _Line:
    keys: tuple[Key, ...]
    ends: bool  # nothing more of the same text follows
    future: Future[Sound | None] = field(default_factory=Future)

    def finish(self, sounds: list[Sound] | None) -> None:
        with suppress(InvalidStateError):
            self.future.set_result(None if sounds is None else self._joined(sounds))

    def _joined(self, sounds: list[Sound]) -> Sound:
        pieces = [np.zeros(0, np.float32)]
        for place, ((phrase, speed), sound) in enumerate(zip(self.keys, sounds, strict=True), 1):
            last = self.ends and place == len(sounds)
            pause = LAST_PAUSE if last else pause_after(phrase) / speed
            pieces += [sound, np.zeros(round(pause * PLAYING_RATE), np.float32)]
        return np.concatenate(pieces)


def _keys(text: str, speed: float) -> tuple[Key, ...]:
    pace = round(min(FASTEST, max(SLOWEST, speed)), 2)
    return tuple((phrase, pace) for phrase in phrases(text))


def _first_failed_download() -> bool:
    """So that a host with no network does not complain of it every evening."""
    try:
        make_folder(cache_folder())
        (cache_folder() / "voice-download-failed").touch(exist_ok=False)
    except OSError:
        return False
    return True


class Synthesizer:
    """Renders text to Sound at PLAYING_RATE, in a child process. Any thread may call it.

    `kind` is one of KINDS; by default VOICEHOST_VOICE, or else the best that there is. Raises
    BadInput for any other. A `speed` of 1 is the usual pace.
    """

    def __init__(self, kind: str | None = None) -> None:
        kind = (kind or os.environ.get("VOICEHOST_VOICE", "")).strip().lower()
        if kind and kind not in KINDS:
            raise BadInput(f'There is no voice called "{kind}": choose {" or ".join(KINDS)}.')
        plan = piper_voices.plan(kind)
        self.downloading = plan.download  # Piper's voice is on its way; pyttsx3 speaks meanwhile
        self._note = plan.warning
        self._asked_for_piper = kind == "piper"
        self._failover = Failover(plan.voice)
        self._cache = Cache()
        self._changed = threading.Condition()
        self._lines: deque[_Line] = deque()
        self._ahead: deque[Key] = deque(maxlen=MOST_AHEAD)
        self._preparing: Key | None = None
        self._arrived: Path | None = None
        self._downloader: WorkerClient | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()
        if plan.download:
            threading.Thread(target=self._download, name="voice download", daemon=True).start()

    @property
    def kind(self) -> str:
        """The engine that speaks now."""
        return self._failover.kind

    @property
    def warning(self) -> str | None:
        """Why the voice is silent, or is not the one that was wanted."""
        return self._failover.warning or self._note

    def render(self, text: str, speed: float = 1.0) -> Future[Sound | None]:
        """The whole text as one sound; None where it failed."""
        return self._queue(_Line(_keys(text, speed), ends=True))

    def render_phrases(self, text: str, speed: float = 1.0) -> list[Future[Sound | None]]:
        """The same sound in pieces, so that the first can play while the rest are rendered."""
        keys = _keys(text, speed)
        return [self._queue(_Line((key,), place == len(keys))) for place, key in enumerate(keys, 1)]

    def prepare(self, texts: Iterable[str], speed: float = 1.0) -> None:
        """Render these when there is nothing else to do, and before those of earlier calls."""
        keys = list(dict.fromkeys(key for text in texts for key in _keys(text, speed)))
        with self._changed:
            self._ahead.extendleft(reversed(keys[:MOST_AHEAD]))
            self._changed.notify()

    @property
    def idle(self) -> bool:
        """All that was asked for or prepared has been rendered."""
        with self._changed:
            return not (self._lines or self._ahead or self._preparing or self._arrived)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        if self._downloader is not None:
            self._downloader.kill()
        self._failover.close()
        self._thread.join(2)

    def _queue(self, line: _Line) -> Future[Sound | None]:
        cached = [sound for key in line.keys if (sound := self._cache.get(key)) is not None]
        with self._changed:
            if self._closed:
                line.finish(None)
            elif len(cached) == len(line.keys):
                line.finish(cached)
            else:
                if not self._lines and self._preparing and self._preparing not in line.keys:
                    self._failover.abandon()
                self._lines.append(line)
                self._changed.notify()
        return line.future

    def _run(self) -> None:
        self._failover.start()
        while True:
            with self._changed:
                self._preparing = None
                self._changed.wait_for(lambda: self._closed or not self.idle)
                line = self._lines[0] if self._lines else None
                if line is None and self._closed:
                    return
                if line is None and not self._arrived:
                    self._preparing = self._ahead.popleft()
            if line is not None:
                line.finish(self._render(line))
                self._lines.popleft()
            elif self._preparing:
                self._prepare(self._preparing)
            elif self._arrived:
                self._failover.change_to(self._arrived)
                self._cache.clear()
                self._failover.start()
                self._arrived, self.downloading = None, False

    def _render(self, line: _Line) -> list[Sound] | None:
        sounds = []
        for key in line.keys:
            if line.future.cancelled() or (sound := self._sound(key)) is None:
                return None
            sounds.append(sound)
        return sounds

    def _prepare(self, key: Key) -> None:
        try:
            self._sound(key)
        except Abandoned:
            with self._changed:
                self._ahead.appendleft(key)

    def _sound(self, key: Key) -> Sound | None:
        if (sound := self._cache.get(key)) is not None:
            return sound
        kind = self.kind
        sound = self._failover.speak(*key)
        if self.kind != kind:
            self._cache.clear()
        return None if sound is None else self._cache.put(key, sound)

    def _download(self) -> None:
        try:
            with self._changed:
                if self._closed:
                    return
                self._downloader = WorkerClient("download", str(piper_voices.folder()))
            self._downloader.answer(DOWNLOAD_SECONDS)
            self._downloader.kill()
        except Failed as failure:
            if not self._closed and (_first_failed_download() or self._asked_for_piper):
                self._note = (
                    f"I could not download the Piper voice ({failure}), so I am using the plain "
                    "one: connect to the internet and start me again."
                )
        with self._changed:
            self._arrived = piper_voices.find()
            self.downloading = self._arrived is not None
            self._changed.notify()
