"""Devices and streams through PortAudio.

PortAudio is not safe for threads, so every call holds one lock, and any call may hang with the
sound system. Its list of devices is fixed until it is restarted, which closes every stream: so a
stream is known by its device's name, never by its number, and is opened again after a restart.

Streams are pumped by a thread of ours and have no callback. PortAudio 19.6's own thread deadlocks,
or crashes the process, when an ALSA device vanishes while a stream starts or stops.
"""

import atexit
import ctypes
import json
import re
import subprocess
import sys
import threading
import time
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any

import numpy as np

from voicehost.audio.devices import host_apis
from voicehost.audio.devices.host_apis import Entry
from voicehost.audio.devices.install_hints import PORTAUDIO, install_command
from voicehost.audio.devices.streams import Deliver, Device, Direction, Pull, Unavailable
from voicehost.audio.resample import BlockSplitter, Floats, Resampler
from voicehost.audio.samples import HEARING_RATE, PLAYING_RATE
from voicehost.errors import UserError

PERIOD = 0.01  # seconds of sound that the device moves at a time
POLL = 0.007  # seconds: shorter, so that no period has to wait
_NUMBERING = re.compile(r" \(hw:\d+,\d+\)$|(?<=\()\d+- ")  # ALSA's and Windows's
_CHANNELS = {Direction.IN: "max_input_channels", Direction.OUT: "max_output_channels"}
_LIST = "import json, sounddevice as s; print(json.dumps([d['name'] for d in s.query_devices()]))"

_lock = threading.RLock()
_streams: set["PortAudioStream"] = set()


def _silence_c_library() -> None:
    """ALSA and PortAudio print pages about each failed attempt. Python's stderr is untouched."""
    with suppress(OSError, ValueError, AttributeError):
        libc = ctypes.CDLL("libc.so.6")
        libc.fopen.restype = ctypes.c_void_p
        if nowhere := libc.fopen(b"/dev/null", b"we"):
            ctypes.c_void_p.in_dll(libc, "stderr").value = nowhere


@cache
def _library() -> Any:
    try:
        import sounddevice
    except OSError as error:
        command = install_command(PORTAUDIO)
        raise UserError(f"PortAudio is missing, so there is no sound: run {command}.") from error
    except Exception as error:  # its own error class cannot be named before it is imported
        raise UserError(
            f"PortAudio would not start ({error}): restart the sound system."
        ) from error
    atexit.unregister(sounddevice._exit_handler)  # it hangs on a frozen sound server
    if sys.platform == "linux":
        # So it is never stopped, and must not be unloaded at exit: its JACK thread would crash.
        ctypes.CDLL(sounddevice._libname)
        _silence_c_library()
    return sounddevice


def _device(name: str) -> Device:
    return Device(_NUMBERING.sub("", name).strip(), name)


def _host_api(number: int) -> str:
    return str(_library().query_hostapis(number)["name"])


def _entries(direction: Direction) -> list[Entry]:
    """Each device once, though Windows lists it for each of four host APIs."""
    library = _library()
    with suppress(library.PortAudioError):
        listed = [each for each in library.query_devices() if each[_CHANNELS[direction]]]
        usual = [each for each in listed if each["hostapi"] == library.default.hostapi]
        if _host_api(library.default.hostapi) != host_apis.MME:
            return usual
        wasapi = [each for each in listed if _host_api(each["hostapi"]) == host_apis.WASAPI]
        return host_apis.with_whole_names(usual, wasapi)
    return []


def _formats(entry: Entry, direction: Direction) -> list[tuple[int, int]]:
    """The rates and numbers of channels to try, beginning with what needs no conversion."""
    own = HEARING_RATE if direction is Direction.IN else PLAYING_RATE
    rates = (own, round(entry["default_samplerate"]), 48_000, 44_100)
    return list(dict.fromkeys(product(rates, (1, 2, entry[_CHANNELS[direction]]))))


def devices(direction: Direction) -> list[Device]:
    with _lock:
        return [_device(entry["name"]) for entry in _entries(direction)]


def default(direction: Direction) -> Device | None:
    """The system's choice, as `devices` lists it. None where there is no device."""
    with _lock:
        library = _library()
        with suppress(library.PortAudioError):
            kind = "input" if direction is Direction.IN else "output"
            numbers = [library.query_devices(kind=kind)["index"]]
            numbers += [api[f"default_{kind}_device"] for api in library.query_hostapis()]
            names = {entry["index"]: entry["name"] for entry in _entries(direction)}
            return next((_device(names[number]) for number in numbers if number in names), None)
        return None


