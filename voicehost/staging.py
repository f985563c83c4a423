"""A folder for unfinished downloads, which one process has at a time."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock


@contextmanager
def staging_lock(folder: Path, wait_seconds: float = -1) -> Iterator[None]:
    """Locks the parent of `folder`, and removes `folder` afterwards. The caller creates it.

    What a killed process left there is still there. By default it waits without limit.
    Raises OSError, or filelock.Timeout.
    """
    parent = folder.parent
    parent.mkdir(parents=True, exist_ok=True)
    with FileLock(parent.with_name(f".{parent.name}.lock"), timeout=wait_seconds):
        try:
            yield
        finally:
            shutil.rmtree(folder, ignore_errors=True)
