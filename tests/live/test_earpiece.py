import re
from contextlib import closing

import numpy as np
import pytest

from tests.support.live import TABLE, hiss
from tests.support.soundcard import RATE
from voicehost.audio.resample import resample
from voicehost.audio.samples import PLAYING_RATE
from voicehost.host.private.handover import LEAKING
from voicehost.tts.synthesizer import Synthesizer

SPEED = 1.5
LISTENER = (*TABLE, "--cards", "1", "--earpiece", "buds", "--listeners", "Ana")
ALIKE = 0.75  # the same phrase gives 0.95 or more, and others in the same voice about 0.5


def spectrogram(samples):
    frames = np.lib.stride_tricks.sliding_window_view(samples.astype(float), 400)[::80]
    return np.sqrt(np.abs(np.fft.rfft(frames * np.hanning(400)))[:, :100])


def likeness(recorded, sounds):
    """For each sound, how well it correlates with the recording at its best place."""
    heard = spectrogram(recorded)
    spectrum = np.fft.rfft(heard, axis=0)
    sums, squares = np.cumsum(heard, axis=0), np.cumsum((heard**2).sum(axis=1))
    for sound in sounds:
        wanted = spectrogram(resample(np.trim_zeros(sound), PLAYING_RATE, RATE))
        wanted, n = wanted - wanted.mean(axis=0), len(wanted)
        crossed = (spectrum * np.fft.rfft(wanted, len(heard), axis=0).conj()).sum(axis=1)
        products = np.fft.irfft(crossed, len(heard))[1 : len(heard) - n + 1]
        spread = squares[n:] - squares[:-n] - ((sums[n:] - sums[:-n]) ** 2).sum(axis=1) / n
        yield np.max(products / np.sqrt(np.maximum(spread, 1) * np.sum(wanted**2)))


def prove(host):
    host.listening("proof")
    host.say(re.search(r"(\w+)\.$", host.of("secret")[-1]["text"])[1])
    host.expect("said", containing="The earpiece works")


def test_secrets_go_to_the_earpiece_alone_even_when_it_is_unplugged(card, start):
    hiss(card)
    with card.record("speaker") as room:
        with card.record("earpiece") as ear:
            host = start(*LISTENER, "--turn-seconds", "600", speed=SPEED)
            host.listening("lobby")
            host.say("yes")  # she can see a mime
            prove(host)
            running = host.begin_turn()
            read = host.of("secret")[-1]
            assert running["at"] - read["at"] > 1.5
            assert running["seconds_left"] == 600, "the clock waits while the card is read"
            host.guess()
            cut_short = host.expect("secret")
        card.unplug("earpiece")
        host.expect("said", containing="earpiece")
        host.listening("paused")
        room.wait(1)
        card.plug("earpiece")
        with card.record("earpiece") as ear_again:
            prove(host)
            assert host.expect("secret")["card"] == cut_short["card"]
            left = host.listening("turn")["seconds_left"]
        assert left == pytest.approx(600 - (cut_short["at"] - running["at"]), abs=2)
        assert host.guess() == {"Foxes": 2, "Owls": 0}

    whispered = np.concatenate([ear.samples, ear_again.samples])
    texts = {event["text"] for event in host.of("secret")[:-1]}
    with closing(Synthesizer()) as voice:
        phrases = [each.result() for text in texts for each in voice.render_phrases(text, SPEED)]
    phrases = [sound for sound in phrases if np.count_nonzero(sound) > PLAYING_RATE / 3]
    in_ear = list(likeness(whispered, phrases))
    in_room = list(likeness(room.samples, phrases))
    assert max(in_ear) > ALIKE > max(in_room)
    assert cut_short["card"] not in host.printed
    assert LEAKING not in host.printed


def start_leaking(card, start):
    """Gives the host, which has refused the earpiece, and the module that makes it leak."""
    hiss(card)
    leak = card.pactl(
        "load-module", "module-loopback", "source=earpiece.monitor", "sink=mic", "latency_msec=40"
    )
    host = start(*LISTENER, speed=SPEED)
    host.listening("lobby")
    host.say("yes")
    host.expect("said", containing=LEAKING)
    host.listening("handover")
    return host, leak


def test_an_earpiece_that_the_room_can_hear_fails_its_proof_until_it_is_turned_down(card, start):
    host, leak = start_leaking(card, start)
    host.say("ready")
    host.expect("said", containing=LEAKING)
    host.listening("handover")
    assert not any(event["card"] for event in host.of("secret"))
    card.pactl("unload-module", leak)
    host.say("ready")
    prove(host)


def test_an_earpiece_that_is_allowed_to_leak_scores_nothing(card, start):
    host, _ = start_leaking(card, start)
    host.say("use it anyway")
    prove(host)
    host.begin_turn()
    assert host.next("scores", 1.5) is None
    assert host.guess() == {"Foxes": 1, "Owls": 0}
    assert host.printed.count(LEAKING) == 1
