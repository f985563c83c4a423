"""The wheel, installed outside the checkout. It borrows this environment's libraries, so that no
network is needed; scripts/check-install makes the whole journey."""

import ast
import json
import os
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from scripts.typed_game import play
from voicehost import __version__

ROOT = Path(__file__).resolve().parents[2]


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", "--no-index", "--no-deps", "--no-build-isolation", "--wheel-dir", folder, ROOT)
    return next(folder.glob("voicehost-*.whl"))


@pytest.fixture(scope="module")
def program(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("elsewhere")
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    scripts = Path(paths["scripts"])
    python = next(scripts.glob("python.exe"), scripts / "python")
    pip("--python", python, "install", "--no-index", "--no-deps", wheel)
    # A folder named in a .pth file has its own .pth files ignored, so the checkout stays unseen.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return scripts / "voicehost"


@pytest.fixture
def installed(program, tmp_path):
    def run(*arguments, **variables):
        done = subprocess.run(
            [program, *arguments],
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": ""} | variables,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_it_knows_its_version(installed):
    assert installed("--version") == f"voicehost {__version__}\n"


@pytest.mark.parametrize("game", ["say-my-name", "say-anything", "things-you-can-say"])
def test_it_has_its_decks(installed, game):
    report = json.loads(installed("deck", "check", "--game", game, "--json"))
    assert len(report["cards"]) >= 60
    assert report["problems"] == []


def test_it_plays_a_typed_game_to_the_end(program, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    assert play(program)


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_it_prints_a_completion_script(installed, shell):
    assert f"_VOICEHOST_COMPLETE={shell}_complete" in installed("completion", shell)


def test_it_completes_a_command(installed):
    asked = {"_VOICEHOST_COMPLETE": "bash_complete", "COMP_CWORD": "2"}
    assert installed(**asked, COMP_WORDS="voicehost models ins") == "plain,install\n"


def test_the_wheel_holds_the_whole_package_and_the_licence(wheel):
    names = set(zipfile.ZipFile(wheel).namelist())
    files = [path for path in (ROOT / "voicehost").rglob("*") if path.is_file()]
    wanted = {p.relative_to(ROOT).as_posix() for p in files if "__pycache__" not in p.parts}
    assert wanted - names == set()
    assert any(name.endswith("/LICENSE") for name in names)


def imported_libraries():
    for path in (ROOT / "voicehost").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def plain(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def test_every_library_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = set(map(plain, project["dependencies"]))
    optional = {"piper", "transformers"}  # the extras
    outside = set(imported_libraries()) - sys.stdlib_module_names - {"voicehost"} - optional
    providers = packages_distributions()
    undeclared = {name for name in outside if declared.isdisjoint(map(plain, providers[name]))}
    assert undeclared == set()
