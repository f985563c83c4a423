"""Whether phones slow the game: `python -m benchmarks.phones`.

It plays the same spoken turn on the virtual sound card, by turns without `--phones` and with a
crowd of them, and times the chimes and the turn as `benchmarks.live` does.

`crowd` is the load. It runs in a process of its own, as real phones share no interpreter with the
host or with whatever is timing it, and it connects to the loopback address only.
"""

import argparse
import itertools
import json
import multiprocessing
import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from statistics import median
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

from benchmarks import live_timing
from benchmarks.live import spread
from benchmarks.live_timing import Figures
from tests.support.live import LiveHost
from tests.support.soundcard import wait_until
from voicehost.hearing.models import find_model

PHONES = 16
BLOCK_SECONDS = 0.02  # the host hears and keeps time in blocks, so less than this is no difference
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


def _with_a_crowd(tallies: list[Tally]) -> Figures:
    @contextmanager
    def load(host: LiveHost) -> Iterator[None]:
        with crowd(host.expect("phones")["url"]) as tally:
            tallies.append(tally)
            # The host greets each phone, and is deaf until it has finished.
            wait_until(lambda: _is_waiting(host), PATIENCE_SECONDS)
            host.say("hey host repeat")
            yield

    return live_timing.measure(*live_timing.PHONES, load=load, answers=False)


def _is_waiting(host: LiveHost) -> bool:
    last = host.events[-1]
    return last["type"] == "listening" and time.monotonic() - last["seen"] > 1


def _row(setting: str, runs: list[Figures]) -> tuple[float, float]:
    """Prints one setting's figures. Gives its median chime, and the error of its worst turn."""
    chimes = [seconds for run in runs for seconds in run.chimes]
    turns = [run.turn for run in runs]
    print(
        f"| {setting} | {spread(chimes)} | {sum(run.missed for run in runs)} "
        f"| {min(turns):.3f} to {max(turns):.3f} s | {max(run.megabytes for run in runs):.0f} MB |"
    )
    return median(chimes), max(abs(turn - 30) for turn in turns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=3, help="in each setting; about a minute each")
    options = parser.parse_args()
    model = find_model()
    if model is None:
        parser.error("set VOICEHOST_MODEL to the Vosk model")
    os.environ["VOICEHOST_MODEL"] = str(model)  # the host gets a new home, with no model in it
    alone, crowded, tallies = [], [], []
    for _ in range(options.turns):
        alone.append(live_timing.measure(answers=False))
        crowded.append(_with_a_crowd(tallies))
    print("| Phones | End of a guess to the chime | Not heard | A 30 s turn | Peak memory |")
    print("|---|---|---|---|---|")
    chime, error = _row("none", alone)
    crowded_chime, crowded_error = _row(f"{PHONES}, and one that has stopped reading", crowded)
    print(
        f"\nThe phones read {sum(t.frames for t in tallies)} messages, and "
        f"{sum(t.lost for t in tallies)} of them lost their connection."
    )
    for what, change in (("chime", crowded_chime - chime), ("timer", crowded_error - error)):
        verdict = "no worse" if change < BLOCK_SECONDS else "worse"
        print(f"The {what} is {verdict} with phones: {1000 * change:+.0f} ms.")


if __name__ == "__main__":
    main()
