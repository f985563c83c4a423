import os
import shutil
import zipfile
from pathlib import Path

import pytest

from voicehost.asr.models import checking, ensure_model, find_model, install, unpacking
from voicehost.asr.models.checking import NEEDED, STANDARD, Unusable, openable
from voicehost.asr.registry import open_engine
from voicehost.errors import UserError


@pytest.fixture
def named(monkeypatch):
    def find(path):
        monkeypatch.setenv("VOICEHOST_MODEL", str(path))
        return find_model()

    return find


def cut(path):
    os.truncate(path, path.stat().st_size // 2)


def test_with_no_model_and_no_downloads_there_is_none():
    told = []
    assert ensure_model(told.append) is None
    assert told == []


@pytest.mark.parametrize("place", ["model", "above/model", "above/model/model"])
def test_a_model_is_found_from_a_folder_above_it(named, copy_model, tmp_path, place):
    model = copy_model(place)
    assert named(tmp_path / Path(place).parts[0]) == model


def test_a_model_under_accents_loads(named, copy_model):
    assert open_engine(named(copy_model("Zoë's modèles/日本"))).name == "Vosk"


def test_a_zip_is_unpacked_once_and_loads(named, model_zip):
    folder = named(model_zip)
    unpacked = (folder / "am/final.mdl").stat().st_mtime_ns
    assert named(model_zip.parent) == folder
    assert (folder / "am/final.mdl").stat().st_mtime_ns == unpacked
    assert open_engine(folder).name == "Vosk"


def test_a_damaged_unpacking_is_made_again(named, model_zip):
    graph = named(model_zip) / "graph/HCLr.fst"
    graph.unlink()
    assert named(model_zip) / "graph/HCLr.fst" == graph
    assert graph.exists()


def test_what_is_no_model_is_explained(named, tmp_path, model_zip):
    (tmp_path / "empty").mkdir()
    (tmp_path / "photos/cats").mkdir(parents=True)
    cut(shutil.copy(model_zip, tmp_path / "half.zip"))
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("notes.txt", "milk")
    for name, fault in {
        "nowhere": "does not exist",
        "empty": "is an empty folder",
        "photos": "holds no Vosk model",
        "half.zip": "is cut short",
        "other.zip": "holds no Vosk model",
        "long" * 100: "cannot be read|does not exist",
    }.items():
        with pytest.raises(UserError, match=f"VOICEHOST_MODEL names .*{name}, which ({fault})"):
            named(tmp_path / name)


@pytest.mark.parametrize("file", sorted(STANDARD.keys() - {"conf/model.conf"}))
def test_a_file_cut_short_is_noticed_even_after_a_pass(named, copy_model, file):
    model = named(copy_model())
    cut(model / file)
    with pytest.raises(UserError, match="cut short"):
        named(model)


def test_a_graph_of_the_right_size_that_ends_in_zeros_is_noticed(named, copy_model):
    graph = copy_model() / "graph/HCLr.fst"
    size = graph.stat().st_size
    cut(graph)
    os.truncate(graph, size)
    with pytest.raises(UserError, match="damaged"):
        named(graph.parents[1])


@pytest.mark.parametrize("file", ["am/final.mdl", "graph/Gr.fst", "ivector/final.ie"])
def test_a_missing_file_is_named(named, copy_model, file):
    model = copy_model()
    (model / file).unlink()
    with pytest.raises(UserError, match=f"has no {file}"):
        named(model)


def test_a_fixed_graph_is_explained(named, copy_model):
    model = copy_model()
    (model / "graph/HCLr.fst").rename(model / "graph/HCLG.fst")
    with pytest.raises(UserError, match="fixed graph"):
        named(model)


def test_a_model_without_english_words_is_explained(named, copy_model):
    graph = copy_model() / "graph/Gr.fst"
    graph.write_bytes(graph.read_bytes().replace(b"\x05\0\0\0wrong", b"\x05\0\0\0zzqzz"))
    with pytest.raises(UserError, match="not for English"):
        named(graph.parents[1])


def test_only_an_unknown_model_is_probed_and_only_once(named, copy_model, monkeypatch):
    probed, probe = [], checking._probe
    monkeypatch.setattr(checking, "_probe", lambda path: (probed.append(path), probe(path)))
    model = named(copy_model())
    assert probed == []
    with (model / "conf/model.conf").open("a") as settings:
        settings.write("--beam=11.0\n")
    assert named(model) == named(model) == model
    assert probed == [model]


def test_a_home_that_cannot_be_written_does_not_stop_a_good_model(named, copy_model, home):
    home.write_text("a file")
    model = copy_model()
    assert named(model) == model


def test_the_variable_comes_before_the_checkout_and_that_before_the_home(
    named, copy_model, model_zip, tmp_path
):
    at_home = install(model_zip)
    assert find_model() == at_home
    in_checkout = copy_model("checkout/models/small")
    (tmp_path / "checkout/pyproject.toml").touch()
    assert find_model() == in_checkout
    assert named(at_home) == at_home


def test_a_broken_model_on_a_shelf_is_explained_and_passed_over(copy_model, model_zip):
    at_home = install(model_zip)
    (copy_model("models/broken") / "graph/Gr.fst").unlink()
    told = []
    assert ensure_model(told.append) == at_home
    assert len(told) == 1
    assert "broken is incomplete" in told[0]


@pytest.mark.parametrize("stray", ["../stray", "model/am/../../../stray", "/stray", "..\\stray"])
def test_a_zip_that_reaches_outside_is_refused(named, tmp_path, stray):
    with zipfile.ZipFile(tmp_path / "bad.zip", "w") as archive:
        for name in [*(f"model/{name}" for name in NEEDED), stray]:
            archive.writestr(name, "x")
    with pytest.raises(UserError, match="outside its folder"):
        named(tmp_path / "bad.zip")
    assert not list(tmp_path.rglob("*stray"))


def test_a_zip_past_the_limit_is_refused(named, model_zip, monkeypatch):
    monkeypatch.setattr(unpacking, "MOST_BYTES", 1_000_000)
    with pytest.raises(UserError, match="too large"):
        named(model_zip)


def test_where_only_ascii_opens_a_path_round_the_accent_is_used(tmp_path, monkeypatch):
    model = tmp_path / "José/model"
    model.mkdir(parents=True)
    with pytest.raises(Unusable, match="plain letters"):
        openable(model, ascii_only=True)
    monkeypatch.chdir(model.parent)
    assert openable(model, ascii_only=True) == Path("model")
