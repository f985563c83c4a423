"""Seeded fuzzing of the four parsers. A crash ends it with a traceback, and so does a hang.

python -m benchmarks.fuzz [INPUTS]
"""

import faulthandler
import io
import random
import sys
import time
from contextlib import redirect_stderr, suppress
from itertools import cycle
from pathlib import Path

from benchmarks.scratch import new_home
from tests.support.commands import run
from tests.support.evenings import Table
from tests.support.speech import DECK
from tests.support.wandering import any_line, deal, odd_line
from voicehost.decks.loading import read_deck
from voicehost.errors import BadInput
from voicehost.games.catalogue import GAMES, SCHEMAS
from voicehost.storage import files, games
from voicehost.web import messages

HANG_SECONDS = 20
SAVES = Path(__file__).parents[1] / "tests" / "storage" / "samples"
MARKS = (
    b'"',
    b",",
    b";",
    b"\t",
    b"\n",
    b"\r",
    b"\0",
    b"(",
    b"[" * 999,
    b"{",
    b"\xff\xfe",
    b"9" * 99,
)
MESSAGES = (
    b'{"type":"hello","token":"abc","watching":false}',
    b'{"type":"say","text":"score it","holder":"Ana"}',
    b'{"type":"press","option":"score|||","prompt":4,"holder":"Ana"}',
    b'{"type":"claim","player":null}',
    b'{"type":"join","name":"Zo\\u00eb"}',
)


def mangled(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice((1, 1, 3, 20))):
        place, other = (chance.randrange(len(data) + 1) for _ in range(2))
        piece = chance.choice((b"", chance.randbytes(2), chance.choice(MARKS), data[other:][:40]))
        data[place : place + chance.choice((0, 1, 1, 30))] = piece
    return bytes(data)


def decks(chance, home):
    run("deck", "template", home / "template.xlsx")
    text = DECK.read_text(encoding="utf-8")
    samples = (
        (".csv", text.encode()),
        (".tsv", text.replace(",", "\t").encode("utf-16")),
        (".txt", "My list\n\n1. Jaws\n2. Amélie (Amelie)\n- 1984\n".encode()),
        (".xlsx", (home / "template.xlsx").read_bytes()),
    )
    for suffix, data in cycle(samples):
        path = home / f"deck{suffix}"
        path.write_bytes(mangled(data, chance))
        with suppress(BadInput):
            read_deck(path, SCHEMAS)
        yield


def saves(chance, home):
    for data in cycle(path.read_bytes() for key in GAMES for path in SAVES.glob(f"*/{key}.json")):
        with suppress(files.Damaged, files.Newer):
            games.decode(mangled(data, chance), GAMES)
        yield


def phrases(chance, home):
    for seed, key in enumerate(cycle(GAMES)):
        table = Table(own_ways=seed % 3 > 0)
        deal(table, key, seed, home)
        for _ in range(200):
            if table.session.over:
                break
            with redirect_stderr(io.StringIO()):
                table.say((odd_line if chance.random() < 0.7 else any_line)(table, chance))
            yield


def phone_messages(chance, home):
    for data in cycle(MESSAGES):
        if isinstance(message := messages.parse(mangled(data, chance)), messages.Say):
            messages.one_line(message.text)
        yield


def main(inputs):
    print("| Parser | Inputs | Slowest, CPU seconds |\n|---|--:|--:|")
    for parser in (decks, saves, phrases, phone_messages):
        with new_home() as home:
            attempts, slowest = parser(random.Random(1), home), 0.0
            for _ in range(inputs):
                faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
                began = time.process_time()
                next(attempts)
                slowest = max(slowest, time.process_time() - began)
            faulthandler.cancel_dump_traceback_later()
        print(f"| {parser.__name__.replace('_', ' ')} | {inputs:,} | {slowest:.2f} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
