"""Reads phrases.txt. A clip's file is named for its words and its player, and for nothing else."""

import re
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
VOICES = {"Ana": "af_heart", "Ben": "am_michael", "Cy": "bm_george", "Di": "bf_isabella"}


@dataclass(frozen=True)
class Clip:
    kind: str
    text: str
    player: str

    @property
    def path(self) -> Path:
        return FOLDER / "clips" / f"{slug(self.text)}.{self.player.lower()}.flac"


def slug(text: str) -> str:
    return "-".join(re.findall(r"\w+", text.lower().replace("'", "")))


def listed_clips() -> list[Clip]:
    clips, kind = [], ""
    for line in (FOLDER / "phrases.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            kind = line.strip("[] ")
        elif line.strip() and not line.startswith("#"):
            players, text = line.split(":", 1)
            clips += [Clip(kind, text.strip(), player) for player in players.split()]
    return clips
