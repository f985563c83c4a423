"""`--log` shows what the host made of each event, and holds no secret."""

import re
import socket
from urllib.parse import urlsplit

import pytest

from tests.support import speech
from tests.support.commands import NO_LOBBY, piped, run
from tests.support.evenings import Table
from tests.support.wandering import NAMES, any_line, deal, onward
from voicehost.games.catalogue import GAMES
from voicehost.runtime.debug_log import logging_to


@pytest.fixture
def log(tmp_path):
    return tmp_path / "debug.log"


def code_words_in(secret):
    return re.findall(r"\bsay (\w+)[.,;]", secret)


def without_wall_clock(log):
    return [line.partition(" ")[2] for line in log.read_text().splitlines()[1:]]


@pytest.mark.parametrize("own_ways", [True, False], ids=["own ways", "one screen"])
@pytest.mark.parametrize("key", GAMES)
def test_no_card_code_word_name_or_typed_text_is_logged(tmp_path, log, key, own_ways):
    table = Table(own_ways=own_ways)
    with logging_to(log):
        chance = deal(table, key, 0, tmp_path)
        for _ in range(80):
            if not table.over:
                free = table.listening["free"] and chance.random() < 0.7
                table.say(f"zqanswer {len(table.events)}" if free else any_line(table, chance))
    text = log.read_text()
    assert "Report(heard)" in text
    assert "zq" not in text.lower()  # every cell of the deck begins so
    told = " ".join(event["text"] for event in table.of("secret"))
    assert not {*NAMES, *code_words_in(told)} & set(re.findall(r"\w+", text))


@pytest.mark.parametrize("own_ways", [True, False], ids=["own ways", "one screen"])
@pytest.mark.parametrize(
    ("key", "kind"), [("say-anything", "choose"), ("things-you-can-say", "play")]
)
def test_the_log_is_the_same_whichever_secret_choice_is_made(
    tmp_path, monkeypatch, key, kind, own_ways
):
    def logged(choice):
        monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / f"home {choice}"))
        table, log = Table(own_ways=own_ways), tmp_path / f"{choice}.log"
        table.start(key)
        while len(table.moves(kind)) < 2:
            table.say(onward(table))
        with logging_to(log):
            if kind == "choose" and not own_ways:
                table.say(code_words_in(table.of("secret")[-1]["text"])[choice])
            else:
                table.make(table.moves(kind)[choice])
        return without_wall_clock(log), table.state

    (one, state), (other, other_state) = logged(0), logged(1)
    assert state != other_state
    assert one == other != []


def test_a_spoken_ruling_can_be_followed_from_the_voice_to_the_chime(room, log):
    with logging_to(log):
        room.start("say-my-name", deck=speech.DECK, category="title")
        room.say("ready")
        card = room.card
        room.say(card)
    ruling = log.read_text().rpartition("in    Recognized")
    assert "Ticked voice=True" in ruling[0]
    assert re.match(r" mode=NAME began=[\d.]+ ended=[\d.]+\n", ruling[2])
    assert "means guess mode=NAME taken" in ruling[2]
    assert "Chime(RIGHT)" in ruling[2]
    assert card.lower() not in log.read_text().lower()


def test_the_log_is_private_and_is_added_to(log):
    log.write_text("earlier\n")
    log.chmod(0o644)
    run("play", "say-my-name", *NO_LOBBY, "--typed", "--log", log)
    assert log.stat().st_mode & 0o077 == 0
    assert log.read_text().startswith("earlier\n")
    assert "in    Closed" in log.read_text()


def test_the_web_servers_errors_are_logged_without_what_was_sent(log):
    flags = ["--phones", "--bind", "127.0.0.1", "--port", 0, "--log", log]
    with piped("play", *flags) as bot:
        url = urlsplit(bot.last("phones")["url"])
        with socket.create_connection((url.hostname, url.port), timeout=60) as phone:
            phone.sendall(b"GET / HTTP/1.1\r\nCookie zqtoken\r\n\r\n")  # a header with no colon
            assert b"400" in phone.recv(100)
        bot.process.stdin.close()
        assert bot.process.wait(60) == 0
    assert re.search(
        r"voicehost.web.*: (BadHttpMessage|InvalidHeader)\n +aiohttp/", log.read_text()
    )
    assert "zqtoken" not in log.read_text()
