"""`play` and `resume` from the outside, as scripts and bots rely on them."""

import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile

from tests.support import speech
from tests.support.commands import FOUR, NO_LOBBY, VOICEHOST, events_in, piped, run
from tests.support.wandering import onward
from voicehost.games.catalogue import GAMES

TYPED = ["--typed", "--events", "-"]
DRAFT = [f"/as {player} keep" for player in speech.PLAYERS]


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_that_knows_only_the_events_plays_each_game_to_its_end(game):
    with piped("play", game, *FOUR, "--seed", 3, "--cards", 1, "--points", 2) as bot:
        while not bot.last("game_over"):
            bot.say(onward(bot))
        assert bot.process.wait(30) == 0
    assert bot.events[-1]["type"] == "game_over"
    assert bot.last("started")["players"] == list(speech.PLAYERS)
    assert all("at" in event for event in bot.events)
    assert run("resume", *TYPED).returncode == 1


def test_help_names_every_game():
    assert all(game in run("play", "--help").stdout for game in GAMES)


def test_one_listening_ends_the_opening_and_each_line():
    lines = [*DRAFT, "", "chatter", "ready", "/wait x", "/wait 3", "hey host score"]
    done = run("play", "say-my-name", *NO_LOBBY, *TYPED, lines=lines)
    kinds = [event["type"] for event in events_in(done.stdout)]
    assert (done.returncode, kinds.count("listening"), kinds[-1]) == (
        0,
        len(lines) + 1,
        "listening",
    )


def test_in_a_new_home_the_same_seed_and_input_give_the_same_game(monkeypatch, tmp_path):
    def game(seed, home):
        monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / home))
        lines = [*DRAFT, "ready", "score it", "/wait 30"]
        return run("play", "say-my-name", *NO_LOBBY, "--seed", seed, *TYPED, lines=lines).stdout

    assert game(7, "one") == game(7, "two") != game(8, "three")


def test_the_transcript_holds_no_secret(tmp_path):
    events = tmp_path / "events.jsonl"
    arguments = ["say-my-name", *NO_LOBBY, "--typed", "--events", events]
    done = run("play", *arguments, lines=[*DRAFT, "ready", "/wait 30"])
    secrets = [event for event in events_in(events.read_text()) if event["type"] == "secret"]
    assert "Say ready" in done.stdout
    assert secrets[-1]["card"] not in done.stdout + done.stderr


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT, signal.SIGTERM, "hey host quit"])
def test_however_it_stops_it_resumes_paused_with_its_points_card_and_clock(stop):
    with piped("play", "say-my-name", *NO_LOBBY) as bot:
        for line in [*DRAFT, "ready", "score it", "/wait 11"]:
            bot.say(line)
        bot.say(stop) if isinstance(stop, str) else bot.process.send_signal(stop)
        assert bot.process.wait(30) == (-9 if stop is signal.SIGKILL else 0)
    with piped("resume") as later:
        assert later.events[0]["type"] == "started"
        assert later.last("scores")["scores"] == {"Foxes": 1, "Owls": 0}
        assert later.last("secret")["card"] == bot.last("secret")["card"]
        assert later.listening["phase"] == "paused"
        later.say("hey host resume")
        assert later.listening["seconds_left"] == 19
        later.say("hey host undo")
        assert later.last("scores")["scores"] == {"Foxes": 0, "Owls": 0}


def test_a_second_copy_names_the_first():
    with piped("play") as first:
        second = run("play", "--typed")
        assert (second.returncode, second.stdout) == (1, "")
        assert str(first.process.pid) in second.stderr


