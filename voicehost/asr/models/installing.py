"""Installs and removes Vosk models. Only those in the home are ever changed."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from voicehost.asr.models import downloading
from voicehost.asr.models.checking import Unusable, check, model_cache
from voicehost.asr.models.finding import changed_at, find_model, home_shelf, locate
from voicehost.asr.models.unpacking import place, workshop
from voicehost.errors import BadInput, UserError
from voicehost.paths import offline

RETRY_SECONDS = 24 * 60 * 60  # after a failed download, so that a start with no network is quick
FALLBACK = "There is no Vosk model, so I am listening with PocketSphinx, which mishears more."


def ensure_model(tell: Callable[[str], None]) -> Path | None:
    found = find_model(tell)
    failed = model_cache() / "download-failed"
    if found or offline() or 0 <= time.time() - changed_at(failed) < RETRY_SECONDS:
        return found
    megabytes = round(downloading.RELEASE.size / 1e6)
    tell(f"Downloading the speech model, {megabytes} megabytes. This happens only once.")
    try:
        return install()
    except UserError as error:
        tell(str(error))
        with suppress(OSError):
            failed.parent.mkdir(parents=True, exist_ok=True)
            failed.touch()
        return None


def install(source: Path | None = None) -> Path:
    """Copies a zip or a folder into the home; with neither, downloads the standard model."""
    if source is None:
        return _install_download()
    try:
        found = locate(source).resolve()
        name = (found.name if found.is_dir() else found.stem).lstrip(".") or "model"
        with workshop(home_shelf()) as work:
            place(found, home_shelf() / name, work)
        return check(home_shelf() / name)
    except Unusable as fault:
        standard = downloading.RELEASE.name
        raise BadInput(f"{source} {fault}. Give a zip or a folder of {standard}.") from fault


def _install_download() -> Path:
    if offline():
        raise UserError(
            "VOICEHOST_OFFLINE forbids downloads: unset it, or give the model's zip or folder."
        )
    release = downloading.RELEASE
    target = home_shelf() / release.name
    try:
        with workshop(home_shelf()) as work:
            place(downloading.download(release, work), target, work)
        return check(target)
    except Unusable as fault:
        raise UserError(f"The speech model for {home_shelf()} {fault}.") from fault


def installed() -> list[str]:
    """The names of the home's models, sound or not."""
    with suppress(OSError):
        return sorted(p.name for p in home_shelf().iterdir() if not p.name.startswith("."))
    return []


def remove(name: str | None = None) -> str:
    """Gives the name of what was removed. None stands for the only one."""
    names = installed()
    if not names:
        raise UserError(f"No model is installed in {home_shelf()}, so there is none to remove.")
    if name is None and len(names) == 1:
        name = names[0]
    if name is None or name not in names:
        raise BadInput(f"Name the model to remove, one of: {', '.join(names)}.")
    with workshop(home_shelf()) as work:
        (home_shelf() / name).rename(work / "old")
    return name
