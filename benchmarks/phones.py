"""Whether phones slow the game: `python -m benchmarks.phones`.

`crowd` is the load. It runs in a process of its own, as real phones share no interpreter with the
host or with whatever is timing it, and it connects to the loopback address only.
"""

import itertools
import json
import multiprocessing
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

PHONES = 16
PATIENCE_SECONDS = 60
_STALLED_FOR = 13  # seconds: by then the host has dropped it, and another takes its place


@dataclass
class Tally:
    """Filled in when the crowd leaves."""

    frames: int = 0  # received by the phones that read
    lost: int = 0  # of those phones, how many were cut off while the host was running
    stalled: int = 0  # phones that stopped reading, one after another


def _dial(url: str, stalled: bool = False) -> ClientConnection:
    parts = urlsplit(url)
    if parts.hostname != "127.0.0.1":
        raise ValueError("The crowd connects to 127.0.0.1 only: start the host with that --bind.")
    raw = socket.socket()
    if stalled:
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    raw.connect((parts.hostname, parts.port))
    return connect(
        f"ws://{parts.netloc}/socket?{parts.query}",
        sock=raw,
        origin=f"http://{parts.netloc}",
        open_timeout=PATIENCE_SECONDS,
        close_timeout=0,
        ping_interval=None,
        max_queue=1 if stalled else None,  # a full queue stops it reading the socket
    )


def _send(link: ClientConnection, kind: str, **fields: object) -> None:
    link.send(json.dumps({"type": kind, **fields}))


def _next(link: ClientConnection, kind: str) -> dict:
    while (message := json.loads(link.recv(PATIENCE_SECONDS)))["type"] != kind:
        pass
    return message


def _seat(url: str, links: ExitStack) -> tuple[list[ClientConnection], str]:
    """A phone for every seat. At a smaller table the rest are second pages on those seats."""
    phones = [links.enter_context(_dial(url)) for _ in range(PHONES)]
    _send(phones[0], "hello")
    while not (players := _next(phones[0], "choosing")["players"]):
        pass
    tokens: dict[str, str] = {}
    for phone, player in zip(phones, itertools.cycle(players)):
        _send(phone, "hello", token=tokens.get(player, ""))
        if player not in tokens:
            _send(phone, "claim", player=player)
            tokens[player] = _next(phone, "token")["token"]
        _next(phone, "playing")
    return phones, tokens[players[0]]


def _read(phone: ClientConnection, frames: list[str], lost: list[float]) -> None:
    with suppress(ConnectionClosed):
        for frame in phone:
            frames.append(frame)
        return  # a clean close: the host or the crowd has finished
    lost.append(time.monotonic())


def _mill_about(url: str, pipe: Connection) -> None:
    frames: list[str] = []
    lost: list[float] = []
    stalled = 0
    with ExitStack() as links:
        phones, token = _seat(url, links)
        for phone in phones:
            threading.Thread(target=_read, args=(phone, frames, lost), daemon=True).start()
        while not pipe.poll(_STALLED_FOR if stalled else 0):
            with suppress(OSError):  # the host has finished
                _send(links.enter_context(_dial(url, stalled=True)), "hello", token=token)
                stalled += 1
                if stalled == 1:
                    pipe.send("seated")
        pipe.send((len(frames), len(lost), stalled))


@contextmanager
def crowd(url: str) -> Iterator[Tally]:
    """Sixteen seated phones, and always one more that has stopped reading."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_mill_about, args=(url, theirs), daemon=True)
    process.start()
    theirs.close()
    tally = Tally()
    try:
        ours.recv()
        yield tally
        ours.send("leave")
        tally.frames, tally.lost, tally.stalled = ours.recv()
    finally:
        process.kill()
        process.join()