def test_an_events_reader_that_stops_reading_does_not_hold_the_game_up(home):
    lines = [*DRAFT, "ready", *["hey host help"] * 600, "score it", "hey host quit"]
    command = [*VOICEHOST, "play", "say-my-name", *NO_LOBBY, *TYPED]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write("\n".join(lines).encode())
        process.stdin.close()
        assert process.wait(120) == 0
    scores = [e for e in events_in(run("resume", *TYPED).stdout) if e["type"] == "scores"]
    assert scores[0]["scores"]["Foxes"] == 1


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["charades"], "say-my-name"),
        (["say-anything", "--players", "Ana,Ben"], "3 to 8 players"),
        (["--players", "Ana,ana,Ben"], "already have"),
        (["--players", ","], "names nobody"),
        (["--players", "x" * 99], "1 to 40 letters"),
        (["--players", ",".join(f"P{n}" for n in range(17))], "16 players"),
        (["say-my-name", *FOUR, "--teams", "Ana,Ben+Cy+Di"], "at least 2 players"),
        ([*FOUR, "--first", "Zoe"], "not in --players"),
        (["--turn-seconds", "-1"], "range"),
        (["--deck", "missing.csv"], "missing.csv"),
        (["--mix"], "--deck"),
        (["--input", "some.wav"], "choose one"),
        (["--wake-word", "ready"], "is a reply"),
        (["--players", "Ana,Robot", "--wake-word", "robot"], "named like the wake word"),
        (["--players", "Ana,Pass,Cy"], "for a reply"),
        (["--listeners", "everyone"], "needs the players"),
        (["--events", "/no/such/folder/events"], "cannot write"),
    ],
)
def test_wrong_usage_exits_2_with_the_cause(arguments, says):
    done = run("play", "--typed", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert says in done.stderr


def test_a_deck_too_short_for_the_table_exits_2(tmp_path):
    deck = tmp_path / "names.txt"
    deck.write_text("Jaws\nShrek\nFrozen\n")
    by_flag = run("play", "say-my-name", *FOUR, "--deck", deck, "--typed")
    lines = ["Ana, Ben, Cy, Di", "yes", "nobody", "no"]
    in_lobby = run("play", "say-my-name", "--deck", deck, "--typed", lines=lines)
    assert (by_flag.returncode, in_lobby.returncode) == (2, 2)
    assert "add more cards" in by_flag.stderr


def test_mix_deals_the_tables_cards_among_the_built_in_ones(tmp_path):
    deck = tmp_path / "names.txt"
    deck.write_text("Uncle Bob's Boat\nOur Holiday\n")
    done = run("play", "say-my-name", *NO_LOBBY, "--deck", deck, "--mix", *TYPED)
    dealt = [card for event in events_in(done.stdout) for card in event.get("cards") or ()]
    assert len(dealt) == 32
    assert {"Uncle Bob's Boat", "Our Holiday"} < set(dealt)


def test_typed_play_loads_no_sound_library():
    check = (
        "import sys, atexit; from voicehost.cli import main;"
        "atexit.register(lambda: print({'sounddevice', 'pyttsx3', 'vosk'} & set(sys.modules)));"
        "main()"
    )
    command = [sys.executable, "-c", check, "play", "say-my-name", *NO_LOBBY, "--typed"]
    done = subprocess.run(command, input="", capture_output=True, text=True, timeout=120)
    assert done.stdout.endswith("set()\n")


def test_a_recording_stands_in_for_the_microphone(tmp_path, monkeypatch):
    heard, said = tmp_path / "in.wav", tmp_path / "out.wav"
    speech.write(heard, speech.scene(1, "ready", 3.5, "score it", 30))
    done = run("play", "say-my-name", *NO_LOBBY, "--listeners", "nobody", "--input", heard,
               "--output", said, "--events", "-")  # fmt: skip
    events = events_in(done.stdout)
    tones = {event["tone"]: event["at"] for event in events if event["type"] == "tone"}
    assert done.returncode == 0
    assert [event["text"] for event in events if event["type"] == "heard"] == ["ready", "score it"]
    assert tones["time"] - tones["go"] == pytest.approx(30, abs=0.021)
    sound, rate = soundfile.read(said)
    assert abs(sound[round(tones["time"] * rate) :][: rate // 10]).max() > 0.05
    assert run("resume", *TYPED).returncode == 0


def test_with_no_model_the_host_says_so_once_and_hears_with_pocketsphinx(tmp_path, monkeypatch):
    monkeypatch.delenv("VOICEHOST_MODEL")
    heard = speech.write(tmp_path / "in.wav", speech.scene(1, "ready", 2))
    arguments = [*NO_LOBBY, "--listeners", "nobody", "--input", heard, "--events", "-"]
    events = events_in(run("play", "say-my-name", *arguments).stdout)
    assert sum("PocketSphinx" in event.get("text", "") for event in events) == 1
    assert events[-1]["phase"] == "turn"


def test_the_readmes_example_prints_what_the_readme_says():
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    example = re.search(
        r"```console\n\$ scripts/run (.*?) <<'END'\n(.*?)\nEND\n(.*?)```", readme, re.S
    )
    arguments, lines, printed = example.groups()
    assert run(*shlex.split(arguments), lines=lines.splitlines()).stdout == printed
