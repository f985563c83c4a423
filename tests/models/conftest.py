import hashlib
import os
import shutil
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.support.hub import allow_downloads
from voicehost.asr.models import downloading, finding

SOUND_MODEL = Path(os.environ["VOICEHOST_MODEL"]).resolve()


@pytest.fixture(autouse=True)
def nothing_installed(home, tmp_path, monkeypatch):
    monkeypatch.delenv("VOICEHOST_MODEL", raising=False)
    monkeypatch.setattr(finding, "CHECKOUT", tmp_path / "checkout")
    monkeypatch.chdir(tmp_path)
    yield
    shutil.rmtree(tmp_path, ignore_errors=True)  # each copy of the model takes 71 MB


@pytest.fixture
def copy_model(tmp_path):
    return lambda name="model": shutil.copytree(SOUND_MODEL, tmp_path / name)


@pytest.fixture(scope="session")
def model_zip(tmp_path_factory):
    path = tmp_path_factory.mktemp("zip") / "vosk-model-small.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for file in sorted(SOUND_MODEL.rglob("*")):
            archive.write(file, "vosk-model-small" / file.relative_to(SOUND_MODEL))
    return path


class Site(BaseHTTPRequestHandler):
    """Stands in for the hub and for the makers' site, each in the mood that a test gives it."""

    def do_HEAD(self):
        source = "makers" if self.path.startswith("/makers/") else "hub"
        mood, body = self.server.moods[source], self.server.body
        self.server.asked.append(source)
        if mood == "silent":
            self.server.closing.wait()
            return None
        if mood == "refusing":
            return self.send_error(403)
        body = {"wrong": bytes(len(body)), "endless": body + body}.get(mood, body)
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", '"model"')
        self.send_header("X-Repo-Commit", "0" * 40)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body[:100_000] if mood == "cut off" else body)
        return None

    do_GET = do_HEAD

    def log_message(self, *_):
        pass


@pytest.fixture
def site(nothing_installed, model_zip, tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Site)
    server.handle_error = lambda *_: None  # a client that hangs up is what some tests want
    server.moods, server.asked = {"hub": "well", "makers": "well"}, []
    server.body, server.closing = model_zip.read_bytes(), threading.Event()
    address = f"http://127.0.0.1:{server.server_port}"
    release = replace(
        downloading.RELEASE,
        size=len(server.body),
        sha256=hashlib.sha256(server.body).hexdigest(),
        url=f"{address}/makers/model.zip",
    )
    monkeypatch.setattr(downloading, "RELEASE", release)
    allow_downloads(address, monkeypatch, tmp_path)
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    yield server
    server.closing.set()
    server.shutdown()
    server.server_close()
