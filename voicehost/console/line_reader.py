"""Lines of input, from bytes in any state.

Memory is bounded however long a line is, and a line is given as soon as it has arrived. The
descriptor is read and not the buffered object, whose lock would abort Python at exit if a daemon
thread were still waiting in it.
"""

import codecs
import io
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import IO, Any

from voicehost.host.events import LONGEST_LINE

_BLOCK_BYTES = 65536
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)  # Windows PowerShell writes these


def read_lines(stream: IO[Any]) -> Iterator[str]:
    """Each line without its ending. One that is too long is cut to `LONGEST_LINE + 1`."""
    line = ""
    given = False  # this line was too long, and its start has been given already
    for text in _decoded(_blocks(stream)):
        for count, piece in enumerate(text.replace("\0", "").replace("\ufeff", "").split("\n")):
            if count:
                if not given:
                    yield line.removesuffix("\r")
                line, given = "", False
            if not given:
                line += piece
                if len(line.removesuffix("\r")) > LONGEST_LINE:
                    yield line[: LONGEST_LINE + 1]
                    line, given = "", True
    if line:
        yield line.removesuffix("\r")


def _decoded(blocks: Iterator[bytes]) -> Iterator[str]:
    start = next(blocks, b"")
    if start in (b"\xff", b"\xfe"):  # perhaps half of a mark
        start += next(blocks, b"")
    encoding = "utf-16" if start.startswith(_UTF16_MARKS) else "utf-8"
    return codecs.iterdecode(chain([start], blocks), encoding, "replace")


def _blocks(stream: IO[Any]) -> Iterator[bytes]:
    with suppress(OSError, ValueError):  # input that was closed or hung up has ended
        try:
            descriptor = stream.fileno()
        except io.UnsupportedOperation:  # a stream in memory
            source = stream.buffer if isinstance(stream, io.TextIOWrapper) else stream
            while block := source.read(_BLOCK_BYTES):
                yield block.encode(errors="replace") if isinstance(block, str) else block
            return
        with open(descriptor, "rb", buffering=0, closefd=False) as raw:
            while (block := raw.read(_BLOCK_BYTES)) != b"":
                if block:
                    yield block
                else:  # an empty descriptor that another program made non-blocking
                    time.sleep(0.02)
