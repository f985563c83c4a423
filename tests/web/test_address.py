"""Starting and stopping, and the address that the room is given."""

import socket
import subprocess
import sys

import pytest

from tests.web.party import OVER, table_with
from voicehost.dialogue.speech import Tone
from voicehost.errors import BadInput, UserError
from voicehost.web import address
from voicehost.web.address import Address, home_address, listen


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        ([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.8")], "10.0.0.8"),
        ([("virbr0", "192.168.122.1"), ("en0", "172.20.10.2")], "172.20.10.2"),
        ([("VirtualBox Host-Only", "192.168.56.1"), ("Wi-Fi", "192.168.86.4")], "192.168.86.4"),
        ([("utun3", "10.8.0.2"), ("en0", "10.9.0.2")], "10.9.0.2"),
        ([("lo", "127.0.0.1"), ("eth0", "203.0.113.7"), ("eth1", "169.254.3.3")], None),
    ],
)
def test_the_home_network_is_told_from_the_rest(found, expected):
    assert home_address(found) == expected


def test_this_machines_adapters_can_be_listed():
    assert "127.0.0.1" in [ip for _, ip in address.adapters()]


def test_with_no_home_network_the_fix_is_named(monkeypatch):
    monkeypatch.setattr(address, "adapters", lambda: [("lo", "127.0.0.1")])
    with pytest.raises(UserError, match="join the Wi-Fi"):
        listen(None, None, 0)


def test_a_port_in_use_is_refused_if_named_and_passed_over_if_not():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(UserError, match=f"Port {port} is in use"):
            listen("127.0.0.1", port, 0)
        recognizer, chosen = listen("127.0.0.1", 0, port)
        with recognizer:
            assert recognizer.getsockname() == ("127.0.0.1", chosen.port)
            assert chosen.port != port


@pytest.mark.parametrize(("bind", "port"), [("the telly", 0), ("", 0), ("127.0.0.1", 70000)])
def test_a_bad_flag_is_wrong_usage(bind, port):
    with pytest.raises(BadInput, match=r"--(bind|port)"):
        listen(bind, port, 0)


def test_the_address_is_written_and_said():
    home = Address("192.168.1.20", 7777)
    assert home.url("04217") == "http://192.168.1.20:7777/?code=04217"
    assert home.spoken("04217") == (
        "On your phone, go to 192 dot 168 dot 1 dot 20, colon, 7 7 7 7, "
        "and give the code 0 4 2 1 7."
    )
    assert Address("fd00::2", 80).bare == "[fd00::2]:80"


def test_the_qr_code_is_plain_text_that_fits_a_terminal(party):
    assert set(party.phones.qr) <= set(" █▀▄\n")
    assert 10 < len(party.phones.qr.splitlines()) <= 20


def test_the_last_board_arrives_and_later_calls_do_nothing(party):
    ana = party.seated("Ana")
    party.show(table_with(OVER, headline="half a pair \udc80"))
    party.phones.close()
    assert ana.next("playing")["table"]["winners"] == ["Foxes"]
    party.stop()
    party.show(OVER)
    party.phones.flash(Tone.FANFARE)
    party.phones.close()


def test_the_framework_is_not_loaded_on_the_hosts_thread():
    script = "import sys, voicehost.web.server; sys.exit('aiohttp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
