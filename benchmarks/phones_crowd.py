"""A crowd of phones on a running host, over the loopback address only.

It runs in a process of its own, as real phones share no interpreter with the host or with whatever
is timing it.
"""

import json
import multiprocessing
import socket
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

PATIENCE_SECONDS = 60
_STALLED_FOR = 10  # seconds: the host drops it after 12, and by then another has taken its place


@dataclass
class Tally:
    """Filled in when the crowd leaves."""

    frames: int = 0  # received by the phones that read
    lost: int = 0  # of those phones, how many were cut off while the host was running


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


def _seat(url: str, player: str, links: ExitStack) -> tuple[ClientConnection, str]:
    """The player's phone, and its token."""
    phone = links.enter_context(_dial(url))
    _send(phone, "hello")
    while player not in _next(phone, "choosing")["players"]:
        pass
    _send(phone, "claim", player=player)
    token = _next(phone, "token")["token"]
    _next(phone, "playing")
    return phone, token


def _read(phone: ClientConnection, frames: list[str], lost: list[float]) -> None:
    with suppress(ConnectionClosed):
        for frame in phone:
            frames.append(frame)
        return  # a clean close: the host or the crowd has finished
    lost.append(time.monotonic())


def _mill_about(url: str, players: Sequence[str], pipe: Connection) -> None:
    frames: list[str] = []
    lost: list[float] = []

    def stall() -> None:
        _send(links.enter_context(_dial(url, stalled=True)), "hello", token=tokens[0])

    with ExitStack() as links:
        phones, tokens = zip(*(_seat(url, player, links) for player in players), strict=True)
        for phone in phones:
            threading.Thread(target=_read, args=(phone, frames, lost), daemon=True).start()
        _send(phones[0], "hush")  # or the host would greet them all, one by one
        stall()
        pipe.send("seated")
        while not pipe.poll(_STALLED_FOR):
            stall()
        pipe.send((len(frames), len(lost)))


@contextmanager
def crowd(url: str, players: Sequence[str]) -> Iterator[Tally]:
    """A phone for each player, and always one more in the first seat that has stopped reading."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_mill_about, args=(url, players, theirs), daemon=True)
    process.start()
    theirs.close()
    tally = Tally()
    try:
        ours.recv()
        yield tally
        ours.send("leave")
        tally.frames, tally.lost = ours.recv()
    finally:
        process.kill()
        process.join()
