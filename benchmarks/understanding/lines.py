"""The lines that are spoken, and by whom. No voice serves both for fitting and for the report."""

from dataclasses import dataclass
from pathlib import Path

from audio_fixtures.synthesis import synthesise, synthesise_short
from voicehost.audio.samples import Samples

IDLE, RECORDED = "-", "(recorded)"
CARDS = {"won": "Titanic", "card": "Toy Story"}
PIPER_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")
REPORT_VOICES = (
    *("af_bella", "am_adam", "bf_emma", "bm_lewis"),
    *("af_sarah", "am_puck", "bf_lily", "bm_fable"),
)


@dataclass(frozen=True)
class Line:
    situation: str
    said: str
    means: str  # a phrase from the manual, IDLE or RECORDED


def read_lines() -> list[Line]:
    lines, situation = [], ""
    for row in Path(__file__).with_name("lines.txt").read_text("utf-8").splitlines():
        if row.startswith("["):
            situation = row.strip("[]")
        elif row and not row.startswith("#"):
            means, ways = row.format(**CARDS).split(": ", 1)
            lines += [Line(situation, said, means) for said in ways.split(" | ")]
    return lines


def for_fitting() -> list[tuple[Line, str]]:
    """Every line, in one of Piper's voices."""
    return _dealt(read_lines(), PIPER_VOICES)


def for_report() -> list[tuple[Line, str]]:
    """Every other line, in one of Kokoro's voices, which are slow to make."""
    return _dealt(read_lines()[::2], REPORT_VOICES)


def spoken(line: Line, voice: str) -> Samples:
    text = line.said[0].upper() + line.said[1:] + ("" if line.said.endswith("?") else ".")
    is_short = len(text.split()) <= 2 and voice not in PIPER_VOICES
    return (synthesise_short if is_short else synthesise)(text, voice)


def _dealt(lines: list[Line], voices: tuple[str, ...]) -> list[tuple[Line, str]]:
    return [(line, voices[number % len(voices)]) for number, line in enumerate(lines)]
