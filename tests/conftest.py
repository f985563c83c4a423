import gc
import os
import signal
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from filelock import FileLock

from tests.quiz import QUIZ
from tests.support.evenings import SpokenTable, Table
from tests.support.soundcard import SoundCard
from voicehost.cli.wiring import planning
from voicehost.games.catalogue import GAMES, SCHEMAS

BACKGROUND_NICENESS = 15

gc.set_threshold(20_000)  # at the usual 700, a fifteenth of the time goes on collecting


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests on the sound card run in real time, so one worker takes them all, before any other."""
    for item in items:
        if "card" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("sound-card"))


def pytest_runtest_setup(item):
    """The other workers give way to that one."""
    if os.environ.get("PYTEST_XDIST_WORKER") and "card" not in item.fixturenames:
        os.nice(max(0, BACKGROUND_NICENESS - os.nice(0)))


@pytest.fixture(autouse=True, scope="session")
def ctrl_c_works():
    """A shell's background job ignores Ctrl-C, and would pass that on to the hosts under test."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a new home, downloads nothing, and uses the default voice."""
    folder = tmp_path / "voicehost-home"
    monkeypatch.setenv("VOICEHOST_HOME", str(folder))
    monkeypatch.setenv("VOICEHOST_OFFLINE", "1")
    monkeypatch.setenv("VOICEHOST_VOICE", "pyttsx3")
    return folder


@pytest.fixture
def table():
    """An evening of typed play."""
    return Table()


@pytest.fixture
def quiz(monkeypatch):
    """Stands in for the quiz's line in the catalogue."""
    monkeypatch.setitem(GAMES, QUIZ.key, QUIZ)
    monkeypatch.setattr(planning, "SCHEMAS", (*SCHEMAS, QUIZ.schema))


@pytest.fixture
def card():
    """A virtual sound card, for the processes that are started on it."""
    with SoundCard() as card:
        yield card


@pytest.fixture(scope="session")
def vosk_engine():
    from voicehost.asr.registry import open_engine

    model = os.environ.get("VOICEHOST_MODEL")
    assert model, "The tests need the Vosk model: run them with scripts/test."
    return open_engine(Path(model))


@pytest.fixture(scope="session")
def moonshine_files():
    """The standard model for captions, downloaded once into .cache."""
    from voicehost.asr.transcription.releases import MOONSHINE, Download

    cache = Path(__file__).parents[1] / ".cache"
    cache.mkdir(exist_ok=True)
    with pytest.MonkeyPatch.context() as patch, FileLock(cache / "captions.lock"):
        patch.setenv("VOICEHOST_HOME", str(cache))
        if not MOONSHINE.installed:
            with closing(Download(MOONSHINE)) as download:
                assert download.fault() == ""
        return MOONSHINE.model.folder


@pytest.fixture
def moonshine(moonshine_files, home):
    """Puts it in the test's home, and is a selection of it alone."""
    from voicehost.asr.transcription.releases import MOONSHINE
    from voicehost.asr.transcription.selection import Selection

    MOONSHINE.model.folder.parent.mkdir(parents=True)
    MOONSHINE.model.folder.symlink_to(moonshine_files)
    return Selection([MOONSHINE], vosk=None)


@pytest.fixture
def room(vosk_engine):
    """An evening of spoken play, through the real recogniser and the real voice."""
    with ExitStack() as stack:
        yield SpokenTable(vosk_engine, stack)
