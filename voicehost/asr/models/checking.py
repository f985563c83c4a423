"""Whether a folder is a Vosk model that the host can use.

Vosk answers a damaged model with a segmentation fault, so no folder reaches it in this process
unchecked. The standard model is known by its checksums; any other is tried in a child process.
A pass is remembered by the files' sizes and times, so an ordinary start pays for neither.
"""

import ctypes
import hashlib
import os
import subprocess
import sys
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from voicehost.errors import UserError
from voicehost.paths import cache_folder

PROBE_SECONDS = 180  # a large model, on a Raspberry Pi
NOT_ENGLISH = 3  # the probe's exit status

# vosk-model-small-en-us-0.15: each file's size and CRC-32.
STANDARD = {
    "am/final.mdl": (15_962_575, 0xA30BFFEF),
    "conf/mfcc.conf": (131, 0x72413790),
    "conf/model.conf": (290, 0xA2E5D8E5),
    "graph/Gr.fst": (24_013_795, 0x507EFC9F),
    "graph/HCLr.fst": (22_416_994, 0xD63B5CD0),
    "graph/disambig_tid.int": (102, 0xE26C8BA9),
    "graph/phones/word_boundary.int": (1761, 0x36AE3841),
    "ivector/final.dubm": (168_048, 0x3D3F54EB),
    "ivector/final.ie": (8_288_887, 0x49870104),
    "ivector/final.mat": (44_975, 0x7A1A988F),
    "ivector/global_cmvn.stats": (1080, 0x3C6ADF52),
    "ivector/online_cmvn.conf": (95, 0x5D4D6640),
    "ivector/splice.conf": (35, 0xC1955A83),
}
PARTS = ("am", "conf", "graph", "ivector")
NEEDED = tuple(name for name in STANDARD if not name.startswith("ivector/"))


class Unusable(UserError):
    """Says what is wrong with a model, to follow its name: "is cut short"."""


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unusable(f"cannot be read ({error.strerror})") from error


def model_cache() -> Path:
    return cache_folder() / "models"


def files_of(folder: Path) -> dict[str, Path]:
    """What Vosk reads, by its name within the model."""
    paths = sorted(path for part in PARTS for path in (folder / part).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path for path in paths}


def check_names(names: Collection[str]) -> None:
    """What a list of files can tell, before a zip is unpacked."""
    if "graph/HCLG.fst" in names:  # Vosk prefers it even where the other graphs stand beside it
        raise Unusable("has a fixed graph, so it cannot be told which words to listen for")
    missing = [name for name in NEEDED if name not in names]
    if missing:
        raise Unusable(f"is incomplete: it has no {missing[0]}")


def check(folder: Path) -> Path:
    """The folder, spelled so that Vosk can open it."""
    with reading():
        files = files_of(folder)
        check_names(files)
        path = openable(folder.absolute())
        passed = model_cache() / "passed" / _fingerprint(files)
        if not os.path.exists(passed):  # noqa: PTH110 (never raises)
            if not _is_standard(files):
                _probe(path)
            with suppress(OSError):  # with nowhere to remember it, the next start checks again
                passed.parent.mkdir(parents=True, exist_ok=True)
                passed.touch()
    return path


def _fingerprint(files: dict[str, Path]) -> str:
    """Leaves out the folder's own path, so that a pass survives the move into place."""
    facts = [
        (name, (stat := path.stat()).st_size, stat.st_mtime_ns) for name, path in files.items()
    ]
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]


def _is_standard(files: dict[str, Path]) -> bool:
    """Also refuses a part of it: a small file that is cut short loads, and then mishears."""
    same = {
        name
        for name, (size, crc) in STANDARD.items()
        if name in files and files[name].stat().st_size == size and _crc(files[name]) == crc
    }
    if "am/final.mdl" in same:
        for name, (size, _) in STANDARD.items():
            if name not in files:
                raise Unusable(f"is incomplete: it has no {name}")
            # People tune model.conf and rebuild the graphs, so those are left to the probe.
            changeable = name == "conf/model.conf" or name.endswith(".fst")
            if not changeable and files[name].stat().st_size < size:
                raise Unusable(f"is damaged: its {name} is cut short")
    return same == files.keys()


def _crc(path: Path) -> int:
    crc = 0
    with path.open("rb") as file:
        while piece := file.read(1 << 20):
            crc = zlib.crc32(piece, crc)
    return crc


def _probe(folder: Path) -> None:
    command = [sys.executable, "-P", "-m", f"{__package__}.load_worker", str(folder)]
    try:
        status = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=PROBE_SECONDS
        ).returncode
    except subprocess.TimeoutExpired:
        raise Unusable(f"did not load within {PROBE_SECONDS} seconds") from None
    if status == NOT_ENGLISH:
        raise Unusable("is not for English")
    if status:
        raise Unusable("is damaged or cut short: Vosk cannot load it")


def openable(folder: Path, ascii_only: bool = sys.platform == "win32") -> Path:
    """Vosk passes on a path as UTF-8, which Windows reads in another code page."""
    for spelling in _spellings(folder):
        # Kaldi takes a name with a bar in it for a pipeline. Bytes that are not UTF-8 reach Python
        # as surrogates, which Vosk cannot encode.
        barred = any(letter == "|" or "\ud800" <= letter <= "\udfff" for letter in spelling)
        if not barred and (spelling.isascii() or not ascii_only):
            return Path(spelling)
    raise Unusable("has a path that Vosk cannot open: move it to one with only plain letters")


def _spellings(folder: Path) -> Iterator[str]:
    yield str(folder)
    if sys.platform == "win32":
        short = ctypes.create_unicode_buffer(32_768)
        if ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short)):
            yield short.value
    with suppress(ValueError, OSError):  # another drive, or no working folder
        yield os.path.relpath(folder)  # the accent is often in the user's own name
