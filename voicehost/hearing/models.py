"""Finds, installs and removes Vosk models.

A path that leaves this module has passed the check. The model that VOICEHOST_MODEL names is used
or explained, never passed over; after it come a `models` folder, then the home, newest first.
Only the home's models are ever changed.
"""

import hashlib
import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from voicehost.errors import BadInput, Trouble
from voicehost.hearing import models_download
from voicehost.hearing.models_check import Unusable, check, is_model, models_under
from voicehost.hearing.models_unpack import place, workshop
from voicehost.home import cache_folder, data_folder

CHECKOUT = Path(__file__).resolve().parents[2]
RETRY_SECONDS = 24 * 60 * 60  # after a failed download, so that a start with no network is quick
FALLBACK = "There is no Vosk model, so I am listening with PocketSphinx, which mishears more."


@dataclass(frozen=True)
class Model:
    source: Path  # the folder or zip, where the user has it
    folder: Path | None = None  # what Vosk is to open; None where it is unusable
    fault: str = ""  # follows the model's name: "is cut short"


def home_shelf() -> Path:
    return data_folder() / "models"


def offline() -> bool:
    return os.environ.get("VOICEHOST_OFFLINE", "").lower() not in ("", "0", "false", "no")


def find_model(tell: Callable[[str], None] = lambda _: None) -> Path | None:
    if named := named_model():
        if not named.folder:
            raise Trouble(
                f"VOICEHOST_MODEL names {named.source}, which {named.fault}. Point it at a copy "
                f"of {models_download.RELEASE.name}, or unset it."
            )
        return named.folder
    for model in shelved_models():
        if model.folder:
            return model.folder
        tell(f"The speech model {model.source} {model.fault}. Delete it, or install it again.")
    return None


def ensure_model(tell: Callable[[str], None]) -> Path | None:
    found = find_model(tell)
    failed = cache_folder() / "models" / "download-failed"
    if found or offline() or 0 <= time.time() - _changed(failed) < RETRY_SECONDS:
        return found
    megabytes = round(models_download.RELEASE.size / 1e6)
    tell(f"Downloading the speech model, {megabytes} megabytes. This happens only once.")
    try:
        return install()
    except Trouble as trouble:
        tell(str(trouble))
        with suppress(OSError):
            failed.parent.mkdir(parents=True, exist_ok=True)
            failed.touch()
        return None


def named_model() -> Model | None:
    named = os.environ.get("VOICEHOST_MODEL")
    return _examine(Path(os.path.expanduser(named))) if named else None  # noqa: PTH111 (never raises)


def shelved_models() -> Iterator[Model]:
    """Checked one by one, so that those after the first good one cost nothing."""
    shelves = [Path("models"), home_shelf()]
    if (CHECKOUT / "pyproject.toml").is_file():
        shelves.insert(0, CHECKOUT / "models")
    for shelf in dict.fromkeys(shelf.resolve() for shelf in shelves if _changed(shelf)):
        folders = sorted(models_under(shelf), key=_changed, reverse=True)
        yield from map(_examine, [*folders, *sorted(shelf.glob("vosk*.zip"))])


def install(source: Path | None = None) -> Path:
    """Copies a zip or a folder into the home; with neither, downloads the standard model."""
    if source is None:
        return _install_download()
    try:
        found = _locate(source).resolve()
        name = (found.name if found.is_dir() else found.stem).lstrip(".") or "model"
        with workshop(home_shelf()) as work:
            place(found, home_shelf() / name, work)
        return check(home_shelf() / name)
    except Unusable as fault:
        standard = models_download.RELEASE.name
        raise BadInput(f"{source} {fault}. Give a zip or a folder of {standard}.") from fault


def _install_download() -> Path:
    if offline():
        raise Trouble(
            "VOICEHOST_OFFLINE forbids downloads: unset it, or give the model's zip or folder."
        )
    release = models_download.RELEASE
    target = home_shelf() / release.name
    try:
        with workshop(home_shelf()) as work:
            place(models_download.download(release, work), target, work)
        return check(target)
    except Unusable as fault:
        raise Trouble(f"The speech model for {home_shelf()} {fault}.") from fault


def installed() -> list[str]:
    """The names of the home's models, sound or not."""
    with suppress(OSError):
        return sorted(p.name for p in home_shelf().iterdir() if not p.name.startswith("."))
    return []


def remove(name: str | None = None) -> str:
    """Gives the name of what was removed. None stands for the only one."""
    names = installed()
    if not names:
        raise Trouble(f"No model is installed in {home_shelf()}, so there is none to remove.")
    if name is None and len(names) == 1:
        name = names[0]
    if name is None or name not in names:
        raise BadInput(f"Name the model to remove, one of: {', '.join(names)}.")
    with workshop(home_shelf()) as work:
        (home_shelf() / name).rename(work / "old")
    return name


def _examine(source: Path) -> Model:
    try:
        found = _locate(source)
        return Model(source, check(found if found.is_dir() else _unpacked(found)))
    except Unusable as fault:
        return Model(source, fault=str(fault))


def _locate(source: Path) -> Path:
    """The model's own folder, or its zip."""
    try:
        if source.is_file():
            return source
        if not source.is_dir():
            raise Unusable("does not exist")
        if not any(source.iterdir()):
            raise Unusable("is an empty folder")
        for found in [*models_under(source), *sorted(source.glob("vosk*.zip"))]:
            return found
    except OSError as error:
        raise Unusable(f"cannot be read ({error.strerror})") from error
    raise Unusable("holds no Vosk model")


def _unpacked(archive: Path) -> Path:
    """Unpacked into the cache, once for each state of the zip."""
    stat = archive.stat()
    target = cache_folder() / "models" / "unpacked" / _digest(archive.resolve())
    stamp = target / _digest((stat.st_size, stat.st_mtime_ns))
    with suppress(Unusable):
        if is_model(target) and stamp.exists() and check(target):
            return target
    with workshop(target.parent) as work:
        place(archive, target, work)
        stamp.touch()
    return target


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]


def _changed(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
