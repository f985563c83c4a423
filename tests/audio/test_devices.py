"""Real streams on the virtual sound card, with each fault caused for real where it can be."""

import dataclasses
import signal
import subprocess
import sys
import textwrap
import time

import numpy as np
import pytest

from tests.support.soundcard import ALSA, RATE, wait_until
from voicehost.audio.devices import portaudio, pulse
from voicehost.audio.devices.roles import Earpiece, Loudspeaker, Microphone
from voicehost.audio.dsp import mute
from voicehost.audio.samples import BLOCK, PLAYING_RATE
from voicehost.errors import UserError


def note(hertz, seconds, rate=PLAYING_RATE):
    return (0.4 * np.sin(2 * np.pi * hertz * np.arange(seconds * rate) / rate)).astype(np.float32)


def seconds_of(hertz, samples):
    """For how long that note sounds."""
    blocks = samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK) / 32768
    strength = np.abs(np.fft.rfft(blocks))[:, hertz // 50] / (BLOCK / 2)
    return np.count_nonzero(strength > 0.15) * BLOCK / RATE


def sounds(speaker, recording, hertz=1000):
    before = seconds_of(hertz, recording.samples)
    speaker.play(note(hertz, 0.3))
    return wait_until(lambda: seconds_of(hertz, recording.samples) > before + 0.1)


def hears(card, blocks):
    blocks.clear()
    card.say(note(1000, 0.3, RATE))
    return wait_until(lambda: blocks and seconds_of(1000, np.concatenate(blocks[:])) > 0.2)


def breaks(faults):
    return wait_until(lambda: faults and faults[-1])


def mends(faults):
    return wait_until(lambda: faults[-1] is None)


def ignore(_):
    pass


@pytest.mark.parametrize("name", [None, "mic", "mic.monitor"])
def test_the_microphone_delivers_blocks(card, keep, name):
    blocks = []
    keep(Microphone(name, blocks.append, ignore))
    assert hears(card, blocks)
    assert {(block.shape, block.dtype.name) for block in blocks[:]} == {((BLOCK,), "int16")}


@pytest.mark.parametrize("rate", [44_100, 48_000])
def test_devices_for_which_portaudio_refuses_mono(card, keep, monkeypatch, rate):
    """On ALSA it makes mono from stereo by itself, so this refusal cannot be caused here."""
    library = portaudio._library()

    def fussy(real):
        def open_stream(**options):
            if (options["samplerate"], options["channels"]) != (rate, 2):
                raise library.PortAudioError("Invalid sample rate")
            return real(**options)

        return open_stream

    for kind in ("InputStream", "OutputStream"):
        monkeypatch.setattr(library, kind, fussy(getattr(library, kind)))
    blocks = []
    keep(Microphone(None, blocks.append, ignore))
    assert hears(card, blocks)
    with card.record() as room:
        assert sounds(keep(Loudspeaker(None, ignore)), room)


@pytest.mark.parametrize("name", [None, "room"])
def test_a_chime_sounds_over_speech_and_a_hush_ends_the_speech(card, keep, name):
    loudspeaker = keep(Loudspeaker(name, ignore))
    with card.record() as room:
        loudspeaker.play(note(500, 60))
        loudspeaker.chime(note(2000, 0.3))
        wait_until(lambda: seconds_of(2000, room.samples) > 0.2)
        assert loudspeaker.busy
        loudspeaker.hush()
        assert not loudspeaker.busy
        wait_until(lambda: not room.samples[-RATE // 5 :].any())
    assert seconds_of(500, room.samples) > 0.2


@pytest.mark.parametrize("name", ["earpiece", "BUDS", "headset"])
def test_a_secret_never_reaches_the_room_when_the_earpiece_is_pulled_out(card, keep, name):
    faults = []
    loudspeaker = keep(Loudspeaker(None, ignore))
    earpiece = keep(Earpiece(name, faults.append))
    with card.record("speaker") as room:
        with card.record("earpiece") as ear:
            earpiece.play(note(500, 60))
            wait_until(lambda: seconds_of(500, ear.samples) > 0.1)
        card.unplug("earpiece")
        assert "earpiece" in breaks(faults)
        assert not earpiece.busy
        earpiece.play(note(500, 60))
        room.wait(0.6)
        card.plug("earpiece")
        mends(faults)
        with card.record("earpiece") as ear:
            assert sounds(earpiece, ear, 1500)
        assert seconds_of(500, ear.samples) == 0
        assert not room.samples.any()
        assert sounds(loudspeaker, room)
    assert len(faults) == 2


def test_an_ordinary_stream_does_fall_back_to_the_room(card, keep):
    """Without this, the test above could pass on a server that never moves a stream."""
    ordinary = keep(Loudspeaker("headset", ignore))
    card.unplug("earpiece")
    with card.record("speaker") as room:
        assert sounds(ordinary, room)


def test_the_earpiece_cannot_even_be_moved_on_purpose(card, keep):
    keep(Earpiece("earpiece", ignore))
    stream = card.pactl("list", "short", "sink-inputs").split()[0]
    with pytest.raises(subprocess.CalledProcessError):
        card.pactl("move-sink-input", stream, "speaker")


def test_a_jack_that_switches_to_the_speakers_silences_the_earpiece(card, keep, monkeypatch):
    port, read = ["headphones"], pulse._device

    def with_a_port(*arguments):  # a virtual sink has no ports
        number, device = read(*arguments)
        return number, dataclasses.replace(device, port=port[0])

    monkeypatch.setattr(pulse, "_device", with_a_port)
    faults = []
    earpiece = keep(Earpiece("earpiece", faults.append))
    earpiece.play(note(500, 60))
    port[0] = "speakers"
    assert "unplugged" in breaks(faults)
    time.sleep(0.5)
    assert len(faults) == 1
    assert not earpiece.busy
    port[0] = "headphones"
    assert mends(faults)


def test_bad_choices_are_refused_with_the_good_ones(card, keep):
    card.plug("Spare-Buds")
    refusals = {
        "default": "can lead to the loudspeaker",
        "speaker": 'both "Room-Speaker"',
        "room": 'both "Room-Speaker"',
        "buds": 'More than one.*"Wireless-Buds", "Spare-Buds"',
        "trumpet": 'cannot find an earpiece called "trumpet".*"Wireless-Buds"',
        "": "cannot find",
    }
    for _before_and_after_the_loudspeaker_opens in range(2):
        for name, sentence in refusals.items():
            with pytest.raises(UserError, match=sentence):
                Earpiece(name, ignore)
        keep(Loudspeaker(None, ignore))


def test_the_default_output_can_be_the_earpiece_when_the_loudspeaker_is_another(card, keep):
    keep(Loudspeaker("buds", ignore))
    assert keep(Earpiece("room", ignore)).name == "Room-Speaker"


@pytest.mark.parametrize("name", [None, "mic.monitor"])
def test_an_unplugged_microphone_is_missed_and_found_again(card, keep, monkeypatch, name):
    monkeypatch.delenv("PULSE_SOURCE")  # the server now offers the loudspeaker's monitor instead
    blocks, faults = [], []
    keep(Microphone(name, blocks.append, faults.append))
    card.unplug("mic")
    assert "microphone" in breaks(faults)
    blocks.clear()
    time.sleep(0.6)
    assert not blocks
    card.plug("mic")
    card.pactl("set-default-source", "mic.monitor")
    mends(faults)
    assert hears(card, blocks)


@pytest.mark.parametrize(("fault", "cure"), [("kill", "restart"), ("freeze", "thaw")])
def test_every_device_outlives_the_sound_server(card, keep, capfd, fault, cure):
    blocks, faults = [], ([], [], [])
    keep(Microphone(None, blocks.append, faults[0].append))
    loudspeaker = keep(Loudspeaker(None, faults[1].append))
    earpiece = keep(Earpiece("earpiece", faults[2].append))
    wait_until(lambda: len(blocks) > 15)
    loudspeaker.play(note(500, 60))
    getattr(card, fault)()
    assert all("restart the sound system" in breaks(each) for each in faults)
    assert not loudspeaker.busy
    getattr(card, cure)()
    assert all(mends(each) for each in faults)
    assert hears(card, blocks)
    with card.record("speaker") as room, card.record("earpiece") as ear:
        assert sounds(loudspeaker, room)
        assert sounds(earpiece, ear)
    assert capfd.readouterr() == ("", "")


def test_a_muted_microphone_is_reported_and_still_keeps_time(card, keep, monkeypatch):
    monkeypatch.setattr(mute, "NEVER_HEARD", 15)
    blocks, faults = [], []
    keep(Microphone(None, blocks.append, faults.append))
    assert "only silence" in breaks(faults)
    count = len(blocks)
    wait_until(lambda: len(blocks) > count + 5)
    assert hears(card, blocks)
    assert mends(faults)


def test_a_device_is_found_under_its_new_number_while_others_play_on(card, keep, monkeypatch):
    loudspeaker = keep(Loudspeaker(None, ignore))

    def relist(text):  # ALSA notices another file, but not a second change within a second
        path = card.folder / f"{len(text)}.conf"
        path.write_text(text)
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(path))

    relist(ALSA.replace("pcm.headset", "# pcm.headset"))
    portaudio.restart()  # the microphone now has another number
    search = portaudio.Search("headset")
    assert not search.refresh()
    blocks = []
    keep(Microphone("mic", blocks.append, ignore))
    relist(ALSA)
    assert search.refresh()
    assert keep(Earpiece("headset", ignore)).name == "Wireless-Buds"
    assert hears(card, blocks)
    with card.record() as room:
        assert sounds(loudspeaker, room)


@pytest.mark.parametrize(
    ("listed", "name"),
    [
        ("USB Audio: - (hw:2,0)", "USB Audio: -"),
        ("Headphones (3- USB Audio)", "Headphones (USB Audio)"),
        ("MacBook Air Speakers", "MacBook Air Speakers"),
    ],
)
def test_a_name_does_not_depend_on_the_socket(listed, name):
    assert portaudio._device(listed).name == name


def host(card, script):
    opening = """
        import sys
        from voicehost.audio.devices.roles import Earpiece, Loudspeaker, Microphone
        from voicehost.errors import UserError
        def tell(news): print(news, flush=True)
    """
    code = textwrap.dedent(opening) + textwrap.dedent(script)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return card.spawn([sys.executable, "-c", code], text=True, **pipes)


def test_after_sleep_the_missed_time_is_not_delivered(card):
    process = host(
        card,
        """
        blocks = []
        microphone = Microphone(None, blocks.append, lambda fault: tell(f"{len(blocks)} {fault}"))
        tell("open")
        input()
        """,
    )
    process.stdout.readline()
    process.send_signal(signal.SIGSTOP)
    time.sleep(3.2)
    process.send_signal(signal.SIGCONT)
    assert "asleep" in process.stdout.readline()
    count, fault = process.stdout.readline().split()
    assert fault == "None"
    assert int(count) < 150
    assert process.communicate("\n", timeout=20)[1] == ""


def test_a_frozen_server_hangs_neither_closing_nor_opening_nor_exit(card):
    process = host(
        card,
        """
        devices = Microphone(None, len, str), Loudspeaker(None, str)
        tell("open")
        input()
        for device in devices:
            device.close()
        try:
            Earpiece("earpiece", str)
        except UserError as trouble:
            tell(trouble)
        """,
    )
    process.stdout.readline()
    card.freeze()
    said, errors = process.communicate("\n", timeout=25)
    assert "not answering" in said
    assert (process.returncode, errors) == (0, "")
