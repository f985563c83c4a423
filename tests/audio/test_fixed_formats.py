"""A sound card that takes one rate and two channels, with nothing in between to convert.

It is a private JACK server behind ALSA's `jack` plugin, and its microphone hears its loudspeaker.
"""

import json
import os
import subprocess
import sys

import pytest

from tests.support.soundcard import wait_until

ALSA = """
pcm.default {
    type jack
    playback_ports { 0 system:playback_1  1 system:playback_2 }
    capture_ports { 0 system:monitor_1  1 system:monitor_2 }
}
"""
# With its usual number of ports it would not fit in a container's 64 MB of shared memory.
JACKD = ("jackd", "--no-realtime", "--timeout", "100", "--port-max", "32")
ANSWERS = "import sounddevice; sounddevice.check_input_settings()"
# In a process of its own, since PortAudio holds on to a JACK server until it exits.
PROGRAM = """
import json, sys
import numpy as np, sounddevice
from tests.audio.test_devices import note, seconds_of
from tests.support.soundcard import wait_until
from voicehost.audio.devices.roles import Loudspeaker, Microphone

rate, refused, blocks = int(sys.argv[1]), [], []
for other in (16_000, 22_050, 44_100, 48_000):
    try:
        sounddevice.check_input_settings(samplerate=other)
    except sounddevice.PortAudioError:
        refused.append(other)

def hear(hertz):
    wait_until(lambda: blocks and seconds_of(hertz, np.concatenate(blocks[:])) > 0.3)

microphone = Microphone(None, blocks.append, str)
sounddevice.play(np.stack([note(1000, 20, rate)] * 2, axis=1), rate)  # in the card's own format
hear(1000)
sounddevice.stop()
loudspeaker = Loudspeaker(None, str)
loudspeaker.play(note(2000, 20))
hear(2000)
loudspeaker.close()
microphone.close()
print(json.dumps(refused))
"""


@pytest.fixture(params=[44_100, 48_000])
def rate(request, tmp_path, monkeypatch):
    (tmp_path / "alsa.conf").write_text(ALSA)
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'nothing'}")
    monkeypatch.setenv("JACK_DEFAULT_SERVER", f"voicehost-{os.getpid()}")
    monkeypatch.setenv("JACK_NO_START_SERVER", "1")
    driver = ["-d", "dummy", "--rate", str(request.param), "--period", "1024", "--monitor"]
    with subprocess.Popen([*JACKD, *driver]) as server:
        try:
            wait_until(lambda: subprocess.run([sys.executable, "-c", ANSWERS]).returncode == 0)
            yield request.param
        finally:
            server.terminate()


def test_notes_keep_their_pitch_both_ways_and_the_exit_is_clean(rate, pytestconfig):
    command = [sys.executable, "-c", PROGRAM, str(rate)]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert set(json.loads(done.stdout)) == {16_000, 22_050, 44_100, 48_000} - {rate}
