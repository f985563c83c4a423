"""Taking, keeping and losing a seat, as seen on the wire and by the host."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.web.party import CARD, LOBBY, PLAYERS, TURN, table_with, until
from voicehost.dialogue.prompts import Secret
from voicehost.host.events import (
    Interrupted,
    Joined,
    PhonesChanged,
    Pressed,
    SeatAsked,
    Submitted,
    Warned,
)
from voicehost.host.views import (
    Button,
    Countdown,
    FieldKind,
    Outcome,
    Receipt,
    Screens,
    SeatScreen,
    TableScreen,
    TextField,
)
from voicehost.web.connections import GRACE_SECONDS, Connections, Phone
from voicehost.web.credentials import KeyFile
from voicehost.web.messages import Claim, Hello, Join
from voicehost.web.seats import PATIENCE_SECONDS

ANA = frozenset({"Ana"})


def test_a_seat_speaks_as_its_player(party):
    ana = party.seated("Ana")
    ana.send("press", option="pass", prompt=7, holder="Ana")
    ana.send("say", text=" a\nnew\x1b[2J  line\u202e ", holder="Ana")
    ana.send("hush")
    ana.settle()
    assert party.events == [
        PhonesChanged(ANA, ANA),
        Pressed("pass", "Ana", 7),
        Submitted("a new[2J line", "Ana", FieldKind.COMMAND, ticket=1),
        Interrupted(),
    ]


def test_nobody_speaks_for_a_seat_that_is_not_theirs(party):
    wires = [party.seated("Ben"), party.wire(), party.wire(token="made-up"), party.dial()]
    wires.append(party.wire(token=party.seated("Ana").token, watching=True))
    for wire in wires:
        wire.send("say", text="pass", holder="Ana")
        wire.send("say", text="pass", holder=None)
        wire.settle()
    assert not party.sent(Submitted)


def test_no_byte_of_a_secret_reaches_another_phone(party):
    wires = {name: party.seated(name) for name in PLAYERS}
    wires["round"] = party.seated(None)
    wires["asker"] = party.asking("claim", player="Ana")
    wires["stranger"] = party.wire(token="made-up")
    wires["television"] = party.wire(token=wires["Ana"].token, watching=True)
    for wire in wires.values():
        wire.settle()

    def screen(owner):
        mark = f"zq{owner}zq"
        return SeatScreen(owner, Secret(mark, mark, (mark,), (mark,)), field=TextField(mark))

    party.show(
        Screens(TURN.table, {n: screen(n) for n in PLAYERS}, screen("screen"), screen("round"))
    )
    party.phones.caption("The end.")
    for name, wire in wires.items():
        wire.next("captions", lambda message: message["lines"] == ["The end."])
        heard = "".join(wire.frames)
        marks = {owner for owner in (*PLAYERS, "screen", "round") if f"zq{owner}zq" in heard}
        assert marks == {name} & {*PLAYERS, "round"}
        assert not any(o.token in heard for o in wires.values() if o.token and o is not wire)


def test_a_change_of_secret_sends_other_phones_nothing_at_all(party):
    party.show(TURN)
    ben = party.seated("Ben")
    party.phones.caption("Before.")
    ben.next("captions", lambda message: "Before." in message["lines"])
    ben.frames.clear()
    party.show(replace(TURN, seats={**TURN.seats, "Ana": SeatScreen("Ana", Secret("Jaws"))}))
    party.phones.caption("After.")
    ben.next("captions")
    assert {json.loads(frame)["type"] for frame in ben.frames} <= {"captions", "beat"}


@pytest.mark.parametrize("seat", ["Ana", None])
def test_a_held_seat_moves_only_with_the_tables_consent(party, seat):
    owner = party.seated(seat)
    asker = party.asking("claim", player=seat)
    asker.next("waiting")
    assert party.sent(SeatAsked) == [SeatAsked(seat)]
    party.phones.rule_on_seat(seat, False)
    assert "said no" in asker.next("notice")["text"]
    party.wire(token=asker.token).next("choosing")

    asker.send("claim", player=seat)
    asker.next("waiting")
    party.phones.rule_on_seat(seat, True)
    asker.next("playing")
    owner.next("choosing")
    party.wire(token=owner.token).next("choosing")


def test_consent_reaches_only_the_phone_that_it_was_asked_for(party):
    owner = party.seated("Ana")
    first = party.asking("claim", player="Ana")
    first.next("waiting")
    first.send("leave")
    first.next("choosing")
    second = party.asking("claim", player="Ana")
    assert "Another phone is asking" in second.next("notice")["text"]
    party.phones.rule_on_seat("Ana", True)
    party.show(TURN)
    assert owner.next("playing")["seat"]["secret"]["card"] == "Titanic"
    assert party.sent(SeatAsked) == [SeatAsked("Ana")]


def test_a_name_that_is_taken_or_refused_is_told_why_and_can_try_again(party):
    wire = party.asking("join", name=" aNA ")
    assert "The name Ana is taken" in wire.next("notice")["text"]
    assert not party.events
    wire.send("join", name="Yes")
    wire.next("waiting")
    ticket = until(lambda: party.sent(Joined))[0].ticket
    party.show(replace(LOBBY, receipt=Receipt(ticket, Outcome.REFUSED, "That is a reply.")))
    assert wire.next("notice")["text"] == "That is a reply."
    wire.next("choosing")
    wire.send("join", name="Ana B")
    assert wire.next("waiting")["seat"] == "Ana B"


def test_a_receipt_reaches_only_the_phone_that_sent_the_line_and_only_once(party):
    ana, ben = party.seated("Ana"), party.seated("Ben")
    ana.send("say", text="Jaws", holder="Ana", field="guess")
    party.reply("Jaws", LOBBY, Outcome.WRONG)
    party.show(replace(TURN, receipt=Receipt(1, Outcome.WRONG)))
    party.phones.caption("The end.")
    for wire, count in ((ana, 1), (ben, 0)):
        wire.next("captions", lambda message: message["lines"] == ["The end."])
        assert [json.loads(frame)["type"] for frame in wire.frames].count("receipt") == count


def test_a_phone_with_no_seat_answers_only_while_the_table_is_empty(party):
    table = TableScreen(prompt=3, buttons=(Button("yes", "Yes", "yes"),))
    wire = party.wire()
    for players, shown in ((PLAYERS, "Zed"), ((), "")):
        party.show(Screens(replace(table, players=players, title=shown)))
        wire.next("choosing", lambda view, shown=shown: view["title"] == shown)
        wire.send("press", option="yes", prompt=3)
        wire.send("press", option="quit", prompt=3)
        wire.settle()
    assert party.events == [Pressed("yes", None, 3)]


def test_a_new_name_is_seated_when_it_reaches_the_table(party):
    zoe = party.asking("join", name="  zoë  ")
    zoe.next("waiting")
    assert party.events == [Joined("zoë", 1)]
    assert "Another phone" in party.asking("join", name="Zoë").next("notice")["text"]
    party.show(table_with(LOBBY, players=(*PLAYERS, "Zoë")))
    assert zoe.next("playing")["seat"]["player"] == "Zoë"


@pytest.mark.parametrize(
    ("name", "seats", "reason"), [("?!", 4, "one letter"), ("x" * 41, 4, "40"), ("Zo", 16, "full")]
)
def test_a_name_that_cannot_join_is_told_why(party, name, seats, reason):
    party.show(table_with(LOBBY, players=tuple(f"P{n}" for n in range(seats))))
    wire = party.wire()
    wire.next("choosing", lambda view: "P0" in view["players"])
    wire.send("join", name=name)
    assert reason in wire.next("notice")["text"]
    assert not party.events


def test_an_owner_can_give_up_the_seat(party):
    ana = party.seated("Ana")
    ana.send("leave")
    assert ana.next("choosing")["taken"] == []
    assert party.seats() == PhonesChanged()
    assert party.seated("Ana").token != ana.token


def test_the_seat_of_a_name_that_has_left_is_of_no_effect(party):
    ana = party.seated("Ana")
    party.show(table_with(TURN, players=PLAYERS[1:]))
    ana.next("choosing")
    ana.send("say", text="pass", holder="Ana")
    ana.settle()
    assert party.events[1:] == [PhonesChanged()]
    assert "Titanic" not in "".join(ana.frames)


def test_the_phone_that_goes_round_speaks_for_whoever_holds_it(party):
    phone = party.seated(None)
    assert party.seats() == PhonesChanged(passed=True, passed_awake=True)
    phone.send("press", option="ready", prompt=1)
    phone.settle()
    party.show(replace(TURN, passed=SeatScreen("Cy", CARD)))
    phone.next("playing")
    phone.send("say", text="too late", holder="Ben")
    phone.send("say", text="pass", holder="Cy")
    phone.settle()
    assert party.sent(Pressed | Submitted) == [
        Pressed("ready", None, 1),
        Submitted("pass", "Cy", FieldKind.COMMAND, 1),
    ]


def test_a_restart_keeps_the_address_and_the_seats(party):
    url, token = party.phones.url, party.seated("Ana").token
    party.stop()
    party.start(TURN)
    assert party.phones.url == url
    party.asking("claim", player="Ana").next("waiting")
    assert party.events == [SeatAsked("Ana")]  # held, though not yet seated in this run
    assert party.wire(token=token).next("playing")["seat"]["secret"]["card"] == "Titanic"
    assert party.seats() == PhonesChanged(ANA, ANA)


def test_the_file_is_private_and_holds_no_token(party):
    token = party.seated("Ana").token
    [file] = party.folder.iterdir()
    assert token not in file.read_text()
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0


def test_version_one_is_still_read(party):
    party.stop()
    shutil.copy(Path(__file__).with_name("phones-1.json"), party.folder / "phones.json")
    party.start()
    assert party.phones.url.endswith("04217")
    assert party.wire(token="ana-token").next("playing")["seat"]["player"] == "Ana"
    assert party.wire(token="round-token").next("playing")["passed"]


@pytest.mark.parametrize("content", [b"", b"\xff\xfe", b"[" * 9999, b'{"version": 2}'], ids=len)
def test_an_unreadable_file_is_set_aside(party, content):
    party.stop()
    (party.folder / "phones.json").write_bytes(content)
    party.start()
    assert (party.folder / "phones.unread-1.json").read_bytes() == content
    assert len(party.sent(Warned)) == 1


def test_a_folder_that_cannot_be_written_warns_once_and_play_goes_on(party, tmp_path):
    party.stop()
    (tmp_path / "file").touch()
    party.folder = tmp_path / "file" / "phones"
    party.start()
    party.seated("Ana")
    party.seated("Ben")
    assert len(party.sent(Warned)) == 1


def test_a_phone_that_hangs_up_is_reported_asleep(party):
    party.seated("Ana").link.close()
    until(lambda: party.seats() == PhonesChanged(ANA, frozenset()))


class Stopwatch:
    """Connections whose time is moved by hand."""

    def __init__(self, folder):
        self.now, self.events = 0.0, []
        self.connections = Connections(
            self.events.append, KeyFile(folder, pytest.fail), "", lambda: self.now
        )
        self.connections.show(TURN, self.now)

    def phone(self, *messages, token=""):
        sent = []
        phone = Phone("127.0.0.1", lambda text: sent.append(json.loads(text)))
        for message in (Hello(token), *messages):
            self.connections.receive(phone, message)
        return phone, sent

    def wait(self, seconds):
        self.now += seconds
        self.connections.refresh()


def test_a_reload_is_not_sleep_and_finds_the_clock_moved_on(tmp_path):
    watch = Stopwatch(tmp_path)
    phone, sent = watch.phone(Claim("Ana"))
    watch.wait(10)
    watch.connections.part(phone)
    watch.wait(GRACE_SECONDS / 2)
    _, again = watch.phone(token=next(m["token"] for m in sent if m["type"] == "token"))
    watch.wait(10)
    assert watch.events == [PhonesChanged(ANA, ANA)]
    assert again[0]["countdown"]["left"] == 24 - 10 - GRACE_SECONDS / 2


def test_the_same_time_for_a_new_prompt_starts_the_clock_again(tmp_path):
    watch = Stopwatch(tmp_path)
    watch.wait(10)
    watch.connections.show(table_with(TURN, prompt=8, countdown=Countdown(24, 30, True)), watch.now)
    assert watch.phone()[1][0]["countdown"]["left"] == 24


@pytest.mark.parametrize("request_", [Claim("Ana"), Join("Zo")], ids=repr)
def test_a_request_that_nobody_answers_lapses(tmp_path, request_):
    watch = Stopwatch(tmp_path)
    watch.phone(Claim("Ana"))
    _, sent = watch.phone(request_)
    watch.wait(PATIENCE_SECONDS + 1)
    watch.connections.rule_on_seat("Ana", True)
    assert [message["type"] for message in sent[-3:]] == ["waiting", "notice", "choosing"]


def test_one_phone_cannot_keep_stopping_the_table(tmp_path):
    watch = Stopwatch(tmp_path)
    watch.phone(Claim("Ana"))
    for _ in range(20):
        watch.phone(Claim("Ana"))
        watch.connections.rule_on_seat("Ana", False)
    assert watch.events.count(SeatAsked("Ana")) == 5
