"""Doubles of PortAudio on Windows and macOS, and of CoreAudio. The systems themselves are untried.

They follow PortAudio's source: pa_win_wmme.c for the names, and for the buffers pa_mac_core.c
(CalculateOptimalBufferSize) and pa_mac_core_utilities.c (computeRingBufferSize).
"""

import ctypes
import math
import time
from ctypes import CFUNCTYPE, POINTER, c_int, c_long, c_uint32, c_void_p
from dataclasses import dataclass, field
from types import SimpleNamespace

import numpy as np


class PortAudioError(Exception):
    pass


@dataclass
class Hardware:
    name: str
    is_input: bool = False
    data_source: str | None = None
    transport: str = "usb "
    plugged_in: bool = True
    sounded: list = field(default_factory=list)  # what came out of it, with the data source then

    def seconds_sounded(self, data_source=None):
        return sum(seconds for seconds, source in self.sounded if data_source in (None, source))


class Stream:
    """A blocking stream, which moves sound at the pace of the clock."""

    def __init__(self, system, device, samplerate, channels, dtype, blocksize, latency):
        self._system = system
        entry = system.entries[device]
        if system.apis[entry["hostapi"]] == "Windows WASAPI" and samplerate != 48_000:
            raise PortAudioError("Error opening stream: Invalid sample rate")
        self.hardware, self.samplerate, self.channels = entry["hardware"], samplerate, channels
        piece = math.ceil(int(latency * samplerate) / blocksize) * blocksize
        ring = 2 ** math.ceil(math.log2(max(2 * latency * samplerate, 3 * piece)))
        self.core_audio_piece, self.core_audio_ring = piece / samplerate, ring / samplerate
        self._began, self._moved = time.monotonic(), 0
        system.streams.append(self)

    def start(self):
        pass

    def close(self, ignore_errors):
        pass

    @property
    def read_available(self):
        return int((time.monotonic() - self._began) * self.samplerate) - self._moved

    write_available = read_available

    def read(self, count):
        self._moved += count
        return np.full((count, self.channels), 0.01, np.float32), False

    def write(self, frames):
        self._moved += len(frames)
        # CoreAudio moves the stream of a device that has gone to the default output.
        out = self.hardware if self.hardware.plugged_in else self._system.default_of(False)
        if loud := np.count_nonzero(abs(frames[:, 0]) > 0.1):
            out.sounded.append((loud / self.samplerate, out.data_source))


class SoundDevice:
    """Stands for the module. The first device of each direction is the system's default."""

    PortAudioError = PortAudioError
    default = SimpleNamespace(hostapi=0)

    def __init__(self, apis, hardware):
        self.apis, self.hardware, self.streams = apis, hardware, []
        self.InputStream = self.OutputStream = lambda **options: Stream(self, **options)
        self._initialize()

    def _initialize(self):
        self.entries = []
        for api_number, api in enumerate(self.apis):
            present = [each for each in self.hardware if each.plugged_in]
            for each in present if api_number == 0 else reversed(present):  # no common order
                self.entries.append(
                    {
                        "index": len(self.entries),
                        "name": each.name[:31] if api == "MME" else each.name,
                        "hostapi": api_number,
                        "max_input_channels": 2 * each.is_input,
                        "max_output_channels": 2 * (not each.is_input),
                        "default_samplerate": 48_000.0,
                        "hardware": each,
                    }
                )

    def _terminate(self):
        pass

    def default_of(self, is_input):
        return next((h for h in self.hardware if h.plugged_in and h.is_input == is_input), None)

    def _default_number(self, api_number, is_input):
        own = (entry for entry in self.entries if entry["hostapi"] == api_number)
        return next((e["index"] for e in own if e["hardware"] is self.default_of(is_input)), -1)

    def query_devices(self, kind=None):
        return self.entries[self._default_number(0, kind == "input")] if kind else self.entries

    def query_hostapis(self, number=None):
        apis = [
            {
                "name": name,
                "default_input_device": self._default_number(place, True),
                "default_output_device": self._default_number(place, False),
            }
            for place, name in enumerate(self.apis)
        ]
        return apis if number is None else apis[number]


def mac_frameworks(hardware):
    """CoreAudio and CoreFoundation as C functions, so that the pointers are real ones."""

    def code(letters):
        return int.from_bytes(letters.encode())

    def values(number, selector, scope):
        if number == 1:
            return [place + 100 for place, each in enumerate(hardware) if each.plugged_in]
        device = hardware[number - 100]
        outwards = scope == code("outp") and not device.is_input
        known = {
            "livn": [1],
            "tran": [code(device.transport)],
            "lnam": [number, 0],  # as the address of a string
            "stm#": [7] if outwards else [],
            "ssrc": [code(device.data_source)] if outwards and device.data_source else None,
        }
        return known[selector.to_bytes(4).decode()] if device.plugged_in else None

    @CFUNCTYPE(c_int, c_uint32, POINTER(c_uint32), c_uint32, c_void_p, POINTER(c_uint32), c_void_p)
    def get_property(number, address, _qualifier_size, _qualifier, size, into):
        found = values(number, address[0], address[1])
        if found is None:
            return code("who?")
        size[0] = min(size[0], 4 * len(found))
        ctypes.memmove(into, (c_uint32 * len(found))(*found), size[0])
        return 0

    @CFUNCTYPE(c_int, c_void_p, c_void_p, c_long, c_uint32)
    def get_string(string, into, room, _encoding):
        name = hardware[string - 100].name.encode()[: room - 1] + b"\0"
        ctypes.memmove(into, name, len(name))
        return 1

    release = CFUNCTYPE(None, c_void_p)(lambda string: None)
    return (
        SimpleNamespace(AudioObjectGetPropertyData=get_property),
        SimpleNamespace(CFStringGetCString=get_string, CFRelease=release),
    )
