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
from tests.support.live import READERS, LiveHost, find, hiss
from tests.support.soundcard import RATE, Recording, SoundCard, wait_until
from voicehost.dialogue.speech import Tone
from voicehost.voice.tones import tone_sound

Load = Callable[[LiveHost], AbstractContextManager[object]]

PHONES = ("--phones", "--bind", "127.0.0.1", "--port", "0")
AUDIBLE = 100  # of 32,768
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

    def times_of(self, sound: np.ndarray) -> list[float]:
        return [self.began + at for at in find(self.recording.samples, sound)]

    def first_sound_after(self, moment: float) -> float | None:
        start = max(0, round((moment - self.began) * RATE))
        loud = np.flatnonzero(np.abs(self.recording.samples[start:].astype(int)) > AUDIBLE)
        return self.began + (start + loud[0]) / RATE if len(loud) else None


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


def _time_a_turn(host: LiveHost, mic: Meter, speaker: Meter, figures: Figures) -> None:
    began, spoken = host.begin_turn()["seen"], []
    while time.monotonic() < began + LAST_GUESS and len(spoken) < MOST_GUESSES:
        name = host.card_in_play
        voices = speech.voices(name)
        spoken.append(speech.clip(name, voices[len(spoken) % len(voices)]))
        host.card.say(speech.scene(0.6, spoken[-1], 0.1))
        if not host.next("scores", 2):
            figures.missed += 1
    host.listening("ready")
    (go,), (end,) = (speaker.times_of(tone_sound(tone)) for tone in (Tone.GO, Tone.TIME))
    figures.turn = end - go
    ends = [
        at + np.flatnonzero(np.abs(clip) > np.abs(clip).max() / 100)[-1] / RATE
        for clip in spoken
        for at in mic.times_of(clip)
    ]
    for chime in speaker.times_of(tone_sound(Tone.RIGHT)):
        figures.chimes.append(min((chime - end for end in ends), key=lambda late: abs(late - 0.3)))


def _time_answers(host: LiveHost, speaker: Meter, figures: Figures) -> None:
    rulings = []
    for command in COMMANDS:
        rulings.append(host.say(command))
        host.expect("listening")
    # A ruling is reported only after the save, so its moment is taken from the host's own clock.
    recent = (event for event in host.events if event["at"] >= rulings[0]["at"])
    zero = min(event["seen"] - event["at"] for event in recent)
    moments = (zero + ruling["at"] for ruling in rulings)
    figures.answers = [speaker.first_sound_after(moment) - moment for moment in moments]


def measure(
    *flags: str,
    load: Load = lambda host: nullcontext(),
    piper_voice: Path | None = None,
    turn: bool = True,
    answers: bool = True,
) -> Figures:
    """One start of the host. `load` is entered once it has started, and left before it ends."""
    figures, game = Figures(), (*READERS, "--cards", "3", *flags)
    with (
        _room() as (card, folder, mic, speaker),
        LiveHost(card, folder, *game, env=_home(folder, piper_voice)) as host,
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
                word = wait_until(lambda host=host: speaker.first_sound_after(host.began), 60)
                hosted.append(word - host.began)
    return bare, hosted
