"""What the server refuses, tried against a server of the test's own."""

import contextlib
import json
import socket

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.web.party import PATIENCE, TURN, table_with, until
from voicehost.host.events import LONGEST_LINE, Submitted
from voicehost.web import access, routes
from voicehost.web.access import AccessCheck, Entry, Rate
from voicehost.web.messages import LARGEST_MESSAGE, Message, one_line, parse

SEEDED = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=300,
    suppress_health_check=[HealthCheck.too_slow],
)


def refusal(party, **options):
    with pytest.raises(InvalidStatus) as refused:
        party.dial(**options)
    return refused.value.response.status_code


def is_cut_off(wire):
    with pytest.raises(ConnectionClosed):
        wire.next("nothing")
    return True


def test_without_the_code_nothing_is_shown(party):
    party.show(TURN)
    paths = {"/": 200, "/?code=x": 403, "/?code=%ff%00": 403, "/qr.svg": 403, "/socket": 403}
    paths |= {"/static/room.html": 404, "/static/..%2fkeys.py": 404, "/static/room.js": 200}
    for path, status in paths.items():
        reply = party.get(path)
        assert reply.status == status, path
        assert not any(word in reply.text for word in ("Ana", "Titanic", party.phones.code))
        assert reply.getheader("Set-Cookie") is None
    assert refusal(party, code="") == refusal(party, code="x") == 403


def test_wrong_codes_lock_out_all_but_phones_that_were_let_in(party):
    right = f"/?code={party.phones.code}"
    stamp = party.get(right).getheader("Set-Cookie").partition(";")[0]
    until(lambda: party.get("/?code=x").status == 429)
    # One more try is earned every few seconds, so each check first uses it up.
    until(lambda: party.get("/?code=x") and party.get(right).status == 429)
    until(lambda: refusal(party, code="x") == 429)
    assert party.get(right, Cookie=stamp).status == 200
    assert party.dial(additional_headers={"Cookie": stamp}).link.ping().wait(PATIENCE)


@pytest.mark.parametrize(("addresses", "most"), [(1, 8 + 600), (5000, 40 + 1800)])
def test_an_hour_of_guessing_tries_few_of_the_codes(addresses, most):
    door = AccessCheck("12345", "stamp")
    knocks = [door.check("0", "", str(n % addresses), n / 5) for n in range(3600 * 5)]
    assert most - 5 <= knocks.count(Entry.WRONG_CODE) <= most
    assert door.check("12 345", "", "0", 3610) is Entry.ADMITTED


def test_host_and_origin_are_checked(party):
    page = f"/?code={party.phones.code}"
    for host in ("evil.example", f"evil.example:{party.port}", "127.0.0.1:1", ""):
        assert party.get(page, Host=host).status == 403
    assert party.get(page, Host=f"localhost:{party.port}").status == 200
    assert party.get(page, Origin="http://evil.example").status == 403
    for origin in (None, "null", "http://evil.example", "http://127.0.0.1:1"):
        assert refusal(party, origin=origin) == 403


@pytest.mark.parametrize("path", ["/", "/static/room.js", "/missing"])
def test_every_reply_carries_the_policy(party, path):
    reply = party.get(path)
    policy = reply.getheader("Content-Security-Policy")
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert reply.getheader("Cache-Control") == "no-store"


@pytest.mark.parametrize(
    "frame",
    [
        "not json",
        b"binary",
        "x" * (LARGEST_MESSAGE + 1),
        json.dumps({"type": "say", "text": "x" * (LONGEST_LINE + 1), "holder": "Ana"}),
        json.dumps({"type": "say", "text": "pass", "holder": "Ana", "player": "Ben"}),
    ],
    ids=["garbled", "binary", "huge", "long", "forged"],
)
def test_a_bad_message_costs_the_connection_but_not_the_seat(party, frame):
    ana = party.seated("Ana")
    ana.link.send(frame)
    assert is_cut_off(ana)
    assert not party.sent(Submitted)
    party.wire(token=ana.token).next("playing")


def test_the_longest_line_gets_through(party):
    party.seated("Ana").send("say", text="é" * LONGEST_LINE, holder="Ana")
    assert until(lambda: party.sent(Submitted))[0].text == "é" * LONGEST_LINE


