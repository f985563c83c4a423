"""The real downloader, against a hub on the loopback address."""

import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.commands import run
from tests.support.soundcard import wait_until
from voicehost.asr.transcription.releases import MOONSHINE
from voicehost.cli.wiring.captions import open_captioner
from voicehost.runtime.loop import Inbox

INSTALL = ("models", "install", "--captions", "moonshine")


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.open.wait()
        body = self.server.files.get(self.path.rpartition("/")[2], b"")
        self.send_response(200 if body else 403)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", str(len(body)))
        self.send_header("X-Repo-Commit", "0" * 40)
        self.end_headers()
        return body

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(moonshine_files, monkeypatch, tmp_path):
    """It answers only while `open` is set."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.handle_error = lambda *_: None
    server.files = {path.name: path.read_bytes() for path in moonshine_files.iterdir()}
    server.open = threading.Event()
    server.open.set()
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    monkeypatch.delenv("VOICEHOST_OFFLINE")
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    yield server
    server.open.set()
    server.shutdown()
    server.server_close()


def test_an_evening_fetches_the_model_without_waiting_for_it(hub, capsys):
    hub.open.clear()
    with ExitStack() as stack:
        captioner = open_captioner(None, None, True, Inbox(), stack)
        captioner.load()
        wait_until(lambda: captioner.notices)
        assert captioner.notices[0].endswith("until their model has been downloaded.")
        hub.open.set()
        wait_until(lambda: MOONSHINE.installed, 120)
    assert "67 MB, MIT licence" in capsys.readouterr().err
    assert f"Captions, ready: {MOONSHINE.model.folder}" in run("models").stdout


@pytest.mark.parametrize(("fault", "why"), [(0, "error 403"), (1, "the checksum is wrong")])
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
