"""pyttsx3: eSpeak on Linux, and the system's own voice on macOS and Windows. Runs in the child."""

import os
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import pyttsx3

WORDS_A_MINUTE = 160
ESPEAK_VOICE = "en-gb-x-rp"  # the one that a recogniser understands best, by a little
PRIMARY_LANGUAGE_BITS, LANG_ENGLISH = 0x3FF, 0x09


@contextmanager
def _scratch_file() -> Iterator[Path]:
    """pyttsx3 can only write to a path. Where it can be had, it is one that no disk is behind."""
    if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
        with os.fdopen(os.memfd_create("line")) as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            yield Path(folder) / "line.wav"


class SystemEngine:
    """An Engine of the worker. Raises whatever pyttsx3 does where there is no voice at all."""

    def __init__(self) -> None:
        self._espeak: Any = None
        self._voice: str | None = None
        self._finished = threading.Event()
        if sys.platform in ("darwin", "win32"):
            try:
                self._voice = _english_voice(pyttsx3.Engine())
                return
            except Exception:  # whatever is wrong with the system's voice, eSpeak may be there
                pass
        self._espeak = pyttsx3.Engine("espeak")
        self._espeak.proxy.setBusy(False)  # or else settings wait in a queue for the first line
        self._espeak.setProperty("voice", ESPEAK_VOICE)
        self._espeak.connect("finished-utterance", lambda **_: self._finished.set())

    def speak(self, text: str, speed: float, unwanted: threading.Event) -> bytes:
        # The other drivers are known to speak only once, so each line gets a new one.
        engine = self._espeak or pyttsx3.Engine()
        if self._voice:
            engine.setProperty("voice", self._voice)
        engine.setProperty("rate", round(WORDS_A_MINUTE * speed))
        with _scratch_file() as path:
            self._finished.clear()
            engine.save_to_file(text, str(path))
            if self._espeak:
                self._run_espeak()
            else:
                engine.runAndWait()
            return path.read_bytes()

    def interrupt(self) -> None:
        """A phrase takes less time than stopping would, and stopping is what makes it hang."""

    def _run_espeak(self) -> None:
        from pyttsx3.drivers import _espeak

        # If eSpeak is still busy, even with a change of pace, pyttsx3 cancels the new line.
        while _espeak.IsPlaying():
            time.sleep(0.001)
        self._espeak.runAndWait()
        self._finished.wait()  # runAndWait can return first
        while _espeak.IsPlaying():
            time.sleep(0.001)


def _english_voice(engine: Any) -> str | None:
    """None where the system's chosen voice speaks English, or where no voice does."""
    if engine.driver_name == "sapi5":
        english = list(_english_sapi_voices(engine))
    else:
        english = [
            voice.id
            for voice in engine.getProperty("voices")
            if any(str(language).lower().startswith("en") for language in voice.languages)
        ]
    if not english or engine.getProperty("voice") in english:
        return None
    # macOS lists its joke voices first.
    return str(next((voice for voice in english if "samantha" in voice.lower()), english[0]))


def _english_sapi_voices(engine: Any) -> Iterator[str]:
    """Asks SAPI itself, since pyttsx3's own list raises if one voice has an attribute missing or
    several languages. They are Windows's language numbers in hexadecimal, as in "409;9".
    """
    for token in engine.proxy._driver._tts.GetVoices():
        with suppress(Exception):  # COM's errors have no class that can be imported elsewhere
            language = int(token.GetAttribute("Language").partition(";")[0], 16)
            if language & PRIMARY_LANGUAGE_BITS == LANG_ENGLISH:
                yield token.Id
