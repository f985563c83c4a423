"""One role's hold on one device: found once by what the user typed, and afterwards by its own name.

A part of a name that fitted the headphones at first must not come to fit the loudspeaker later.
"""

import time
from contextlib import suppress

from voicehost.audio.devices import lookup, portaudio, pulse
from voicehost.audio.devices.streams import Deliver, Device, Direction, Pull, Stream, Unavailable

GLANCE = 0.3  # seconds that a running stream's watchdog can spare for the sound server


class DeviceBinding:
    """For the watchdog's thread. With no `name`, it is the system's default device."""

    def __init__(self, role: str, name: str | None, direction: Direction) -> None:
        self.device: Device | None = None
        self._role, self._name, self._direction = role, name, direction
        self._search: portaudio.Search | None = None
        self._server: pulse.Connection | None = None
        self._next_glance = 0.0

    def find(self) -> Device:
        """Raises UserError the first time that it is missing, and Unavailable after that."""
        survey = pulse.survey()  # first, because PortAudio would hang on a frozen server
        if self.device is None:
            self.device = lookup.choose(self._role, self._name, self._direction, survey)
        elif self.device.served:
            self.device = self._among(lookup.served(self._direction, survey), self.device)
        else:
            self.device = self._through_portaudio(self.device)
        return self.device

    def open(self, pull: Pull | None = None, deliver: Deliver | None = None) -> Stream:
        """Open what `find` found. Raises Unavailable."""
        assert self.device is not None
        kind = pulse.PinnedStream if self.device.served else portaudio.PortAudioStream
        stream = kind(self.device, pull, deliver)
        self._search, self._next_glance = None, 0.0
        with suppress(Unavailable):
            self._server = pulse.Connection()
        return stream

    def glance(self, every: float) -> pulse.DeviceList | None:
        """How the sound server stands, where there is one and it is time to look again."""
        if self._server is None or time.monotonic() < self._next_glance:
            return None
        self._next_glance = time.monotonic() + every
        try:
            return self._server.survey(GLANCE)
        except Unavailable:
            self._next_glance = time.monotonic() + 1
            return None

    def release(self) -> None:
        server, self._server = self._server, None
        if server is not None:
            server.close()

    def _through_portaudio(self, known: Device) -> Device:
        if portaudio.is_route(known) and known in portaudio.devices(self._direction):
            return known
        follows_default = self._name is None and not portaudio.is_route(known)
        self._search = self._search or portaudio.Search(None if follows_default else known.name)
        if not self._search.refresh():
            raise Unavailable("it is not plugged in")
        if follows_default and (default := portaudio.default(self._direction)):
            return default
        return self._among(portaudio.devices(self._direction), known)

    def _among(self, devices: list[Device], known: Device) -> Device:
        alike = [device for device in devices if device.name == known.name]
        same = [device for device in devices if device.address == known.address and device in alike]
        if len(found := same or alike) != 1:
            raise Unavailable("it is not plugged in")
        return found[0]
