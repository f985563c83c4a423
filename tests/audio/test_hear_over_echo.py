import json

import numpy as np
import pytest
import soundfile
import soxr
from click.testing import CliRunner

from tests.support.echo import echo_of, made_up_room
from tests.support.speech import clip, scene, silence, write
from voicehost.audio.samples import HEARING_RATE
from voicehost.cli.hear import hear
from voicehost.errors import BadInput

TALK = ("Could somebody put the kettle on?", "We drove past the station this morning.")


def choices(*arguments):
    flags = ["--choices", "yes,no,three", "--json", *map(str, arguments)]
    lines = CliRunner().invoke(hear, flags, catch_exceptions=False).stdout.splitlines()
    return [json.loads(line) for line in lines]


def test_a_player_is_heard_under_the_host_and_the_hosts_own_answers_are_not(tmp_path):
    host = scene(clip("yes"), 1, *TALK, 1, clip("no"), 1, *TALK, *TALK, 1, clip("yes"), 1) / 32768
    player = np.pad(clip("three") / 32768 / 6, (10 * HEARING_RATE, len(host)))[: len(host)]
    noise = np.resize(silence(30), len(host)) / 32768
    microphone = 0.5 * echo_of(host, made_up_room(), 0.2, ppm=60) + player + noise
    channels = soxr.resample(np.stack([microphone, host], axis=1), HEARING_RATE, 48_000)
    soundfile.write(tmp_path / "room.wav", channels, 48_000)
    (ruling,) = choices("--echo", tmp_path / "room.wav")
    assert ruling["name"] == "three"
    assert 10 < ruling["at"] < 11.5


def test_it_needs_a_file_of_two_channels(tmp_path):
    with pytest.raises(BadInput, match="has 1 channel: it needs two"):
        choices("--echo", write(tmp_path / "mono.wav", scene("yes")))
    with pytest.raises(BadInput, match="for recordings"):
        choices("--echo")
