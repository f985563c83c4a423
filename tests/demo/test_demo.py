import numpy as np
import pytest
import soundfile

from tests.support.live import LiveHost
from tests.support.soundcard import wait_until
from voicehost.demo.lines import RECORDED
from voicehost.demo.microphone import GIVING_UP
from voicehost.demo.recordings import FOLDER, path_of
from voicehost.games.catalogue import GAMES
from voicehost.host.preferences import Preferences
from voicehost.storage.lock import only_host
from voicehost.storage.settings import save_preferences

DEAF = "from voicehost.asr.recognizer import Recognizer; Recognizer.feed = lambda *_: []"
OTHER_GAMES = [(game,) for game in GAMES if game != "say-my-name"]
WITH_NO_SECRETS = [(game.key, "--loudspeaker-only") for game in GAMES.values() if game.has_secrets]


def files_in(home):
    found = (path for path in home.rglob("*") if path.is_file() and "cache" not in path.parts)
    return {path: path.read_bytes() for path in found}


def test_say_my_name_is_played_by_ear_recorded_whole_and_leaves_the_home_alone(
    demo, home, tmp_path
):
    save_preferences(Preferences(table=("Zoe",), turn_seconds=3))
    with only_host(home):
        before = files_in(home)
        shown = demo("--output", "demo.wav")
        assert files_in(home) == before
    assert shown.of("started")[0]["game"] == "say-my-name"
    assert shown.of("game_over")[0]["scores"] == {"Foxes": 6, "Owls": 8}, shown.printed
    assert "synthetic" in shown.of("said")[1]["text"]
    heard = [event["text"] for event in shown.of("heard")]
    assert heard.count("Titanic") == 3
    assert "score it" not in heard
    assert shown.printed.index("iceberg") < shown.printed.index("Titanic")

    samples, rate = soundfile.read(tmp_path / "demo.wav")
    assert 100 < shown.of("game_over")[0]["at"] < len(samples) / rate < 200
    go, right = (event["at"] for event in shown.of("tone")[:2])
    clue = samples[round((go + 0.5) * rate) : round(right * rate)]
    assert np.abs(clue).max() > 0.2, "between two tones only the players speak"


@pytest.mark.parametrize("args", OTHER_GAMES + WITH_NO_SECRETS, ids=" ".join)
def test_every_game_is_shown_in_print_where_there_is_no_loudspeaker(demo, args):
    shown = demo(*args)
    assert shown.of("started")[0]["game"] == args[0]
    assert sum(shown.of("game_over")[0]["scores"].values()) >= 2
    assert shown.of("game_over")[0]["at"] < 210
    assert "PortAudio is missing" in shown.printed
    assert "Cy: " in shown.printed
    assert GIVING_UP not in shown.printed
    assert not [event for event in shown.of("secret") if event["text"] in shown.printed]
    assert "--loudspeaker-only" not in args or not shown.of("secret")


def test_with_no_model_and_no_espeak_it_says_so_and_plays_on(demo, tmp_path):
    (tmp_path / "libespeak-ng.so.1").write_text("not a library")
    shown = demo(VOICEHOST_MODEL="", LD_LIBRARY_PATH=str(tmp_path))
    assert shown.printed.count("PocketSphinx") == shown.printed.count("espeak-ng") == 1
    assert sum(shown.of("game_over")[0]["scores"].values()) >= 10, shown.printed


def test_a_host_that_hears_nothing_gives_no_points_and_the_demo_still_ends(demo):
    shown = demo(setup=DEAF)
    assert "Ana: I'm ready." in shown.printed
    assert GIVING_UP in shown.printed
    assert shown.of("game_over")[0]["scores"] == {"Foxes": 0, "Owls": 0}


def test_on_a_loudspeaker_the_players_are_heard_too_and_ctrl_c_ends_it(card, tmp_path):
    with LiveHost(card, tmp_path, "demo", "host-gives-clues") as host:
        asked = host.listening("ready")
        with card.record() as room:
            host.expect("heard", text="ready")
            assert room.samples.any()
        assert asked["seen"] - host.began > asked["at"] > 5, "it goes at the room's pace"
        assert host.interrupt() == 0
        wait_until(lambda: not host.processes())
    assert "Ana: Ready." in host.printed
    assert "Traceback" not in host.printed


def test_every_line_has_its_recording_and_together_they_are_small():
    assert set(FOLDER.iterdir()) == {path_of(*line) for line in RECORDED}
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 2_100_000
