"""The whole product on the virtual sound card, on Vosk: `python -m benchmarks.live`.

The players are the synthetic clips of audio_fixtures/. Times are read from recordings of the
microphone and the loudspeaker, so they include the card's own latency in both directions.
"""

import argparse
import os
import shlex
from pathlib import Path
from statistics import median

from benchmarks import live_game
from benchmarks.live_timing import Figures, measure, time_starts
from voicehost.asr.models import find_model
from voicehost.tts import piper_voices

PIPER_FOLDER = Path(__file__).resolve().parent.parent / ".cache" / "piper" / "voices"
STARTS = 5
PARTS = ("start", "turn", "piper")


def _row(what: str, measured: str, aim: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else "yes" if met else "no"
    print(f"| {what} | {measured} | {aim} | {verdict} |", flush=True)


def spread(seconds: list[float]) -> str:
    low, middle, high = (1000 * pick(seconds) for pick in (min, median, max))
    return f"{middle:.0f} ms (median of {len(seconds)}, {low:.0f} to {high:.0f})"


def _start(model: Path) -> None:
    bare, hosted = time_starts(model, STARTS)
    aim = 1.5 * median(bare) + 0.5
    _row("A bare Python loads the model", spread(bare))
    _row("Start to first word", spread(hosted), f"{1000 * aim:.0f} ms", median(hosted) <= aim)


def _turn(figures: Figures) -> None:
    _row(
        "A turn, tone to tone",
        f"{figures.turn:.3f} s",
        "30 s ± 50 ms",
        abs(figures.turn - 30) <= 0.05,
    )
    missed = f"; {figures.missed} not heard" if figures.missed else ""
    chimes = spread(figures.chimes) + missed
    _row("End of a guess to the chime", chimes, "300 ms", median(figures.chimes) <= 0.3)


def _answers(voice: str, figures: Figures) -> None:
    met = median(figures.answers) <= 0.3
    _row(f"Ruling to the host's answer, {voice}", spread(figures.answers), "300 ms", met)


def _memory(setting: str, figures: Figures) -> None:
    measured = f"{figures.megabytes:.0f} MB"
    _row(f"Peak resident memory, {setting}", measured, "400 MB", figures.megabytes <= 400)


def _piper_voice() -> Path:
    if not (PIPER_FOLDER / piper_voices.NAME).exists():
        piper_voices.download(str(PIPER_FOLDER))
    return PIPER_FOLDER / piper_voices.NAME


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument(
        "--game",
        metavar="COMMAND",
        help="in place of measuring, play a whole game through this command, such as scripts/run",
    )
    options = parser.parse_args()
    if options.game:
        live_game.play(shlex.split(options.game))
        return
    model = find_model()
    if model is None:
        parser.error("set VOICEHOST_MODEL to the Vosk model")
    os.environ["VOICEHOST_MODEL"] = str(model)  # the host gets a new home, with no model in it
    print("| Figure | Measured | Aim | Met |\n|---|---|---|---|")
    if "start" in options.only:
        _start(model)
    if "turn" in options.only:
        figures = measure()
        _turn(figures)
        _answers("pyttsx3", figures)
        _memory("pyttsx3", figures)
    if "piper" in options.only:
        figures = measure(piper_voice=_piper_voice(), turn=False)
        _answers("Piper", figures)
        _memory("Piper", figures)


if __name__ == "__main__":
    main()
