"""No flag writes over a file that the host reads, writes or keeps."""

import os
import subprocess

import pytest
from click.testing import CliRunner

from tests.support import speech
from tests.support.commands import NO_LOBBY, VOICEHOST, run
from voicehost.cli.group import voicehost
from voicehost.cli.wiring.overwrites import STORED_FILES
from voicehost.errors import BadInput
from voicehost.web.credentials import FILE_NAME

FLAGS = ("--events", "--output", "--log")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def refused(*arguments):
        before = contents(tmp_path)
        error = CliRunner().invoke(voicehost, list(map(str, arguments))).exception
        assert isinstance(error, BadInput)
        assert contents(tmp_path) == before
        return str(error)

    return refused


@pytest.fixture(params=["itself", "a relative path", "a symbolic link", "a hard link"])
def alias(request, tmp_path):
    def alias(path):
        link = tmp_path / "link"
        match request.param:
            case "a relative path":
                return os.path.relpath(path, tmp_path)
            case "a symbolic link":
                link.symlink_to(path)
            case "a hard link":
                link.hardlink_to(path)
        return link if link.exists() else path

    return alias


@pytest.mark.parametrize("flag", FLAGS)
def test_the_deck(refused, alias, tmp_path, flag):
    deck = tmp_path / "names.txt"
    deck.write_text("Jaws\nShrek\nFrozen\nMoana\n")
    assert "the deck" in refused("play", "--typed", "--deck", deck, flag, alias(deck))


@pytest.mark.parametrize("command", ["play", "resume"])
@pytest.mark.parametrize("flag", FLAGS)
def test_the_recording(refused, alias, tmp_path, command, flag):
    heard = speech.write(tmp_path / "in.wav", speech.scene(1))
    assert "--input" in refused(command, "--input", heard, flag, alias(heard))


@pytest.mark.parametrize("command", ["play", "resume", "demo"])
@pytest.mark.parametrize("name", ["game/match.json", "settings.json"])
def test_a_stored_file(refused, alias, table, home, command, name):
    table.start("say-my-name")
    assert "own files" in refused(command, "--events", alias(home / name))


@pytest.mark.parametrize("name", ["game/match.json", *STORED_FILES, FILE_NAME])
def test_a_file_that_is_yet_to_be_stored(refused, home, name):
    assert "own files" in refused("play", "--typed", "--output", home / name)


@pytest.mark.parametrize("command", ["play", "resume", "demo"])
@pytest.mark.parametrize("other", FLAGS[1:])
def test_each_other_before_either_exists(refused, tmp_path, command, other):
    (tmp_path / "link").symlink_to(tmp_path / "new")
    assert "--events" in refused(command, "--events", "new", other, "link")


def test_the_file_that_is_typed_from(tmp_path):
    lines = tmp_path / "lines.txt"
    lines.write_text("ready\n")
    with lines.open() as typed:
        command = [*VOICEHOST, "play", "--typed", "--events", lines]
        done = subprocess.run(command, stdin=typed, capture_output=True, timeout=120)
    assert (done.returncode, lines.read_text()) == (2, "ready\n")


def test_other_names_in_the_home_and_the_null_device_are_free(home):
    home.mkdir()
    flags = ["--events", home / "events.json", "--log", os.devnull]
    assert run("play", "say-my-name", *NO_LOBBY, "--typed", *flags).returncode == 0
    assert '"started"' in (home / "events.json").read_text()
