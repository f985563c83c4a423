"""The lines that are spoken, and by whom. No line or voice serves both fitting and the report."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from audio_fixtures.synthesis import maker, synthesise, synthesise_short
from voicehost.audio.samples import Samples

IDLE, RECORDED = "-", "(recorded)"
CARDS = {"won": "Titanic", "card": "Toy Story"}
FITTING_VOICES = ("en_US-ljspeech-medium", "slt", "bm_daniel", "en_US-john-medium", "awb", "kal16")
REPORT_VOICES = (
    *("af_bella", "am_adam", "bf_emma", "bm_lewis", "af_sarah", "bm_fable"),
    *("en_GB-cori-high", "rms"),
)


@dataclass(frozen=True)
class Line:
    situation: str
    said: str
    means: str  # a phrase from the manual, IDLE or RECORDED


def read_lines(name: str) -> list[Line]:
    lines, situation = [], ""
    for row in Path(__file__).with_name(name).read_text("utf-8").splitlines():
        if row.startswith("["):
            situation = row.strip("[]")
        elif row and not row.startswith("#"):
            means, ways = row.format(**CARDS).split(": ", 1)
            lines += [Line(situation, said, means) for said in ways.split(" | ")]
    return lines


def for_fitting() -> list[tuple[Line, str]]:
    """With each phrase from the manual as a line too."""
    lines = read_lines("lines.txt")
    manual = (Line(line.situation, line.means, line.means) for line in lines)
    plain = dict.fromkeys(line for line in manual if line.means not in (IDLE, RECORDED))
    return _dealt([*lines, *plain], FITTING_VOICES)


def for_report() -> list[tuple[Line, str]]:
    return _dealt(read_lines("unseen.txt"), REPORT_VOICES)


def spoken(line: Line, voice: str) -> Samples:
    text = line.said[0].upper() + line.said[1:] + ("" if line.said.endswith("?") else ".")
    if len(text.split()) <= 2 and maker(voice) == "Kokoro":
        with suppress(ValueError):  # some voices never pause after the lead-in
            return synthesise_short(text, voice)
    return synthesise(text, voice)


def _dealt(lines: list[Line], voices: tuple[str, ...]) -> list[tuple[Line, str]]:
    return [(line, voices[number % len(voices)]) for number, line in enumerate(lines)]
