"""The microphone, the loudspeaker and the earpiece.

Constructors raise UserError. After that nothing raises or hangs: a fault goes to `on_fault`, the
device is opened again by name when it is back, and `on_fault(None)` says so. Callbacks come on
other threads, and must only enqueue.

The earpiece's sound reaches the device that was chosen for it, or nothing.
"""

import time
from collections.abc import Callable
from contextlib import closing
from typing import ClassVar

import numpy as np

from voicehost.audio.devices import coreaudio, lookup, portaudio, pulse
from voicehost.audio.devices.binding import DeviceBinding
from voicehost.audio.devices.streams import Device, Direction, Stream, Unavailable
from voicehost.audio.devices.watchdog import OnFault, Watchdog
from voicehost.audio.dsp.mute import MUTED, MuteDetector
from voicehost.audio.mixer import Mixer
from voicehost.audio.samples import Samples, Sound
from voicehost.errors import UserError

EARPIECE_UNPLUGGED = "The earpiece is unplugged: plug it back in."


class _Watched:
    role: str

    def __init__(self, name: str | None, direction: Direction, on_fault: OnFault) -> None:
        self._binding = DeviceBinding(self.role, name, direction)
        self._watchdog = Watchdog(self, on_fault)
        self._watchdog.start()

    @property
    def name(self) -> str:
        """The device's whole name."""
        assert self._binding.device is not None
        return self._binding.device.name

    def close(self) -> None:
        self._watchdog.close()

    def open(self) -> Stream:
        raise NotImplementedError

    def misplaced(self) -> str | None:
        return None

    def doubt(self) -> str | None:
        return None

    def lost(self) -> None:
        self._binding.release()


class Microphone(_Watched):
    """Delivers 20 ms blocks at 16 kHz, and goes on delivering them while it is only muted."""

    role = "microphone"

    def __init__(
        self, name: str | None, on_block: Callable[[Samples], None], on_fault: OnFault
    ) -> None:
        self._on_block = on_block
        self._zeros = MuteDetector()
        self._named = name is not None
        self._source: Device | None = None  # where the sound server first put the stream
        super().__init__(name, Direction.IN, on_fault)

    def open(self) -> Stream:
        self._binding.find()
        self._zeros.reopened()
        stream = self._binding.open(deliver=self._deliver)
        if self.misplaced(every=0):
            self._binding.release()
            stream.close()
            raise Unavailable("it is not plugged in")
        return stream

    def misplaced(self, every: float = 0.3) -> str | None:
        # The server hands an orphaned stream to any other input, even the loudspeaker's monitor.
        survey = self._binding.glance(every)
        for source in survey.recording.values() if survey else ():
            self._source = self._source or source
            if source.name != self._source.name and (self._named or source.monitor):
                return "The microphone is unplugged: plug it back in."
        return None

    def doubt(self) -> str | None:
        return MUTED if self._zeros.muted else None

    def _deliver(self, blocks: list[Samples]) -> None:
        if self._watchdog.beat():
            for block in blocks:
                self._zeros.feed(block)
                self._on_block(block)


class _Output(_Watched):
    """A Speaker. Its stream stays open, playing silence, so that Bluetooth swallows no word."""

    warning: str | None = None  # its faults stop the game, so they go to `on_fault`

    def __init__(self, name: str | None, on_fault: OnFault) -> None:
        self._mixer = Mixer()
        super().__init__(name, Direction.OUT, on_fault)

    def play(self, sound: Sound) -> None:
        if self._watchdog.running:
            self._mixer.play(sound)

    def chime(self, sound: Sound) -> None:
        if self._watchdog.running:
            self._mixer.chime(sound)

    def hush(self) -> None:
        self._mixer.hush()

    @property
    def busy(self) -> bool:
        return self._watchdog.running and self._mixer.busy

    def open(self) -> Stream:
        self._mixer.clear()
        self._find()
        return self._binding.open(pull=self._pull)

    def lost(self) -> None:
        self._mixer.clear()
        super().lost()

    def _find(self) -> None:
        self._binding.find()

    def _pull(self, count: int) -> Sound:
        return self._mixer.pull(count) if self._watchdog.beat() else np.zeros(count, np.float32)


