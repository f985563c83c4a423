"""What earlier releases stored opens whole, and plays on.

The samples were written by those releases' own code: see samples/write_version_1.py.
"""

import json
import shutil
import tarfile
from pathlib import Path

import msgspec
import pytest

from tests.support.wandering import onward
from voicehost.games.catalogue import GAMES
from voicehost.runtime.persistence import Persistence
from voicehost.storage import files
from voicehost.storage.games import SavedGame
from voicehost.storage.settings import load_devices, load_preferences, save_preferences

SAMPLES = Path(__file__).parent / "samples"
MOST_LINES = 1500


def read_homes():
    """The files of each home, by the home's name: version, game, way of telling secrets, phase."""
    homes = {}
    for path in SAMPLES.glob("*/homes.tar.xz"):
        with tarfile.open(path) as archive:
            for member in filter(tarfile.TarInfo.isfile, archive):
                name, _, inside = member.name.partition("/")
                content = archive.extractfile(member).read()
                homes.setdefault(f"{path.parent.name}.{name}", {})[inside] = content
    return homes


HOMES = read_homes()


def unpack(name, home):
    for inside, content in HOMES[name].items():
        (home / inside).parent.mkdir(parents=True, exist_ok=True)
        (home / inside).write_bytes(content)


def leaves(value, path=()):
    """Each stored value with its path, and the length of each list."""
    if isinstance(value, dict):
        yield path, dict
        for key, inner in value.items():
            yield from leaves(inner, (*path, key))
    elif isinstance(value, list):
        yield path, (list, len(value))
        for place, inner in enumerate(value):
            yield from leaves(inner, (*path, place))
    else:
        yield path, value


def lost(path, key, loaded):
    """What the file holds under `key`, and `loaded` would not store again. It may store more."""
    stored = json.loads(path.read_bytes())[key]
    return set(leaves(stored)) - set(leaves(json.loads(msgspec.json.encode(loaded))))


def test_the_present_format_has_samples_with_undo_steps_and_clips():
    assert any(name.startswith(f"version-{files.FORMAT}.") for name in HOMES)
    matches = [json.loads(home["game/match.json"])["match"] for home in HOMES.values()]
    assert len({match["game"] for match in matches if match["undo"]}) == 5
    assert sum(inside.endswith(".wav") for home in HOMES.values() for inside in home) > 20


@pytest.mark.parametrize("name", HOMES)
def test_a_home_opens_with_every_field_and_its_game_plays_to_the_end(name, home, table):
    unpack(name, home)
    saved = SavedGame(home)
    match, (preferences, notice) = saved.load(GAMES), load_preferences()
    assert not lost(home / "game/match.json", "match", match)
    assert (lost(home / "settings.json", "memory", preferences), notice) == (set(), "")
    assert not lost(home / "devices.json", "devices", load_devices())
    for clip in saved.clips.glob("*.wav"):
        assert Persistence(saved).clip(clip.stem).any()

    table.resume()
    for then in json.loads((home / "expected.json").read_bytes()):
        fields = {key: then[key] for key in then.keys() - {"at", "text"}}
        assert any(fields.items() <= now.items() for now in table.events), then
    assert table.phase == "paused"
    table.default()
    if match.undo:
        table.say("hey host undo")
    for _ in range(MOST_LINES):
        if not table.over:
            table.say(onward(table))
    assert table.over


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*/*.json")), ids=lambda path: path.name)
def test_a_single_file_opens_with_every_field(sample, home):
    (home / "game").mkdir(parents=True)
    shutil.copy(sample, home / ("game/match.json" if sample.stem in GAMES else sample.name))
    if sample.stem == "settings":
        save_preferences(load_preferences()[0])
        assert not lost(sample, "memory", load_preferences()[0])
    elif sample.stem == "devices":
        assert not lost(sample, "devices", load_devices())
    else:
        assert not lost(sample, "match", SavedGame(home).load(GAMES))
