"""What is stored opens again, and what cannot be opened is never lost."""

import json
import random
import resource
import signal

import pytest

from tests.support.commands import NO_LOBBY, events_in, run
from tests.support.evenings import Table
from voicehost.games.catalogue import GAMES
from voicehost.storage import files, games
from voicehost.storage.settings import Devices, load_preferences, save_devices

TYPED = ["--typed", "--events", "-"]


@pytest.fixture
def save(table, home):
    table.start("say-my-name")
    table.say("ready", "score it")
    return home / "game" / "match.json"


def test_only_the_owner_can_read_a_save(save):
    assert (save.stat().st_mode & 0o077, save.parent.stat().st_mode & 0o077) == (0, 0)


def test_a_save_outlives_its_deck_file(table, tmp_path):
    deck = tmp_path / "names.txt"
    deck.write_text("Jaws\nShrek\nFrozen\nMoana\n")
    table.start("say-my-name", deck=deck)
    table.say("ready")
    deck.unlink()
    later = Table()
    later.resume()
    assert later.secret_of("Ana")["card"] == table.card


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: data.replace(b'"Foxes":1', b'"Foxes":9'), "damaged"),
        (lambda data: data.replace(b'"version":1', b'"version":99'), "newer"),
    ],
)
def test_a_save_that_cannot_be_read_is_left_by_resume_and_set_aside_by_play(save, home, spoil, why):
    spoiled = spoil(save.read_bytes())
    save.write_bytes(spoiled)
    resumed = run("resume", *TYPED)
    assert (resumed.returncode, save.read_bytes()) == (1, spoiled)
    assert why in resumed.stderr
    assert why in run("play", "say-my-name", *NO_LOBBY, "--typed").stdout
    assert [path.read_bytes() for path in home.glob("set-aside/*/match.json")] == [spoiled]


def test_a_new_game_sets_the_unfinished_one_aside_and_it_can_be_had_back(save):
    assert (
        "set the unfinished game aside" in run("play", "say-my-name", *NO_LOBBY, "--typed").stdout
    )
    events = events_in(run("resume", "--earlier", *TYPED).stdout)
    assert [e["scores"] for e in events if e["type"] == "scores"] == [{"Foxes": 1, "Owls": 0}]


def test_a_save_that_an_editor_has_laid_out_afresh_still_opens(save, table):
    text = json.dumps(json.loads(save.read_bytes()), indent=2, ensure_ascii=False)
    save.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert table.saved.load(GAMES).state == table.state


def test_when_the_disk_is_full_the_host_warns_once_and_keeps_the_last_good_save(save):
    def no_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    good, lines = save.read_bytes(), ["resume", "score it", "score it", "hey host quit"]
    done = run("resume", *TYPED, lines=lines, preexec_fn=no_room)
    events = events_in(done.stdout)
    assert sum("can't save" in event.get("text", "") for event in events) == 1
    assert [e["scores"]["Foxes"] for e in events if e["type"] == "scores"] == [1, 2, 3]
    assert ("game is saved" in done.stdout, "are not saved" in done.stderr) == (False, True)
    assert (done.returncode, save.read_bytes(), list(save.parent.iterdir())) == (0, good, [save])


def test_damaged_settings_are_set_aside(home):
    home.mkdir()
    for name in ("settings.json", "devices.json"):
        (home / name).write_text("{")
    assert "set them aside" in load_preferences()[1]
    save_devices(Devices("USB"))
    assert [path.read_text() for path in (home / "set-aside").iterdir()] == ["{", "{"]


@pytest.mark.parametrize("preferences", [{"volume": 70}, {"turn_seconds": -1}, {"speed": 0}])
def test_settings_out_of_range_count_as_damaged(home, preferences):
    files.write(home / "settings.json", {"memory": preferences})
    assert "damaged" in load_preferences()[1]


def test_a_mangled_save_is_refused_or_else_is_the_same_game(save):
    data, chance = save.read_bytes(), random.Random(1)
    whole = games.decode(data, GAMES)
    for _ in range(300):
        mangled, place = bytearray(data), chance.randrange(len(data))
        mangled[place : place + chance.randint(0, 3)] = chance.randbytes(chance.randint(0, 3))
        try:
            match = games.decode(bytes(mangled), GAMES)
        except (files.Damaged, files.Newer):
            continue
        assert match == whole
