"""How long decks take to read, and to refuse: `python -m benchmarks.decks`.

Times are CPU seconds, the best of three, with the libraries already imported.
"""

import csv
import io
import itertools
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from voicehost.decks import limits
from voicehost.decks.formats.workbooks import new_workbook
from voicehost.decks.loading import built_in, read_deck
from voicehost.errors import BadInput
from voicehost.games.catalogue import SCHEMAS

SIZES = (1_000, 10_000)


def seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def rows(count: int) -> list[tuple[str, ...]]:
    """Seven full columns, with names of three words from the built-in questions."""
    text = " ".join(card["question"] for card in built_in(SCHEMAS[1]).cards)
    words = sorted({word.title() for word in text.split() if word.isalpha() and len(word) > 3})
    chance = random.Random(0)
    names = (" ".join(chance.sample(words, 3)) for _ in itertools.count())
    cards = [
        (next(names), "Film", next(names), "Story", next(names), "Place", chance.choice(words))
        for _ in range(count)
    ]
    return [SCHEMAS[0].columns, *cards]


def saved(path: Path, table: list[tuple[str, ...]]) -> Path:
    if path.suffix == ".xlsx":
        path.write_bytes(new_workbook(table))
    elif path.suffix == ".txt":
        path.write_text("".join(f"- {row[0]}\n" for row in table[1:]), encoding="utf-8")
    else:
        with path.open("w", encoding="utf-8", newline="") as stream:
            csv.writer(stream).writerows(table)
    return path


def oversized() -> dict[str, bytes]:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 2 * limits.MAX_UNPACKED_BYTES)
    styled = io.BytesIO()
    with zipfile.ZipFile(styled, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/styles.xml", b"<xf/>" * 5_000_000)
    return {
        "styles": styled.getvalue(),
        "file size": b"a" * 2 * limits.MAX_FILE_BYTES,
        "unpacked size": packed.getvalue(),
        "cards": b"Jaws\n" * 2 * limits.MAX_CARDS,
        "text length": b"a" * limits.MEGABYTE,
    }


def refuse(path: Path) -> None:
    with suppress(BadInput):
        read_deck(path, SCHEMAS)
        raise SystemExit(f"{path} was not refused")


def check_seconds(path: Path) -> float:
    before = psutil.Process().cpu_times().children_user
    command = [sys.executable, "-m", "voicehost", "deck", "check", str(path), "--json"]
    subprocess.run(command, check=True, capture_output=True)
    return psutil.Process().cpu_times().children_user - before


def main() -> None:
    print(f"built-in decks: {1000 * seconds(lambda: list(map(built_in, SCHEMAS))):.1f} ms")
    with tempfile.TemporaryDirectory() as folder:
        for suffix, size in itertools.product(("txt", "csv", "xlsx"), SIZES):
            path = saved(Path(folder, f"{size}.{suffix}"), rows(size))
            took = seconds(partial(read_deck, path, SCHEMAS))
            print(f"{suffix}, {size:,} cards: {took:.2f} s, {1e6 * took / size:.0f} us a card")
        took = check_seconds(Path(folder, "10000.csv"))
        print(f"deck check, csv, 10,000 cards, one whole run: {took:.1f} s")
        path = Path(folder, "oversized")
        for limit, content in oversized().items():
            path.write_bytes(content)
            print(f"refused for its {limit}: {seconds(partial(refuse, path)):.3f} s")


if __name__ == "__main__":
    main()
