"""Times the running product from outside, in recordings of its microphone and its loudspeaker."""

import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from tests.support import speech
from tests.support.live import READERS, LiveHost, hiss
from tests.support.soundcard import RATE, Recording, SoundCard, wait_until

Load = Callable[[LiveHost], AbstractContextManager[object]]

PHONES = ("--phones", "--bind", "127.0.0.1", "--port", "0")
AUDIBLE = 160  # of 32,768: 40 dB below the peak of a clip
MARGIN = 0.1  # seconds of silence that are sure to come before a tone
LAST_GUESS = 26  # seconds into the turn
MOST_GUESSES = 11  # of 12 cards, so that the clock ends the turn
COMMANDS = ("hey host score", "hey host pause", "hey host resume", "hey host skip them")


@dataclass
class Figures:
    """Times are in seconds."""

    turn: float | None = None
    chimes: list[float] = field(default_factory=list)
    missed: int = 0  # guesses that got no chime
    answers: list[float] = field(default_factory=list)
    megabytes: float = 0.0  # the peak


@dataclass
class Meter:
    """A recording that knows when, on the monotonic clock, its first sample sounded."""

    recording: Recording
    began: float

    @classmethod
    def on(cls, recording: Recording) -> "Meter":
        starts = []
        for _ in range(200):  # the samples that arrive soonest were delayed least
            seconds = recording.seconds
            starts.append(time.monotonic() - seconds)
            time.sleep(0.002)
        return cls(recording, min(starts))

    def sound_after(self, moment: float) -> np.ndarray:
        """When each audible sample since then sounded."""
        start = max(0, round((moment - self.began) * RATE))
        loud = np.flatnonzero(np.abs(self.recording.samples[start:].astype(int)) > AUDIBLE)
        return self.began + (start + loud) / RATE


@contextmanager
def _room() -> Iterator[tuple[SoundCard, Path, Meter, Meter]]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        card = stack.enter_context(SoundCard())
        hiss(card)
        meters = [Meter.on(stack.enter_context(card.record(sink))) for sink in ("mic", "speaker")]
        yield card, folder, *meters


def _home(folder: Path, piper_voice: Path | None = None) -> dict[str, str]:
    if piper_voice:
        (folder / "home" / "voices").mkdir(parents=True)
        for path in (piper_voice, Path(f"{piper_voice}.json")):
            shutil.copy(path, folder / "home" / "voices")
    return {
        "VOICEHOST_HOME": str(folder / "home"),
        "VOICEHOST_OFFLINE": "1",
        "VOICEHOST_VOICE": "piper" if piper_voice else "pyttsx3",
    }


def _game(folder: Path) -> tuple[str, ...]:
    """Twelve cards. A plain list keeps none of the fixtures' titles back for a lightning round."""
    rows = speech.DECK.read_text(encoding="utf-8").splitlines()[1:]
    deck = folder / "titles.txt"
    deck.write_text("\n".join(row.partition(",")[0] for row in rows), encoding="utf-8")
    return (*READERS, "--cards", "3", "--deck", str(deck))


@contextmanager
def _weighing(host: LiveHost, figures: Figures) -> Iterator[None]:
    done = threading.Event()

    def weigh() -> None:
        while not done.wait(0.2):
            figures.megabytes = max(figures.megabytes, host.resident_megabytes())

    thread = threading.Thread(target=weigh)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _moment(host: LiveHost, event: dict) -> float:
    """Events are written late, after the save. Those nearby show where the host's clock stood."""
    nearby = (other for other in host.events if abs(other["at"] - event["at"]) < 10)
    return event["at"] + min(other["seen"] - other["at"] for other in nearby)


def _time_a_turn(host: LiveHost, mic: Meter, speaker: Meter, figures: Figures) -> None:
    began, guesses = host.begin_turn()["seen"], []
    while time.monotonic() < began + LAST_GUESS and len(guesses) < MOST_GUESSES:
        name, start = host.card_in_play, time.monotonic()
        voices = speech.voices(name)
        host.card.say(speech.scene(0.6, speech.clip(name, voices[len(guesses) % len(voices)]), 0.2))
        spoken = time.monotonic()
        if chime := host.next("tone", 2, tone="right"):
            host.expect("secret")
        guesses.append((start, spoken, chime))
    host.listening("ready")

    def onset(tone: dict) -> float:
        return speaker.sound_after(_moment(host, tone) - MARGIN)[0]

    tones = {tone["tone"]: tone for tone in host.of("tone")}
    figures.turn = onset(tones["time"]) - onset(tones["go"])
    for start, spoken, chime in guesses:
        voiced = mic.sound_after(start)
        if chime:
            figures.chimes.append(onset(chime) - voiced[voiced < spoken + MARGIN][-1])
        else:
            figures.missed += 1


def _time_answers(host: LiveHost, speaker: Meter, figures: Figures) -> None:
    rulings = []
    for command in COMMANDS:
        rulings.append(host.say(command))
        host.expect("listening")
    moments = (_moment(host, ruling) for ruling in rulings)
    figures.answers = [speaker.sound_after(moment)[0] - moment for moment in moments]


def measure(
    *flags: str,
    load: Load = lambda host: nullcontext(),
    piper_voice: Path | None = None,
    turn: bool = True,
    answers: bool = True,
) -> Figures:
    """One start of the host. `load` is entered once it has started, and left before it ends."""
    figures = Figures()
    with (
        _room() as (card, folder, mic, speaker),
        LiveHost(card, folder, *_game(folder), *flags, env=_home(folder, piper_voice)) as host,
        _weighing(host, figures),
        load(host),
    ):
        if turn:
            _time_a_turn(host, mic, speaker, figures)
        else:
            host.expect("listening")
        if answers:
            _time_answers(host, speaker, figures)
    return figures


def time_starts(model: Path, runs: int) -> tuple[list[float], list[float]]:
    """In turns: a bare Python that loads the model, and the host's first word in a new home."""
    bare, hosted = [], []
    program = "import sys, vosk; vosk.Model(sys.argv[1]); print(flush=True)"
    with _room() as (card, folder, _, speaker):
        for run in range(runs):
            began, command = time.monotonic(), [sys.executable, "-c", program, str(model)]
            with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as it:
                it.stdout.readline()
                bare.append(time.monotonic() - began)
            with LiveHost(card, folder, *READERS, env=_home(folder / str(run))) as host:
                host.expect("said")
                speaker.recording.wait(0.5)
                wait_until(lambda host=host: len(speaker.sound_after(host.began)))
                hosted.append(speaker.sound_after(host.began)[0] - host.began)
    return bare, hosted
