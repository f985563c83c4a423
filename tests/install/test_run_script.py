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
        "VOICEHOST_VOICE": "pyttsx3",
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


@pytest.fixture
def start(checkout, system, tmp_path):
    """Starts a checkout that is set up but for its voice. Returns what it said, and downloaded.

    Its Python is a double, which notes what it is asked to fetch, and fails at `$FAILS`.
    """
    venv, calls = checkout / ".venv", tmp_path / "calls"
    (venv / "bin").mkdir(parents=True)
    (checkout / ".cache").mkdir()
    program(venv / "bin/voicehost", "cat")
    program(
        venv / "bin/python",
        'cat; case "$*" in *"[piper]"*) job=piper ;; *piper_voices) job=voice ;; esac\n'
        f'echo $job | tee -a "{calls}"; [ $job != "${{FAILS:-}}" ]',
    )
    stamp = 'root=$(pwd -P); . scripts/setup.sh; stamp >"$venv/run.stamp"'
    subprocess.run(["sh", "-c", stamp], cwd=checkout, check=True)

    def start(*arguments, **variables):
        calls.write_text("")
        path = f"{system}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            [checkout / "scripts/run", *arguments],
            input="ready\n",
            capture_output=True,
            text=True,
            env={"PATH": path} | variables,
        )
        assert (done.returncode, done.stdout) == (0, "ready\n")  # the game ran, with its streams
        return done.stderr, calls.read_text().split()

    return start


def test_piper_and_its_voice_are_fetched_once_and_their_licences_named(start):
    said, fetched = start()
    assert fetched == ["piper", "voice"]
    assert all(words in said for words in ("GPL-3.0", "public-domain", "64 MB", "--voice pyttsx3"))
    assert start() == ("", [])


@pytest.mark.parametrize(
    ("arguments", "variables"),
    [(["--voice", "pyttsx3"], {}), (["--voice=pyttsx3"], {}), ([], {"VOICEHOST_VOICE": "pyttsx3"})],
)
def test_a_no_to_piper_stands_until_it_is_asked_for(start, arguments, variables):
    assert start(*arguments, **variables) == start() == ("", [])
    assert start("--voice", "piper")[1] == ["piper", "voice"]


def test_offline_the_voice_waits_for_a_later_start(start):
    assert start(VOICEHOST_OFFLINE="1") == ("", [])
    assert start()[1] == ["piper", "voice"]


def test_a_mac_keeps_its_own_voice(start, system):
    program(system / "uname", "echo Darwin")
    assert start() == ("", [])


def test_without_piper_the_game_starts_and_it_is_tried_again_after_a_day(start, checkout):
    said, fetched = start(FAILS="piper")
    assert ("will use eSpeak" in said, fetched) == (True, ["piper"])
    assert start() == ("", [])
    os.utime(checkout / ".venv/voice.outcome", (0, 0))
    assert start()[1] == ["piper", "voice"]


def test_without_its_voice_the_game_starts(start):
    assert "use eSpeak until then" in start(FAILS="voice")[0]


@pytest.mark.parametrize(
    ("version", "name", "setting"),
    [
        ("0.4.13", "bluetooth.lua.d/80-voicehost.lua", '["with-logind"] = false'),
        ("0.5.8", "wireplumber.conf.d/80-voicehost.conf", "seat-monitoring = disabled"),
    ],
)
def test_the_service_gets_bluetooth_with_nobody_logged_in(system, tmp_path, version, name, setting):
    program(system / "wireplumber", f"echo wireplumber; echo Linked with libwireplumber {version}")
    for tool in ("systemctl", "sudo"):
        program(system / tool, f'echo "{tool} $*"')
    (tmp_path / ".local/bin").mkdir(parents=True)
    program(tmp_path / ".local/bin/voicehost", "true")
    environment = {"HOME": str(tmp_path), "PATH": f"{system}{os.pathsep}{os.environ['PATH']}"}
    calls = subprocess.check_output([SCRIPTS / "install-service"], env=environment, text=True)
    settings = tmp_path / ".config/wireplumber"
    assert [path for path in settings.rglob("*") if path.is_file()] == [settings / name]
    assert setting in (settings / name).read_text()
    assert (tmp_path / ".config/systemd/user/voicehost.service").exists()
    assert calls.index("restart wireplumber") < calls.index("enable --now voicehost")
    assert "loginctl enable-linger" in calls
