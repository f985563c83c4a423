"""The players' recordings: synthetic speech from Kokoro-82M, in files named for their words."""

import re
from pathlib import Path

from voicehost.audio.files import read_sound
from voicehost.audio.samples import Sound

FOLDER = Path(__file__).parent / "clips"


def path_of(player: str, text: str) -> Path:
    words = re.findall(r"\w+", text.lower().replace("'", ""))
    return FOLDER / f"{'-'.join(words)}.{player.lower()}.ogg"


def recording(player: str, text: str) -> Sound:
    return read_sound(path_of(player, text))
