"""Finding the Vosk model."""

import os
from collections.abc import Callable
from pathlib import Path

from voicehost.errors import Trouble


def find_model() -> Path | None:
    named = os.environ.get("VOICEHOST_MODEL")
    if not named:
        return None
    if not (Path(named) / "am" / "final.mdl").is_file():
        raise Trouble(f"VOICEHOST_MODEL names {named}, which is not a Vosk model folder.")
    return Path(named)


def ensure_model(tell: Callable[[str], None]) -> Path | None:
    return find_model()
