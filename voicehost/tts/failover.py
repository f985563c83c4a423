"""One phrase at a time from whichever engine works: restarts, and the way from Piper to pyttsx3.

One thread speaks; `abandon` and `close` may come from any.
"""

import re
import threading
import time
from pathlib import Path

from voicehost.audio.devices.install_hints import ESPEAK, install_command
from voicehost.audio.dsp.loudness import level, trim
from voicehost.audio.files import sound_from_bytes
from voicehost.audio.samples import Sound
from voicehost.errors import BadInput
from voicehost.tts.worker_client import Failed, Refused, WorkerClient

STARTING = {"pyttsx3": 15.0, "piper": 60.0}  # seconds; a Raspberry Pi reads Piper from a slow card
SPEAKING = {"pyttsx3": 2.5, "piper": 15.0}  # seconds, for one phrase
REST = 15.0  # seconds for which lines fail at once, after a restart has not helped


class Abandoned(Exception):
    """The phrase was given up for a more urgent one."""


class Failover:
    """Starts with Piper if it is given a voice. `warning` says why it is silent or fell back."""

    def __init__(self, piper_voice: Path | None) -> None:
        self.warning: str | None = None
        self._piper_voice = piper_voice
        self._worker: WorkerClient | None = None
        self._lock = threading.Lock()
        self._closed = False
        self._abandoned = False
        self._resting_until = 0.0

    @property
    def kind(self) -> str:
        return "piper" if self._piper_voice else "pyttsx3"

    def change_to(self, piper_voice: Path) -> None:
        self._stop()
        self._piper_voice, self._resting_until, self.warning = piper_voice, 0.0, None

    def start(self) -> None:
        try:
            self._started()
        except Failed as failure:
            if self._give_up(failure):
                self.start()

    def speak(self, phrase: str, speed: float) -> Sound | None:
        """The phrase, trimmed and levelled; None where no engine works. Raises Abandoned."""
        if time.monotonic() < self._resting_until:
            return None
        try:
            try:
                return self._attempt(phrase, speed)
            except Failed:
                return self._attempt(phrase, speed)
        except Failed as failure:
            return self.speak(phrase, speed) if self._give_up(failure) else None

    def abandon(self) -> None:
        if child := self._worker:
            self._abandoned = True
            child.abandon()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._stop()

    def _stop(self) -> None:
        child, self._worker = self._worker, None
        if child is not None:
            child.kill()

    def _started(self) -> WorkerClient:
        with self._lock:
            if self._closed:
                raise Failed("it was closed")
            if self._worker is not None:
                return self._worker
            self._worker = child = WorkerClient(self.kind, str(self._piper_voice or ""))
        child.answer(STARTING[self.kind])
        return child

    def _attempt(self, phrase: str, speed: float) -> Sound:
        try:
            child = self._started()
            self._abandoned = False
            child.ask(phrase, speed)
            file = child.answer(SPEAKING[self.kind])
            if not file and self._abandoned:
                raise Abandoned
            sound = level(trim(sound_from_bytes(file)))
            if not len(sound) and re.search("[A-Za-z0-9]", phrase):
                raise Failed("it made no sound")
        except BadInput as error:
            self._stop()
            raise Failed("it made no sound") from error
        except Failed:
            self._stop()
            raise
        if self._resting_until:
            self._resting_until, self.warning = 0.0, None
        return sound

    def _give_up(self, failure: Failed) -> bool:
        """Whether there is another engine to try."""
        self._stop()
        if self._closed:
            return False
        if voice := self._piper_voice:
            self._piper_voice = None
            self.warning = (
                f"The Piper voice failed ({failure}), so I am using the plain one: "
                f"delete {voice} to have it fetched again."
            )
            return True
        self._resting_until = time.monotonic() + REST
        command = install_command(ESPEAK)
        if isinstance(failure, Refused) and "espeak" in str(failure).lower():
            self.warning = f"eSpeak is missing, so I cannot speak: run {command}."
        else:
            self.warning = f"My voice has failed ({failure}): if it stays away, run {command}."
        return False
