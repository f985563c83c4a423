"""pyttsx3's own SAPI5 driver, on a double of Windows's speech objects. Windows is untried."""

import importlib
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from voicehost.tts import system_engine


class ComError(Exception):
    pass


class Token:
    def __init__(self, name, language):
        self.Id = name
        self._attributes = {"Gender": "Female", "Age": "Adult"}
        self._attributes |= {"Language": language} if language else {}

    def GetDescription(self):
        return self.Id

    def GetAttribute(self, name):
        if name not in self._attributes:
            raise ComError("SPERR_NOT_FOUND")
        return self._attributes[name]


class FileStream:
    def Open(self, path, _mode):
        self.path = Path(path)

    def close(self):
        pass


@pytest.fixture
def windows(monkeypatch):
    """Installs these voices. The first is the system's choice, and a file holds who said what."""

    class SpVoice:
        AudioOutputStream = None

        def __init__(self):
            self.Voice = tokens[0]

        def GetVoices(self):
            return tokens

        def Speak(self, text, _flags=0):
            self.AudioOutputStream.path.write_text(f"{self.Voice.Id}: {text}")

    tokens, classes = [], {"sapi.spvoice": SpVoice, "sapi.spfilestream": FileStream}
    client = SimpleNamespace(
        CreateObject=lambda name: classes[name.lower()](), GetEvents=lambda *_: None
    )
    modules = {
        "comtypes": SimpleNamespace(client=client),
        "comtypes.client": client,
        "comtypes.gen": SimpleNamespace(SpeechLib=SimpleNamespace(SSFMCreateForWrite=3)),
        "pythoncom": SimpleNamespace(PumpWaitingMessages=lambda: None),
    }
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    importlib.import_module("pyttsx3.drivers.sapi5")
    for module in (system_engine, sys.modules["pyttsx3.engine"]):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))
    yield lambda **voices: tokens.extend(Token(*voice) for voice in voices.items())
    del sys.modules["pyttsx3.drivers.sapi5"]


@pytest.mark.parametrize(
    ("voices", "speaker"),
    [
        ({"David": "409", "Anna": "409;9"}, "David"),
        ({"Anna": "409;9", "David": "409"}, "Anna"),
        ({"Hedda": "407", "Nameless": None, "Anna": "409;9"}, "Anna"),
        ({"Hortense": "40C", "Hazel": "809"}, "Hazel"),
        ({"Huihui": "804;409", "Zira": "409"}, "Zira"),
        ({"Hedda": "407"}, "Hedda"),
    ],
)
def test_an_english_voice_speaks_line_after_line_whatever_else_is_installed(
    windows, voices, speaker
):
    windows(**voices)
    engine = system_engine.SystemEngine()
    for line in ("Hello.", "Who is playing?"):
        assert engine.speak(line, 1.0, threading.Event()).decode() == f"{speaker}: {line}"
