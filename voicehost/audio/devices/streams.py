"""What a device and an open stream look like, whichever library serves them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from voicehost.audio.samples import Samples, Sound

Deliver = Callable[[list[Samples]], None]  # called for each piece of input, on the stream's thread
Pull = Callable[[int], Sound]  # asked for so many samples of output, on the stream's thread

FROZEN = "The sound system is not answering: restart it, or the computer."
OUTPUT_BUFFER = 0.06  # seconds: a chime is this late, and a busy machine has this long to refill


class Direction(Enum):
    IN = auto()
    OUT = auto()


@dataclass(frozen=True)
class Device:
    name: str  # for people and for settings; it survives replugging
    address: str  # what its library calls it
    served: bool = False  # by the sound server itself, and not through PortAudio
    port: str = ""  # the socket in use, where one device has several
    monitor: bool = False  # an input that only hears what the computer plays


class Stream(Protocol):
    @property
    def ended(self) -> bool:
        """It will carry no more sound. A stream can also stall without ending."""

    def close(self) -> None:
        """May hang for as long as the sound system does."""


class Unavailable(Exception):
    """A device could not be opened. The text is the library's reason."""


class Frozen(Unavailable):
    """The sound server is there but does not answer."""
