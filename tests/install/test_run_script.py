"""scripts/run in a small checkout, on a pretended system that lacks the sound packages."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
PROJECT = """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
[project]
name = "parrot"
version = "1"
scripts = { voicehost = "parrot:main" }
[tool.hatch.build]
dev-mode-dirs = ["."]
"""
PARROT = """
import json, os, sys
def main():
    print(json.dumps([sys.argv[1:], os.getcwd(), sys.stdin.read()]))
"""


def program(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@pytest.fixture
def system(tmp_path):
    """The programs that come first on PATH: an ordinary user on Debian, with no right to sudo."""
    folder = tmp_path / "bin"
    folder.mkdir()
    bodies = {"uname": "echo Linux", "id": "echo 1000", "sudo": "exit 1", "ldconfig": "true"}
    bodies["apt-get"] = 'cat >/dev/null; echo "apt-get $*"'  # greedy and chatty, like the real one
    for name, body in bodies.items():
        program(folder / name, body)
    return folder


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "Zoë's games"
    shutil.copytree(SCRIPTS, folder / "scripts")
    (folder / "pyproject.toml").write_text(PROJECT)
    (folder / "parrot.py").write_text(PARROT)
    return folder


@pytest.fixture
def run(checkout, system, tmp_path):
    environment = os.environ | {
        "PATH": f"{system}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": sysconfig.get_path("purelib"),  # lends hatchling, so no network is needed
        "PIP_NO_BUILD_ISOLATION": "0",  # pip reads this one backwards
        "PIP_NO_INDEX": "1",
    }
    return lambda *arguments, python=sys.executable: subprocess.run(
        [checkout / "scripts/run", *arguments],
        input="ready\n",
        capture_output=True,
        text=True,
        cwd=tmp_path,
        env=environment | {"PYTHON": python},
    )


def test_set_up_is_done_once_and_keeps_out_of_the_games_way(run, checkout, system, tmp_path):
    program(system / "id", "echo 0")
    first = run("--players", "Ana Maria,Ben")
    assert json.loads(first.stdout) == [["--players", "Ana Maria,Ben"], str(tmp_path), "ready\n"]
    assert "apt-get install -y libportaudio2 espeak-ng" in first.stderr

    second = run("--players", "Ana Maria,Ben")
    assert (second.stdout, second.stderr) == (first.stdout, "")

    (checkout / "pyproject.toml").write_text(PROJECT.replace('"1"', '"1"\ndependencies = ["x"]'))
    for _ in range(2):  # a set-up that failed is not taken for done
        failed = run()
        assert (failed.returncode, failed.stdout) == (1, "")
        assert "pip could not install" in failed.stderr


def test_without_the_right_to_install_it_gives_the_commands(run, system):
    for python in ("python", "python3", *(f"python3.{minor}" for minor in range(11, 15))):
        program(system / python, "exit 1")
    failed = run(python="")
    assert failed.returncode == 1
    assert "sudo apt-get install -y libportaudio2 espeak-ng" in failed.stderr
    assert "sudo apt-get install -y python3 python3-venv" in failed.stderr
    assert "needs Python 3.11 or newer" in failed.stderr
