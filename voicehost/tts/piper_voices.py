"""Piper's voice files: which to use, and fetching one. A voice is there whole or not at all.

`python -m voicehost.tts.piper_voices`, which scripts/run calls, fetches the standard voice into the
environment, beside Piper itself, where every home finds it.
"""

import hashlib
import sys
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from voicehost.paths import confine_hub_client, data_folder, offline
from voicehost.staging import staging_lock
from voicehost.tts.worker_client import Failed, WorkerClient

SET_UP_SECONDS = 180.0  # after which the host fetches it in the background
REPOSITORY = "rhasspy/piper-voices"
PLACE = "en/en_US/ljspeech/medium"
NAME = "en_US-ljspeech-medium.onnx"
SHA256 = {  # the model last, because its presence says that the voice is there
    f"{NAME}.json": "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    NAME: "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
}


@dataclass(frozen=True)
class Plan:
    """The voice to start with (None for pyttsx3), and whether to fetch one meanwhile."""

    voice: Path | None = None
    download: bool = False
    warning: str | None = None


def folder() -> Path:
    return data_folder() / "voices"


def environment_folder() -> Path:
    return Path(sys.prefix) / "share" / "voicehost" / "voices"


def find() -> Path | None:
    """One that the user has put in the folder comes before the one that was downloaded."""
    models = (*folder().glob("*.onnx"), *environment_folder().glob("*.onnx"))
    voices = [path for path in models if Path(f"{path}.json").is_file()]
    return min(voices, key=lambda path: (path.name == NAME, path.name), default=None)


def plan(kind: str) -> Plan:
    """`kind` is empty for the best that there is. Only someone who asked for Piper misses it."""
    if kind == "pyttsx3":
        return Plan()
    if find_spec("piper") is None:
        missing = "Piper is not installed: add the package piper-tts, with pip or pipx inject."
    elif voice := find():
        return Plan(voice)
    elif offline():
        missing = f"Piper has no voice: unset VOICEHOST_OFFLINE, or put one in {folder()}."
    else:
        return Plan(download=True)
    return Plan(warning=missing if kind else None)


def download(into: str) -> None:
    """Runs in a child process, which can be killed. Waits for another copy that is downloading."""
    confine_hub_client()
    from huggingface_hub import hf_hub_download

    target = Path(into)
    partial = target / "partial"
    with staging_lock(partial):
        if all((target / name).exists() for name in SHA256):
            return
        partial.mkdir(exist_ok=True)
        for name, checksum in SHA256.items():
            try:
                path = hf_hub_download(
                    REPOSITORY, f"{PLACE}/{name}", local_dir=partial, token=False
                )
            except Exception as error:  # each version of the client has errors of its own
                reason = error.strerror if isinstance(error, OSError) else None
                raise OSError(reason or "no answer") from error
            with Path(path).open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() != checksum:
                    raise OSError("it arrived damaged")
        for name in SHA256:
            (partial / PLACE / name).replace(target / name)


def main() -> None:
    """Exits 1, with one sentence, where the voice could not be fetched."""
    if find():
        return
    try:
        downloader = WorkerClient("download", str(environment_folder()))
        downloader.answer(SET_UP_SECONDS)
        downloader.kill()
    except Failed as failure:
        sys.exit(f"The voice could not be downloaded ({failure}).")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
