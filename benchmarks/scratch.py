"""A home that a benchmark may fill, and that is gone afterwards."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def new_home():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(VOICEHOST_HOME=folder, VOICEHOST_OFFLINE="1")
        os.environ.setdefault("VOICEHOST_VOICE", "pyttsx3")
        yield Path(folder)
