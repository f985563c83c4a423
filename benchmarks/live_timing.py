"""Times the running product from outside, in recordings of its microphone and its loudspeaker."""

import csv
import math
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from tests.support import speech
from tests.support.live import READERS, LiveHost, hiss
from tests.support.soundcard import RATE, Recording, SoundCard, wait_until
from voicehost.core.cards import first_form
from voicehost.host.preferences import Preferences
from voicehost.storage import files

Load = Callable[[LiveHost], AbstractContextManager[object]]

PHONES = ("--phones", "--bind", "127.0.0.1", "--port", "0")
AUDIBLE = 160  # of 32,768: 40 dB below the peak of a clip
MARGIN = 0.1  # seconds of silence that are sure to come before a tone
GUESS_SECONDS = 2.5  # from one guess to the next
FEWEST_CARDS = 12  # which outlast a turn of 30 s
COMMANDS = ("hey host score", "hey host pause", "hey host resume", "hey host skip them")


@dataclass(frozen=True)
class Guess:
    name: str
    chime: float | None  # seconds after its end; None where it was not heard


@dataclass
class Figures:
    """Times are in seconds."""

    turn: float | None = None
    guesses: list[Guess] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)
    megabytes: float = 0.0  # the peak

    @property
    def chimes(self) -> list[float]:
        return [guess.chime for guess in self.guesses if guess.chime is not None]

    @property
    def missed(self) -> int:
        return len(self.guesses) - len(self.chimes)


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


def _home(folder: Path, piper_voice: Path | None = None, speed: float = 1.0) -> dict[str, str]:
    if speed != 1:
        files.write(folder / "home" / "settings.json", {"memory": Preferences(speed=speed)})
    if piper_voice:
        (folder / "home" / "voices").mkdir(parents=True)
        for path in (piper_voice, Path(f"{piper_voice}.json")):
            shutil.copy(path, folder / "home" / "voices")
    return {
        "VOICEHOST_HOME": str(folder / "home"),
        "VOICEHOST_OFFLINE": "1",
        "VOICEHOST_VOICE": "piper" if piper_voice else "pyttsx3",
    }


def _game(folder: Path, players: Sequence[str]) -> tuple[str, ...]:
    """A plain list with no name to spare leaves none for a draft or a lightning round."""
    rows = list(csv.DictReader(speech.DECK.read_text(encoding="utf-8").splitlines()))
    names = [first_form(row[column]) for column in ("title", "character") for row in rows]
    each = math.ceil(FEWEST_CARDS / len(players))
    deck = folder / "titles.txt"
    deck.write_text("\n".join(names[: each * len(players)]), encoding="utf-8")
    return (*READERS, "--players", ",".join(players), "--cards", str(each), "--deck", str(deck))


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
    """The guesses keep to a timetable, so the same cards make the same turn."""
    turn, spoken = host.begin_turn(), []
    for count in range(int((turn["seconds_left"] - 0.5) / GUESS_SECONDS)):
        time.sleep(max(0, turn["seen"] + count * GUESS_SECONDS - time.monotonic()))
        name, start = host.card_in_play, time.monotonic()
        voices, won = speech.voices(name), len(host.of("secret")) - 1
        host.card.say(speech.scene(0.6, speech.clip(name, voices[won % len(voices)]), 0.2))
        end = time.monotonic()
        if chime := host.next("tone", 1, tone="right"):
            host.expect("secret")
        spoken.append((name, start, end, chime))
    wait_until(lambda: any(tone["tone"] == "time" for tone in host.of("tone")))
    speaker.recording.wait(0.5)

    def onset(tone: dict) -> float:
        return speaker.sound_after(_moment(host, tone) - MARGIN)[0]

    tones = {tone["tone"]: tone for tone in host.of("tone")}
    figures.turn = onset(tones["time"]) - onset(tones["go"])
    for name, start, end, chime in spoken:
        voiced = mic.sound_after(start)
        delay = onset(chime) - voiced[voiced < end + MARGIN][-1] if chime else None
        figures.guesses.append(Guess(name, delay))


def _time_answers(host: LiveHost, speaker: Meter, figures: Figures) -> None:
    recognitions = []
    for command in COMMANDS:
        recognitions.append(host.say(command))
        host.expect("listening")
    moments = (_moment(host, recognition) for recognition in recognitions)
    figures.answers = [speaker.sound_after(moment)[0] - moment for moment in moments]


def measure(
    *flags: str,
    load: Load = lambda host: nullcontext(),
    players: Sequence[str] = speech.PLAYERS,
    piper_voice: Path | None = None,
    speed: float = 1.0,
    turn: bool = True,
    answers: bool = True,
) -> Figures:
    """One start of the host. `load` is entered once it has started, and left before it ends."""
    figures = Figures()
    with (
        _room() as (card, folder, mic, speaker),
        LiveHost(
            card, folder, *_game(folder, players), *flags, env=_home(folder, piper_voice, speed)
        ) as host,
        _weighing(host, figures),
        load(host),
    ):
        if turn:
            _time_a_turn(host, mic, speaker, figures)
        if answers:
            host.listening("ready")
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
