"""Fetches the standard model's zip: from the Hugging Face hub, else from its makers.

Each try is a child process (fetch.py), so that the network's libraries take none of the
evening's memory, and a name server that never answers can be given up on.
"""

import hashlib
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from voicehost.errors import UserError


@dataclass(frozen=True)
class Release:
    name: str
    size: int  # bytes
    sha256: str
    hub: str  # owner/repository/path
    url: str


RELEASE = Release(
    name="vosk-model-small-en-us-0.15",
    size=41_205_931,
    sha256="30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    hub="rhasspy/vosk-models/en/vosk-model-small-en-us-0.15.zip",
    url="https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip",
)


def download(release: Release, work: Path) -> Path:
    """A zip under `work` whose checksum is right."""
    faults = []
    for source, address in (("the hub", release.hub), ("its makers", release.url)):
        path = work / "download.zip"
        fault = fetch(release, address, path)
        if fault is None:
            return path
        faults.append(f"{source}: {fault}")
    raise UserError(
        f"The speech model could not be downloaded ({'; '.join(faults)}). Try `voicehost models "
        "install` when you are online, or give that command the model's zip."
    )


def fetch(release: Release, address: str, path: Path) -> str | None:
    """What went wrong, if anything. The child draws its progress bar on our standard error."""
    command = [sys.executable, "-P", "-m", f"{__package__}.download_worker"]
    child = subprocess.run(
        [*command, address, path, str(release.size)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
    )
    if child.returncode:
        return child.stdout.decode(errors="replace").strip() or "it was interrupted"
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return None if digest == release.sha256 else "the checksum is wrong"
