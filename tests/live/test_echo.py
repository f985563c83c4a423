import numpy as np
import pytest

from tests.support.live import SHORT_GAME, hiss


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
