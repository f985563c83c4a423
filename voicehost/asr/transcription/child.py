"""Starts one of this package's modules as a process, which the terminal's Ctrl-C does not reach."""

import os
import subprocess
import sys
from pathlib import Path

import voicehost

if sys.platform == "win32":
    _FLAGS = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
else:
    _FLAGS = 0


def start_child(module: str, *arguments: str, quiet: bool = True) -> subprocess.Popen[bytes]:
    """With pipes for its input and output. Unless `quiet` it shares our standard error."""
    search = (os.environ.get("PYTHONPATH"), str(Path(voicehost.__file__).parents[1]))
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if quiet else None,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, search))},
        start_new_session=True,
        creationflags=_FLAGS,
    )