def test_a_flood_is_cut_off(party, monkeypatch):
    monkeypatch.setattr(access, "MESSAGES", Rate(20, 3600))
    ana = party.seated("Ana")
    with contextlib.suppress(ConnectionClosed):
        for _ in range(500):
            ana.send("say", text="pass", holder="Ana")
    assert is_cut_off(ana)
    assert 0 < len(party.sent(Submitted)) < 20


def test_a_phone_that_stops_reading_is_dropped_and_the_others_play_on(party, monkeypatch):
    monkeypatch.setattr(routes, "SILENCE_SECONDS", 3600)
    ana = party.seated("Ana")
    stuck = party.dial(max_queue=1)  # its reader stops once a frame is left waiting
    stuck.send("hello")
    stuck.send("claim", player="Ben")
    until(lambda: party.seats().awake == {"Ana", "Ben"})

    def ben_is_dropped():
        headline = f"{len(ana.frames)} {'x' * 50_000}"
        party.show(table_with(TURN, headline=headline))
        ana.next("playing", lambda view: view["table"]["headline"] == headline)
        return party.seats().awake == {"Ana"}

    until(ben_is_dropped)


def test_a_phone_that_answers_no_ping_is_dropped(party, monkeypatch):
    monkeypatch.setattr(routes, "SILENCE_SECONDS", 0.2)
    monkeypatch.setattr("voicehost.web.send_queue.BEAT_SECONDS", 3600)
    assert is_cut_off(party.dial())


def test_idle_connections_make_way_for_phones(party, monkeypatch):
    monkeypatch.setattr(routes, "MOST_CONNECTIONS", 8)
    monkeypatch.setattr(routes, "MOST_PHONES", 2)
    ana = party.seated("Ana")
    with contextlib.ExitStack() as stack:
        address = ("127.0.0.1", party.port)
        idle = [stack.enter_context(socket.create_connection(address, PATIENCE)) for _ in range(12)]
        ana.settle()
        party.seated("Ben")
        assert refusal(party) == 503
        with contextlib.suppress(ConnectionResetError):
            assert idle[0].recv(1) == b""
    ana.send("say", text="still here", holder="Ana")
    assert until(lambda: party.sent(Submitted))[0].text == "still here"


def test_a_malformed_request_prints_nothing(party, capfd):
    with socket.create_connection(("127.0.0.1", party.port), PATIENCE) as raw:
        raw.sendall(b"\x16\x03\x01 as from a browser that tries HTTPS first\r\n\r\n")
        assert b" 400 " in raw.recv(100)
    assert party.get("/").status == 200
    assert capfd.readouterr() == ("", "")


ANY_TEXT = st.text(st.characters(exclude_categories=()))
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT, st.lists, max_leaves=3
)
NEAR_MISSES = st.builds(
    lambda kind, fields, escaped: json.dumps({"type": kind, **fields}, ensure_ascii=escaped),
    st.sampled_from(["hello", "claim", "join", "leave", "say", "press", "typing", "hush", "other"]),
    st.dictionaries(
        st.sampled_from(
            ["token", "watching", "player", "name", "text", "option", "prompt", "holder"]
        ),
        VALUES,
        max_size=2,
    ),
    st.booleans(),
)


@SEEDED
@given(NEAR_MISSES | ANY_TEXT | st.binary(), st.integers(0, 80), st.binary(max_size=2))
def test_the_parser_gives_a_message_or_nothing(data, at, noise):
    raw = data if isinstance(data, bytes) else data.encode(errors="surrogatepass")
    for each in (data, raw[:at], raw[:at] + noise + raw[at:]):
        assert isinstance(parse(each), Message | None)


@pytest.mark.parametrize("data", ["[" * 8000, '{"a":' * 1600, '{"prompt":' + "9" * 8000], ids=len)
def test_the_parser_survives_depth_and_long_numbers(data):
    assert parse(data) is None


@SEEDED
@given(ANY_TEXT)
def test_typed_text_becomes_one_harmless_line(text):
    line = one_line(text)
    assert line.encode().decode().splitlines() == ([line] if line else [])
    assert not any(ord(letter) < 32 or 127 <= ord(letter) < 160 for letter in line)
    assert one_line(line) == line
