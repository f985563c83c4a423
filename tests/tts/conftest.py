from contextlib import closing

import pytest

from voicehost.tts.synthesizer import Synthesizer


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("VOICEHOST_OFFLINE", "1")
    monkeypatch.delenv("VOICEHOST_VOICE", raising=False)
    return tmp_path / "home"


@pytest.fixture
def voice():
    with closing(Synthesizer("pyttsx3")) as voice:
        yield voice
