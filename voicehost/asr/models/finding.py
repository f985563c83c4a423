"""Finds the Vosk models that the user has, and says what is wrong with any.

The model that VOICEHOST_MODEL names is used or explained, never passed over; after it come a
`models` folder, then the home, newest first.
"""

import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from voicehost.asr.models import downloading
from voicehost.asr.models.checking import Unusable, check, model_cache, reading
from voicehost.asr.models.unpacking import place, workshop
from voicehost.errors import UserError
from voicehost.paths import data_folder

CHECKOUT = Path(__file__).resolve().parents[3]
DEPTH = 2  # Windows unzips NAME.zip to NAME/NAME, and users name the folder above that
MOST_FOLDERS = 2000  # looked into, so that naming a whole disk is refused quickly


@dataclass(frozen=True)
class Model:
    source: Path  # the folder or zip, where the user has it
    folder: Path | None = None  # what Vosk is to open; None where it is unusable
    fault: str = ""  # follows the model's name: "is cut short"


def home_shelf() -> Path:
    return data_folder() / "models"


def find_model(tell: Callable[[str], None] = lambda _: None) -> Path | None:
    if named := named_model():
        if not named.folder:
            raise UserError(
                f"VOICEHOST_MODEL names {named.source}, which {named.fault}. Point it at a copy "
                f"of {downloading.RELEASE.name}, or unset it."
            )
        return named.folder
    for model in shelved_models():
        if model.folder:
            return model.folder
        tell(f"The speech model {model.source} {model.fault}. Delete it, or install it again.")
    return None


def named_model() -> Model | None:
    named = os.environ.get("VOICEHOST_MODEL")
    return _examine(Path(os.path.expanduser(named))) if named else None  # noqa: PTH111 (never raises)


def shelved_models() -> Iterator[Model]:
    """Checked one by one, so that those after the first good one cost nothing."""
    pools = [Path("models"), home_shelf()]
    if (CHECKOUT / "pyproject.toml").is_file():
        pools.insert(0, CHECKOUT / "models")
    for pool in dict.fromkeys(pool.resolve() for pool in pools if changed_at(pool)):
        folders = sorted(_models_under(pool), key=changed_at, reverse=True)
        yield from map(_examine, [*folders, *_zips_in(pool)])


def _examine(source: Path) -> Model:
    try:
        found = locate(source)
        return Model(source, check(found if found.is_dir() else _unpacked(found)))
    except Unusable as fault:
        return Model(source, fault=str(fault))


def locate(source: Path) -> Path:
    """The model's own folder, or its zip."""
    with reading():
        if source.is_file():
            return source
        if not source.is_dir():
            raise Unusable("does not exist")
        if not any(source.iterdir()):
            raise Unusable("is an empty folder")
        found = [*_models_under(source), *_zips_in(source)]
    if not found:
        raise Unusable("holds no Vosk model")
    return found[0]


def _zips_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("vosk*.zip"))


def _is_model(folder: Path) -> bool:
    """It is meant as one, whatever state it is in."""
    marks = ("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst")
    return any(os.path.isfile(folder / mark) for mark in marks)  # noqa: PTH113 (never raises)


def _models_under(folder: Path) -> Iterator[Path]:
    """The folder itself if it is a model, else those a little way below it."""
    level = [folder]
    for _ in range(DEPTH + 1):
        yield from filter(_is_model, level)
        level = [each for above in level if not _is_model(above) for each in _folders(above)]
        del level[MOST_FOLDERS:]


def _folders(folder: Path) -> list[Path]:
    try:
        return sorted(p for p in folder.iterdir() if not p.name.startswith(".") and p.is_dir())
    except OSError:
        return []


def _unpacked(archive: Path) -> Path:
    """Unpacked into the cache, once for each state of the zip."""
    stat = archive.stat()
    target = model_cache() / "unpacked" / _digest(archive.resolve())
    stamp = target / _digest((stat.st_size, stat.st_mtime_ns))
    with suppress(Unusable):
        if _is_model(target) and stamp.exists() and check(target):
            return target
    with workshop(target.parent) as work:
        place(archive, target, work)
        stamp.touch()
    return target


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]


def changed_at(path: Path) -> float:
    """0 for what is not there."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
