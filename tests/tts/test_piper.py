"""The real Piper. Its voice is downloaded once into .cache; other downloads go to a local hub."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.hub import local_hub
from tests.support.soundcard import wait_until
from voicehost.audio.samples import PLAYING_RATE
from voicehost.tts import piper_voices
from voicehost.tts.synthesizer import Synthesizer
from voicehost.tts.worker_client import WorkerClient

KEPT = Path(__file__).parents[2] / ".cache" / "piper" / "voices"


@pytest.fixture(scope="module")
def files():
    if not (KEPT / piper_voices.NAME).exists():
        downloader = WorkerClient("download", str(KEPT))
        downloader.answer(600)
        downloader.kill()
    return {name: (KEPT / name).read_bytes() for name in piper_voices.SHA256}


@pytest.fixture
def hub(files, monkeypatch, tmp_path):
    """What the local hub offers, by file name."""
    with local_hub(files, monkeypatch, tmp_path) as server:
        yield server.files


def test_the_plain_voice_speaks_until_piper_has_arrived(hub, home):
    with closing(Synthesizer()) as voice:
        plain = voice.render("Who is playing tonight?").result(60)
        wait_until(lambda: not voice.downloading, 120)
        assert (voice.kind, voice.warning) == ("piper", None)
        natural = voice.render("Who is playing tonight?").result(60)
        assert len(natural) > PLAYING_RATE
        assert natural.tobytes() != plain.tobytes()
        assert len(voice.render("Who is playing tonight?", 1.6).result(60)) < 0.85 * len(natural)

        # A line that is wanted now stops the one being prepared, which is finished later.
        long = "This one sentence goes on and on for a good while without any place to stop."
        engine = voice._failover._worker
        voice.prepare([long])
        wait_until(lambda: voice._preparing or voice.idle)
        assert voice.render("Right!").result(60).any()
        wait_until(lambda: voice.idle, 60)
        assert voice.render(long).done()
        assert voice._failover._worker is engine
    assert {path.name for path in (home / "voices").iterdir()} == set(piper_voices.SHA256)
    assert piper_voices.plan("").voice == home / "voices" / piper_voices.NAME


@pytest.mark.parametrize("model", [b"", b"something else"], ids=["missing", "damaged"])
def test_a_failed_download_leaves_nothing_behind(hub, home, model):
    hub[piper_voices.NAME] = model
    with closing(Synthesizer()) as voice:
        wait_until(lambda: not voice.downloading, 120)
        assert "could not download" in voice.warning
        assert voice.render("Hello.").result(60).any()
    assert not list((home / "voices").iterdir())
    with closing(Synthesizer()) as voice:  # it tries again, and the room is not told again
        wait_until(lambda: not voice.downloading, 120)
        assert voice.warning is None


def test_the_voice_that_set_up_fetches_serves_every_home(hub, home, tmp_path, monkeypatch):
    monkeypatch.setattr(piper_voices, "environment_folder", lambda: tmp_path / "environment")
    model = hub.pop(piper_voices.NAME)
    with pytest.raises(SystemExit, match="could not be downloaded"):
        piper_voices.main()
    hub[piper_voices.NAME] = model
    piper_voices.main()
    assert piper_voices.plan("") == piper_voices.Plan(tmp_path / "environment" / piper_voices.NAME)
    assert not home.exists()


def test_copies_that_download_at_once_all_get_the_voice(hub, home, files):
    downloaders = [WorkerClient("download", str(home / "voices")) for _ in range(3)]
    for downloader in downloaders:
        downloader.answer(120)
        downloader.kill()
    assert {path.name: path.read_bytes() for path in (home / "voices").iterdir()} == files


def install(home, files, size=None):
    (home / "voices").mkdir(parents=True)
    for name, content in files.items():
        (home / "voices" / name).write_bytes(content[:size])


def test_a_long_sentence_takes_little_memory_and_gives_it_back(home, files):
    install(home, files)
    with closing(Synthesizer()) as voice:
        for text in ("and then the next team has a turn " * 4, "777777 and " * 7):
            assert len(voice.render(text).result(120)) > PLAYING_RATE
        assert voice.kind == "piper"
        status = Path(f"/proc/{voice._failover._worker._process.pid}/status").read_text()
    peak, now = (int(re.search(rf"{key}:\s+(\d+) kB", status)[1]) for key in ("VmHWM", "VmRSS"))
    assert peak < 280_000
    assert now < 180_000


def test_a_broken_piper_voice_falls_back_to_the_plain_one(home, files):
    install(home, files, size=100_000)
    with closing(Synthesizer()) as voice:
        assert voice.render("Hello.").result(60).any()
        assert voice.kind == "pyttsx3"
        assert "Piper voice failed" in voice.warning


def test_offline_nothing_is_fetched_and_only_those_who_asked_are_told():
    assert piper_voices.plan("") == piper_voices.Plan()
    with closing(Synthesizer("piper")) as voice:
        assert not voice.downloading
        assert "VOICEHOST_OFFLINE" in voice.warning
        assert voice.render("Hello.").result(60).any()
