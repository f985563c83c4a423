"""Each line of `phrases.txt` does what its plain phrase does, and chatter does nothing."""

from pathlib import Path

import pytest

from tests.understanding.situations import SENDERS, SITUATIONS
from voicehost.host.effects import Speak
from voicehost.host.events import Typed
from voicehost.host.step import step

CHATTER = "-"


def rows():
    found = {}
    for line in Path(__file__).with_name("phrases.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            situation = found.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            means, _, lines = line.partition(":")
            situation += [(said.strip(), means) for said in lines.split("|")]
    return found


def outcome(table, situation, line):
    """The state of play after the line, and the reply."""
    cards = ["", "", *(event["card"] for event in table.of("secret") if event["card"])]
    hand = (table.of("secret") and table.host.delivery.told.get(SENDERS.get(situation))) or None
    line = line.format(card=cards[-1], won=cards[-2], hand=hand.cards if hand else ())
    sender = None if line.startswith("hey host") else SENDERS.get(situation)
    host, effects = step(table.host, Typed(line, sender))
    reply = [what for e in effects if isinstance(e, Speak) for what in e.utterances]
    state = (
        host.progress.lobby,
        host.match and host.match.state,
        host.preferences,
        host.interruptions,
    )
    return state, reply


@pytest.mark.parametrize(("situation", "lines"), rows().items(), ids=rows())
def test_what_people_say_is_understood(situation, lines):
    table = SITUATIONS[situation]()
    idle, _ = outcome(table, situation, "")
    faults = []
    for said, means in lines:
        state, reply = outcome(table, situation, said)
        wanted, answer = outcome(table, situation, "" if means == CHATTER else means)
        assert means == CHATTER or wanted != idle or answer, f"{means!r} does nothing"
        if state != wanted or (means != CHATTER and wanted == idle and reply != answer):
            faults.append(f"{said!r} should be {means!r}: {reply[:2]}")
    assert not faults, "\n".join(faults)
