"""The transcribers' models: where each is kept, and fetching one. It is there whole or not at all.

`python -m voicehost.asr.transcription.releases FAMILY` downloads one. On failure it prints a few
words and exits 1. It gives up when its input ends, so it never outlives the host.
"""

import hashlib
import os
import shutil
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from voicehost.asr.models.download_worker import from_hub, give_up
from voicehost.asr.models.unpacking import workshop
from voicehost.asr.transcription.child import start_child
from voicehost.asr.transcription.transcriber import Family, Model
from voicehost.errors import UserError
from voicehost.paths import data_folder


@dataclass(frozen=True)
class File:
    path: str  # in the repository; the model's folder keeps only its last part
    size: int  # bytes
    sha256: str


@dataclass(frozen=True)
class Release:
    family: Family
    name: str
    licence: str
    repository: str  # on the Hugging Face hub
    files: tuple[File, ...]
    libraries: tuple[str, ...]  # that it runs on

    @property
    def megabytes(self) -> int:
        return round(sum(file.size for file in self.files) / 1e6)

    @property
    def model(self) -> Model:
        return Model(self.family, data_folder() / "captions" / self.name)

    @property
    def missing_libraries(self) -> list[str]:
        return [library for library in self.libraries if find_spec(library) is None]

    @property
    def installed(self) -> bool:
        """A file that was cut short does not count, so that it is fetched again."""
        try:
            return all(
                (self.model.folder / Path(file.path).name).stat().st_size == file.size
                for file in self.files
            )
        except OSError:
            return False


MOONSHINE = Release(
    Family.MOONSHINE,
    "moonshine-base",
    "MIT",
    "onnx-community/moonshine-base-ONNX",
    (
        File(
            "tokenizer.json",
            3_761_754,
            "7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f",
        ),
        File(
            "onnx/encoder_model_quantized.onnx",
            20_513_063,
            "1dd9ab0a7f987113d30affcba5a068d11c8f90fa0223caa3e491ade431ad9751",
        ),
        File(
            "onnx/decoder_model_merged_quantized.onnx",
            42_498_870,
            "cc9f3cd6698a369c6008b41aa60aa3fb3322e7f03c9bdf19d8e6b7200afca4f3",
        ),
    ),
    ("onnxruntime",),
)
WHISPER = Release(
    Family.WHISPER,
    "whisper-small",
    "Apache-2.0",
    "openai/whisper-small",
    (
        File(
            "config.json", 1_967, "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4"
        ),
        File(
            "generation_config.json",
            3_868,
            "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53",
        ),
        File(
            "preprocessor_config.json",
            184_990,
            "9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666",
        ),
        File(
            "tokenizer.json",
            2_480_466,
            "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
        ),
        File(
            "tokenizer_config.json",
            282_683,
            "2a4c4281cf9f51ac6ccc406fdc711a087afe6530f671fa7b80953edc498275ce",
        ),
        File(
            "model.safetensors",
            966_995_080,
            "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
        ),
    ),
    ("torch", "transformers"),
)
RELEASES = {release.family: release for release in (MOONSHINE, WHISPER)}


class Download:
    """Begins at once, in a child process. Unless `quiet` it draws its progress. Raises OSError."""

    def __init__(self, release: Release, quiet: bool = True) -> None:
        self._process = start_child(__name__, release.family, quiet=quiet)

    @property
    def done(self) -> bool:
        return self._process.poll() is not None

    def fault(self) -> str:
        """Waits for its end, and says what went wrong, if anything."""
        assert self._process.stdout is not None
        words = self._process.stdout.read().decode(errors="replace").strip()
        return (words or "it was interrupted") if self._process.wait() else ""

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()


def _fetch(release: Release) -> None:
    target = release.model.folder
    with workshop(target.parent) as work:
        (fresh := work / "new").mkdir()
        for file in release.files:
            path = work / "file"
            from_hub(f"{release.repository}/{file.path}", path, file.size)
            with path.open("rb") as content:
                if hashlib.file_digest(content, "sha256").hexdigest() != file.sha256:
                    raise UserError("the checksum is wrong")
            path.rename(fresh / Path(file.path).name)
        shutil.rmtree(target, ignore_errors=True)
        fresh.rename(target)


def _end_with_parent() -> None:
    os.read(0, 1)
    os._exit(1)


def main(family: str) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        _fetch(RELEASES[Family(family)])
    except UserError as trouble:
        give_up(str(trouble).rstrip("."))
    except Exception:  # each version of the client has errors of its own
        give_up("it was cut off")


if __name__ == "__main__":
    main(*sys.argv[1:])