def is_route(device: Device) -> bool:
    """An ALSA name for a way to some device. It is looked up anew each time that it is opened."""
    return sys.platform == "linux" and not device.served and device.name == device.address


def restart() -> None:
    """Read the list of devices again. Open streams miss a moment."""
    with _lock:
        library = _library()
        for stream in _streams:
            stream.stop()
        with suppress(library.PortAudioError):
            library._terminate()
        with suppress(library.PortAudioError):
            library._initialize()
        for stream in _streams:
            with suppress(Unavailable):
                stream.start()


class Search:
    """One wait for a missing device. It disturbs open streams only once the device is back."""

    def __init__(self, name: str | None) -> None:
        self._name = name
        self._seen: list[str] | None = None

    def refresh(self) -> bool:
        """Whether PortAudio's list can now be trusted for this device."""
        with _lock:
            if not _streams:
                restart()
                return True
        names = self._peek()
        if not names or (self._name is not None and self._name not in names):
            self._seen = None
            return False
        if names != self._seen:
            self._seen = names
            restart()
        return True

    @staticmethod
    def _peek() -> list[str]:
        try:
            listed = subprocess.run(
                [sys.executable, "-P", "-c", _LIST],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=10,
            )
            return [_device(name).name for name in json.loads(listed.stdout)]
        except (OSError, subprocess.TimeoutExpired, ValueError):
            return []


class PortAudioStream:
    """Plays what `pull` gives, or else records for `deliver`, in a format that the device takes."""

    def __init__(
        self, device: Device, pull: Pull | None = None, deliver: Deliver | None = None
    ) -> None:
        self.ended = False
        self._device = device
        self._pull, self._deliver = pull, deliver
        self._stream: Any = None
        self._pump: threading.Thread | None = None
        with _lock:
            self.start()
            _streams.add(self)

    def close(self) -> None:
        with _lock:
            _streams.discard(self)
            self.stop()

    def stop(self) -> None:
        stream, self._stream = self._stream, None
        if self._pump is not None:
            self._pump.join()
            self._pump = None
        if stream is not None:
            stream.close(ignore_errors=True)

    def start(self) -> None:
        direction = Direction.OUT if self._pull else Direction.IN
        entries = _entries(direction)
        found = [each for each in entries if each["name"] == self._device.address] or [
            each for each in entries if _device(each["name"]).name == self._device.name
        ]
        reason = "it is not plugged in"
        for rate, channels in _formats(found[0], direction) if found else ():
            try:
                return self._open(found[0], direction, rate, channels)
            except _library().PortAudioError as error:
                self.stop()
                reason = str(error.args[0]).rpartition(": ")[2].lower()
        self.ended = True
        raise Unavailable(reason)

    def _open(self, entry: Entry, direction: Direction, rate: int, channels: int) -> None:
        if sys.platform == "win32":  # WASAPI needs COM on the thread that opens a stream
            ctypes.windll.ole32.CoInitializeEx(None, 0)
        kind = _library().OutputStream if self._pull else _library().InputStream
        self._stream = stream = kind(
            device=entry["index"],
            samplerate=rate,
            channels=channels,
            dtype="float32",
            blocksize=round(rate * PERIOD),
            latency=host_apis.suggested_latency(_host_api(entry["hostapi"]), direction),
        )
        stream.start()
        self._pump = threading.Thread(target=self._run, args=(stream,), name="pump", daemon=True)
        self._pump.start()

    def _run(self, stream: Any) -> None:
        """Only ever moves what fits at once, since a blocked read can outlast its device."""
        rate = round(stream.samplerate)
        splitter, filler = BlockSplitter(rate), _Filler(rate)
        try:
            while self._stream is stream:
                if self._pull and (count := stream.write_available):
                    sound = filler.take(count, self._pull)
                    stream.write(np.repeat(sound[:, None], stream.channels, axis=1))
                elif self._deliver and (count := stream.read_available):
                    self._deliver(splitter.feed(stream.read(count)[0]))
                time.sleep(POLL)
        except _library().PortAudioError:
            self.ended = True


class _Filler:
    """Gives exactly as many samples as an output has room for, at its own rate."""

    def __init__(self, rate: int) -> None:
        self._ratio = PLAYING_RATE / rate
        self._resampler = Resampler(PLAYING_RATE, rate)
        self._held = np.zeros(0, np.float32)

    def take(self, count: int, pull: Pull) -> Floats:
        while (short := count - len(self._held)) > 0:
            sound = pull(max(64, round(short * self._ratio)) if self._ratio != 1 else short)
            self._held = np.concatenate([self._held, self._resampler.feed(sound)])
        taken, self._held = self._held[:count], self._held[count:]
        return taken
