import errno
import shutil

import pytest
from click.testing import CliRunner

from voicehost.asr.models import find_model, home_shelf, install, installed
from voicehost.cli.group import voicehost
from voicehost.errors import BadInput, UserError


def models(*arguments):
    command = ["models", *map(str, arguments)]
    return CliRunner().invoke(voicehost, command, catch_exceptions=False).output


def test_a_zip_is_installed_listed_and_removed(model_zip):
    assert "PocketSphinx, in use" in models()
    assert "Installed" in models("install", model_zip)
    assert f"Vosk, in use: {home_shelf() / 'vosk-model-small'}" in models("list")
    assert models("remove") == "Removed vosk-model-small\n"
    assert "voicehost models install" in models()
    assert list(home_shelf().iterdir()) == []


def test_an_installed_folder_outlives_its_source(copy_model):
    source = copy_model("stick/small")
    models("install", source.parent)
    shutil.rmtree(source)
    assert find_model() == home_shelf() / "small"


def test_a_model_can_be_installed_over_itself(model_zip):
    folder = install(model_zip)
    assert install(folder) == find_model() == folder


def test_a_bad_source_leaves_the_installed_model_alone(model_zip, tmp_path):
    folder = install(model_zip)
    damaged = bytearray(model_zip.read_bytes())
    damaged[len(damaged) // 2] ^= 0xFF
    (tmp_path / model_zip.name).write_bytes(damaged)
    with pytest.raises(BadInput, match="damaged"):
        models("install", tmp_path / model_zip.name)
    assert list(home_shelf().iterdir()) == [find_model()] == [folder]


def test_a_full_disk_is_explained_and_leaves_nothing(model_zip, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfileobj", full)
    with pytest.raises(UserError, match=r"No space left.*make room"):
        models("install", model_zip)
    assert list(home_shelf().iterdir()) == []


def test_what_a_killed_install_left_is_never_used_and_is_cleared(copy_model, model_zip):
    left = copy_model(home_shelf() / ".unfinished/new")
    assert find_model() is None
    install(model_zip)
    assert not left.exists()


def test_only_a_model_of_the_home_can_be_removed(copy_model, model_zip):
    with pytest.raises(UserError, match="none to remove"):
        models("remove")
    install(model_zip)
    install(copy_model("second"))
    for name in ([], [".."], ["../../second"]):
        with pytest.raises(BadInput, match="second, vosk-model-small"):
            models("remove", *name)
    models("remove", "second")
    assert installed() == ["vosk-model-small"]


def test_a_named_model_that_is_unusable_is_listed_with_its_fault(monkeypatch, model_zip):
    monkeypatch.setenv("VOICEHOST_MODEL", "nowhere")
    assert "unusable: nowhere (from VOICEHOST_MODEL)\n  It does not exist." in models()
    assert "nowhere still comes first" in models("install", model_zip)
