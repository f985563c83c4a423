"""The real downloader, against a hub on the loopback address."""

from contextlib import ExitStack

import pytest

from tests.support.commands import run
from tests.support.hub import local_hub
from tests.support.soundcard import wait_until
from voicehost.asr.transcription.releases import MOONSHINE
from voicehost.cli.wiring.captions import open_captioner
from voicehost.runtime.loop import Inbox

INSTALL = ("models", "install", "--captions", "moonshine")


@pytest.fixture
def hub(moonshine_files, monkeypatch, tmp_path):
    files = {path.name: path.read_bytes() for path in moonshine_files.iterdir()}
    with local_hub(files, monkeypatch, tmp_path) as server:
        yield server


def test_an_evening_fetches_the_model_without_waiting_for_it(hub, capsys):
    hub.answering.clear()
    with ExitStack() as stack:
        captioner = open_captioner(None, None, True, Inbox(), stack)
        captioner.load()
        wait_until(lambda: captioner.notices)
        assert captioner.notices[0].endswith("until their model has been downloaded.")
        hub.answering.set()
        wait_until(lambda: MOONSHINE.installed, 120)
    assert "67 MB, MIT licence" in capsys.readouterr().err
    assert f"Captions, ready: {MOONSHINE.model.folder}" in run("models").stdout


@pytest.mark.parametrize(("fault", "why"), [(0, "error 404"), (1, "the checksum is wrong")])
def test_a_failed_download_is_one_sentence_and_installs_nothing(hub, fault, why):
    hub.files["tokenizer.json"] = bytes(fault * len(hub.files["tokenizer.json"]))
    done = run(*INSTALL)
    assert done.returncode == 1
    assert f"could not be downloaded ({why})" in done.stderr
    assert not MOONSHINE.model.folder.exists()


def test_offline_nothing_is_fetched(hub, monkeypatch, capsys, home):
    monkeypatch.setenv("VOICEHOST_OFFLINE", "1")
    with ExitStack() as stack:
        open_captioner(None, None, True, Inbox(), stack)
    assert "VOICEHOST_OFFLINE forbids" in run(*INSTALL).stderr
    assert (capsys.readouterr().err, (home / "captions").exists()) == ("", False)
