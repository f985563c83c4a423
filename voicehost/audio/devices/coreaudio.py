"""What macOS knows of an output and PortAudio does not tell: where its sound comes out.

When a device is unplugged, CoreAudio moves its streams to the default output, and raises nothing.
On older Macs the headphone jack and the speakers are one device, whose data source changes.
Either would read a secret to the room.
"""

import ctypes
import sys
from ctypes import POINTER, c_char_p, c_long, c_uint32, c_void_p
from dataclasses import dataclass
from functools import cache
from typing import Any


def _code(four_characters: str) -> int:
    return int.from_bytes(four_characters.encode())


_SYSTEM = 1  # kAudioObjectSystemObject
_GLOBAL, _OUTPUT = _code("glob"), _code("outp")  # scopes
_DEVICES, _NAME, _STREAMS = _code("dev#"), _code("lnam"), _code("stm#")  # properties
_IS_ALIVE, _DATA_SOURCE, _TRANSPORT = _code("livn"), _code("ssrc"), _code("tran")
_INTERNAL_SPEAKER, _AGGREGATE = _code("ispk"), _code("grup")
_UTF8 = 0x0800_0100
_MOST_NUMBERS = 256  # in one property
_FRAMEWORK = "/System/Library/Frameworks/{0}.framework/{0}"


@cache
def frameworks() -> tuple[Any, Any] | None:
    """CoreAudio and CoreFoundation; None on any other system."""
    if sys.platform == "darwin":
        audio, foundation = (_FRAMEWORK.format(name) for name in ("CoreAudio", "CoreFoundation"))
        return declared(ctypes.CDLL(audio), ctypes.CDLL(foundation))
    return None


def declared(audio: Any, foundation: Any) -> tuple[Any, Any]:
    """The two libraries, with the types of the functions that are used."""
    address, size = POINTER(c_uint32 * 3), POINTER(c_uint32)
    get = audio.AudioObjectGetPropertyData
    get.argtypes = (c_uint32, address, c_uint32, c_void_p, size, c_void_p)
    foundation.CFStringGetCString.argtypes = (c_void_p, c_char_p, c_long, c_uint32)
    foundation.CFRelease.argtypes = (c_void_p,)
    return audio, foundation


def _read(device: int, selector: int, scope: int, into: Any) -> int:
    """Fills a ctypes object with a property. Returns how many bytes; 0 where there is none."""
    if (libraries := frameworks()) is None:
        return 0
    address, size = (c_uint32 * 3)(selector, scope, 0), c_uint32(ctypes.sizeof(into))
    failed = libraries[0].AudioObjectGetPropertyData(
        device, ctypes.byref(address), 0, None, ctypes.byref(size), ctypes.byref(into)
    )
    return 0 if failed else size.value


def _numbers(device: int, selector: int, scope: int = _GLOBAL, most: int = 1) -> list[int]:
    numbers = (c_uint32 * most)()
    return numbers[: _read(device, selector, scope, numbers) // ctypes.sizeof(c_uint32)]


def _name(device: int) -> str:
    string, text = c_void_p(), ctypes.create_string_buffer(1024)
    if (libraries := frameworks()) and _read(device, _NAME, _GLOBAL, string) and string:
        libraries[1].CFStringGetCString(string, text, len(text), _UTF8)
        libraries[1].CFRelease(string)
    return text.value.decode(errors="replace")


@dataclass(frozen=True)
class Output:
    """A device as it stood when it was found. Any thread may ask."""

    number: int  # its AudioDeviceID, which is not kept across replugging
    data_source: list[int]  # empty where it has only one way out

    @property
    def reaches_the_room(self) -> bool:
        """It is the built-in speakers, or a group of devices that may hold them."""
        transport = _numbers(self.number, _TRANSPORT)
        return self.data_source == [_INTERNAL_SPEAKER] or transport == [_AGGREGATE]

    @property
    def unchanged(self) -> bool:
        """It is still plugged in, and its sound still comes out where it did."""
        alive = any(_numbers(self.number, _IS_ALIVE))
        return alive and _numbers(self.number, _DATA_SOURCE, _OUTPUT) == self.data_source


def find_output(name: str) -> Output | None:
    """The first output of that name, as PortAudio takes it. None if there is none now."""
    for number in _numbers(_SYSTEM, _DEVICES, most=_MOST_NUMBERS):
        if _name(number) == name and _numbers(number, _STREAMS, _OUTPUT, _MOST_NUMBERS):
            return Output(number, _numbers(number, _DATA_SOURCE, _OUTPUT))
    return None
