"""The devices on doubles of Windows and macOS."""

from contextlib import ExitStack, closing

import numpy as np
import pytest

from tests.audio.other_systems import Hardware, SoundDevice, mac_frameworks
from tests.support.soundcard import wait_until
from voicehost.audio.devices import coreaudio, libpulse, lookup, portaudio
from voicehost.audio.devices.roles import EARPIECE_UNPLUGGED, Earpiece, Loudspeaker, Microphone
from voicehost.audio.devices.streams import Direction
from voicehost.audio.samples import PLAYING_RATE
from voicehost.errors import UserError

WINDOWS = ("MME", "Windows DirectSound", "Windows WASAPI")


def tone(seconds):
    return np.full(round(seconds * PLAYING_RATE), 0.5, np.float32)


def ignore(_):
    pass


@pytest.fixture
def system(monkeypatch):
    def install(apis, *hardware):
        double = SoundDevice(apis, hardware)
        monkeypatch.setattr(portaudio, "_library", lambda: double)
        monkeypatch.setattr(portaudio, "is_route", lambda device: False)
        monkeypatch.setattr(libpulse, "library", lambda: None)
        present = staticmethod(lambda: [each.name for each in hardware if each.plugged_in])
        monkeypatch.setattr(portaudio.Search, "_peek", present)
        if "Core Audio" in apis:
            frameworks = coreaudio.declared(*mac_frameworks(hardware))
            monkeypatch.setattr(coreaudio, "frameworks", lambda: frameworks)
        return double

    return install


@pytest.fixture
def keep(system):
    with ExitStack() as devices:
        yield lambda device: devices.enter_context(closing(device))


def plays_on(speaker, hardware):
    before = hardware.seconds_sounded()
    speaker.play(tone(0.1))
    return wait_until(lambda: hardware.seconds_sounded() > before + 0.05)


@pytest.mark.parametrize(
    "name", ["Headphones (Jabra Evolve2 65 Stereo)", "Headphones (Jabra Evolve2 65 St", "stereo"]
)
def test_on_windows_a_long_name_is_found_whole_as_mme_cuts_it_or_by_its_end(system, keep, name):
    headphones = Hardware("Headphones (Jabra Evolve2 65 Stereo)")
    system(WINDOWS, Hardware("Speakers (Realtek(R) Audio)"), headphones)
    earpiece = keep(Earpiece(name, ignore))
    assert earpiece.name == headphones.name
    assert plays_on(earpiece, headphones)


@pytest.mark.parametrize(
    "names",
    [
        ("Speakers (Realtek High Definition Audio)", "Speakers (Realtek High Definition Dock)"),
        ("Speakers (USB Audio)", "Speakers (2- USB Audio)"),
    ],
)
def test_on_windows_two_devices_that_look_alike_are_told_apart(system, keep, names):
    speakers, headphones = map(Hardware, names)
    system(WINDOWS, speakers, headphones)
    assert sorted(lookup.names(Direction.OUT)) == sorted(names)
    loudspeaker, earpiece = keep(Loudspeaker(None, ignore)), keep(Earpiece(names[1], ignore))
    assert plays_on(earpiece, headphones)
    assert not speakers.sounded
    assert plays_on(loudspeaker, speakers)
    with pytest.raises(UserError, match="both"):
        keep(Earpiece(names[0], ignore))


def test_on_a_mac_the_buffers_add_under_a_tenth_of_a_second_from_guess_to_chime(system, keep):
    mac = system(["Core Audio"], Hardware("Microphone", is_input=True), Hardware("Speakers"))
    keep(Microphone(None, ignore, ignore))
    keep(Loudspeaker(None, ignore))
    heard, played = mac.streams
    assert heard.core_audio_piece + played.core_audio_ring + played.core_audio_piece < 0.1
    assert heard.core_audio_ring > 0.12  # room, for a moment in which the pump is kept waiting


def test_on_a_mac_a_secret_stops_when_its_headphones_go_and_they_work_again(system, keep):
    speakers, pods = Hardware("MacBook Speakers", data_source="ispk"), Hardware("Zoë’s AirPods")
    system(["Core Audio"], speakers, Hardware(pods.name, is_input=True), pods)
    faults = []
    keep(Loudspeaker(None, ignore))
    earpiece = keep(Earpiece("AirPods", faults.append))
    assert plays_on(earpiece, pods)
    earpiece.play(tone(60))
    pods.plugged_in = False
    wait_until(lambda: faults)
    assert faults == [EARPIECE_UNPLUGGED]
    assert len(speakers.sounded) <= 1  # the piece that was being written

    pods.plugged_in = True
    wait_until(lambda: faults[-1] is None)
    assert plays_on(earpiece, pods)


def test_on_an_older_mac_a_secret_stops_when_the_jack_is_pulled(system, keep):
    built_in = Hardware("Built-in Output", data_source="hdpn", transport="bltn")
    system(["Core Audio"], Hardware("HDMI"), built_in)
    faults = []
    earpiece = keep(Earpiece("Built-in", faults.append))
    assert plays_on(earpiece, built_in)
    earpiece.play(tone(60))
    built_in.data_source = "ispk"
    wait_until(lambda: faults)
    assert faults == [EARPIECE_UNPLUGGED]
    assert sum(source == "ispk" for _, source in built_in.sounded) <= 1


@pytest.mark.parametrize(
    "device",
    [Hardware("Built-in Output", data_source="ispk"), Hardware("Multi-Output", transport="grup")],
    ids=lambda device: device.name,
)
def test_on_a_mac_what_plays_to_the_room_cannot_be_the_earpiece(system, keep, device):
    system(["Core Audio"], Hardware("HDMI"), device)
    with pytest.raises(UserError, match="plays to the room"):
        keep(Earpiece(device.name, ignore))
