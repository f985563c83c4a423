"""What a phone may send. Anything else is no message, and never an exception.

No message names its sender: who is speaking follows from the connection's token alone.
"""

import unicodedata
from typing import Annotated

import msgspec

from voicehost.host.events import LONGEST_LINE
from voicehost.host.views import FieldKind

LARGEST_MESSAGE = 8192  # bytes: the longest line, with every character escaped

_Line = Annotated[str, msgspec.Meta(max_length=LONGEST_LINE)]
_PromptId = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
# These reorder the text around them, so they could make one answer read as another.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class _Message(msgspec.Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Message, frozen=True):
    """The first message, and the only one that the table view sends."""

    token: Annotated[str, msgspec.Meta(max_length=64)] = ""
    watching: bool = False  # the table view


class Claim(_Message, frozen=True):
    player: _Line | None  # None is the phone that goes round


class Join(_Message, frozen=True):
    name: _Line


class Leave(_Message, frozen=True):
    """Gives up the seat, or stops waiting for one."""


class Say(_Message, frozen=True):
    """A line from a text field. It is answered with a `Receipt`."""

    text: _Line
    field: FieldKind = FieldKind.COMMAND
    prompt: _PromptId | None = None  # at which it was begun
    confirmed: bool = False  # it is meant as it stands, though it sounds like a command
    holder: _Line | None = None  # whose page was showing; it lapses if the phone has moved on


class Press(_Message, frozen=True):
    option: _Line  # its id
    prompt: _PromptId | None = None
    holder: _Line | None = None


class Typing(_Message, frozen=True):
    """Sent every few seconds while a line is being written. It carries none of the text."""

    holder: _Line | None = None


class Hush(_Message, frozen=True):
    """Cuts the host off."""


Message = Hello | Claim | Join | Leave | Say | Press | Typing | Hush
_decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def parse(data: str | bytes) -> Message | None:
    """None for anything that is too large, malformed or unknown."""
    if len(data) > LARGEST_MESSAGE:
        return None
    try:
        return _decoder.decode(data)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return None


def one_line(text: str) -> str:
    """The text with single spaces, and nothing that would steer a terminal."""
    kept = (
        letter
        for letter in " ".join(text.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _DIRECTION_CONTROLS
    )
    return " ".join("".join(kept).split())