class Loudspeaker(_Output):
    role = "loudspeaker"
    in_use: ClassVar[list["Loudspeaker"]] = []

    def __init__(
        self, name: str | None, on_fault: OnFault, on_played: Callable[[Sound], None] | None = None
    ) -> None:
        """`on_played` is given every sample that the stream takes, on the stream's thread."""
        self._on_played = on_played
        super().__init__(name, on_fault)
        self.in_use.append(self)

    def _pull(self, count: int) -> Sound:
        sound = super()._pull(count)
        if self._on_played:
            self._on_played(sound)
        return sound

    def close(self) -> None:
        if self in self.in_use:
            self.in_use.remove(self)
        super().close()


class Earpiece(_Output):
    """Open the loudspeaker first. Until then, the system's default output is taken to be it."""

    role = "earpiece"

    def __init__(self, name: str, on_fault: OnFault) -> None:
        self._port: str | None = None
        self._mac_output: coreaudio.Output | None = None
        self._diverted = False  # since it was last opened
        super().__init__(name, on_fault)

    def misplaced(self) -> str | None:
        if self._is_diverted():
            return EARPIECE_UNPLUGGED
        survey = self._binding.glance(every=0)
        return self._exposed(survey) if survey and self._chosen.served else None

    @property
    def _chosen(self) -> Device:
        assert self._binding.device is not None
        return self._binding.device

    def _find(self) -> None:
        device = self._binding.find()
        if not device.served and lookup.is_alias(device.name):
            raise UserError(
                f'"{device.name}" can lead to the loudspeaker, so it cannot be the earpiece: '
                "name the headphones themselves, as voicehost doctor --list shows them."
            )
        if portaudio.is_route(device):
            self._binding.device = _end_of_route(device)
        if self._port is None:
            self._port = self._chosen.port
        if fault := self._exposed(pulse.survey()):
            raise UserError(fault)
        if coreaudio.frameworks():
            self._mac_output, self._diverted = _private_mac_output(device), False

    def _pull(self, count: int) -> Sound:
        # A Mac does not end the stream, and the watchdog's next look would be a word too late.
        sound = super()._pull(count)
        return np.zeros_like(sound) if sound.any() and self._is_diverted() else sound

    def _is_diverted(self) -> bool:
        if self._mac_output and not self._mac_output.unchanged:
            self._diverted = True
        return self._diverted

    def _exposed(self, survey: pulse.DeviceList) -> str | None:
        """Why the room could hear this device."""
        chosen = self._chosen
        room = [*survey.playing.values(), *(each._binding.device for each in Loudspeaker.in_use)]
        if not Loudspeaker.in_use:
            room.append(
                survey.default_output if chosen.served else portaudio.default(Direction.OUT)
            )
        if any(device and device.address == chosen.address for device in room):
            return (
                f'The earpiece and the loudspeaker are both "{chosen.name}": '
                "choose another device with --earpiece or with --loudspeaker."
            )
        # Pulling headphones out of a laptop's jack switches the same device to its speakers.
        if any(
            each.address == chosen.address and each.port != self._port for each in survey.outputs
        ):
            return EARPIECE_UNPLUGGED
        return None


def _private_mac_output(device: Device) -> coreaudio.Output:
    """Raises Unavailable, or UserError where the room would hear it."""
    output = coreaudio.find_output(device.address)
    if output is None:
        raise Unavailable("it is not plugged in")
    if output.reaches_the_room:
        raise UserError(
            f'"{device.name}" plays to the room, so it cannot be the earpiece: '
            "plug headphones in, and name them as voicehost doctor --list shows them."
        )
    return output


def _end_of_route(route: Device) -> Device:
    """The sound server's device behind an ALSA name, found by playing silence through it.

    The server could move a stream that goes by the route, but not one pinned to where it ends.
    """
    before = pulse.survey()
    if not before.outputs:
        return route
    with closing(portaudio.PortAudioStream(route, lambda count: np.zeros(count, np.float32))):
        for _ in range(10):
            for number, device in pulse.survey().playing.items():
                if number not in before.playing:
                    return device
            time.sleep(0.05)
    return route
