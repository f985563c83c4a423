import pytest

from tests.support.live import PATIENCE, SHORT_GAME
from tests.support.soundcard import wait_until


def take_away(card, device):
    """As on a machine with no sound server, whose only sound card goes one way."""
    way = {"microphone": "playback", "loudspeaker": "capture"}[device]
    server = card.variables.pop("PULSE_SERVER")
    card.variables["PULSE_SERVER"] = f"unix:{card.folder / 'nothing'}"
    alsa = f'pcm.default {{ type asym; {way}.pcm {{ type pulse; server "{server}" }} }}'
    (card.folder / "alsa.conf").write_text(alsa)


@pytest.mark.parametrize("device", ["microphone", "loudspeaker"])
def test_a_missing_device_is_named_and_typed_play_is_offered(card, start, device):
    with card.record() as room:
        take_away(card, device)
        host = start(*SHORT_GAME)
        assert host.process.wait(PATIENCE) == 1
    (sentence,) = host.printed.splitlines()
    assert device in sentence
    assert "--typed" in sentence
    assert room.samples.any() == (device == "microphone"), "it is said too, where it can be"


@pytest.mark.parametrize("device", ["microphone", "loudspeaker"])
def test_at_a_terminal_the_offer_can_be_taken_up(card, start, terminal, device):
    take_away(card, device)
    host = start(*SHORT_GAME, **terminal.options)
    wait_until(lambda: "Play by typing instead?" in terminal.shown, PATIENCE)
    assert device in terminal.shown
    terminal.type("y\r")
    host.listening("ready")
    terminal.type("ready\r")
    host.listening("turn")
    terminal.type(f"{host.card_in_play}\r")
    assert host.expect("scores")["scores"] == {"Foxes": 1, "Owls": 0}
    terminal.type("hey host quit\r")
    assert host.process.wait(PATIENCE) == 0
