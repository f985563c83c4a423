import numpy as np
import pytest

from tests.support.live import SHORT_GAME, hiss
from tests.support.speech import scene


@pytest.mark.parametrize("delay", [0.05, 1.0])
def test_a_guess_scores_and_the_host_never_answers_its_own_voice_or_tones(card, start, delay):
    hiss(card)
    card.add_echo(delay)
    with card.record("mic") as microphone:
        host = start(*SHORT_GAME, "--turn-seconds", "13", speed=1.2)
        host.expect("said", containing="Say ready")
        assert np.abs(microphone.samples).max() > 2000, "the microphone does not hear the host"
        host.begin_turn()
        name = host.card_in_play
        assert host.guess() == {"Foxes": 1, "Owls": 0}
        host.expect("said", containing=f"got {name}")  # as in a correction: "we also got ..."
        assert host.listening("ready")["player"] == "Ben"
        microphone.wait(delay + 1.5)
    assert [event["text"] for event in host.of("heard")] == ["ready", name], host.story()
    assert sorted(e["tone"] for e in host.of("tone")) == ["go", "right", "ten_seconds", "time"]
    assert len(host.of("scores")) == 1


def talk_over(host, words):
    """Speaks just as one of the host's longer lines begins. Gives the `heard` event, if any."""
    host.catch_up()
    while (line := host.expect(("said", "listening")))["type"] == "said":
        if len(line["text"]) > 60:
            host.card.say(scene(0.2, words))
            return host.next("heard", 2)
    raise AssertionError(f"the host has finished:\n{host.story()}")


def test_a_command_over_the_rules_is_obeyed_and_chatter_is_not(card, start):
    hiss(card)
    card.add_echo(0.1)
    host = start(*(flag.replace("--no-rules", "--rules") for flag in SHORT_GAME), speed=0.9)
    host.expect("barge_in", on=True)
    assert talk_over(host, "Who ate all of the crisps?") is None
    # A busy machine drops samples, and the host is then deaf for a moment.
    assert any(talk_over(host, "hey host pause") for _ in range(3)), host.story()
    assert host.expect("listening")["phase"] == "paused"
    assert len(host.of("heard")) == 1


@pytest.mark.parametrize(("flag", "reports"), [("on", [True]), ("off", [])])
def test_a_flag_forces_either(card, start, flag, reports):
    hiss(card)
    host = start(*SHORT_GAME, "--barge-in", flag)
    host.listening("ready")
    assert [
        event["on"] for event in host.of("barge_in") if event["at"] < 1 or not reports
    ] == reports
