"""How soon the host is heard, and how steady its clock is: `python -m benchmarks.voice`.

It runs on the tests' virtual sound card. A delay runs from the call that a ruling would make to the
arrival of the first sound at a recorder on the loudspeaker, so it includes the sound system.
Piper is measured if it is installed; its voice is downloaded into .cache.
"""

import os
import queue
import time
from contextlib import closing
from pathlib import Path

import click
import numpy as np
import psutil

from tests.support.soundcard import RATE, SoundCard, wait_until
from voicehost.audio.devices.roles import Loudspeaker, Microphone
from voicehost.dialogue.speech import Tone
from voicehost.tts.chunking import phrases
from voicehost.tts.synthesizer import KINDS, Synthesizer
from voicehost.tts.tones import tone_sound

LINES = (
    "Time! {name} won {number} cards.",
    "{name} gives the clues. Say ready.",
    "That puts {name} ahead, with {number} points.",
    "{name} bets on number {number}.",
    "{name}, what is the best thing to take to a desert island?",
)
NAMES = {"Ana": "three", "Benjamin": "seven", "Cy": "twelve", "Grandma": "four"}
LATER = [f"Card {number} is the Great Barrier Reef, a place under the sea." for number in range(64)]


def delay(room, loudspeaker, act):
    """Milliseconds from the act to its sound."""
    loudspeaker.hush()
    room.wait(0.45)
    mark, began = room.seconds, time.perf_counter()
    act()
    while not room.since(mark).any():
        time.sleep(0.001)
    return 1000 * (time.perf_counter() - began)


def report(what, values):
    print(f"{what:44}{np.median(values):8.0f}{np.percentile(values, 95):8.0f}{max(values):8.0f}")


def measure_voice(kind, room, loudspeaker):
    with closing(Synthesizer(kind)) as voice:
        wait_until(lambda: not voice.downloading, 900)
    began = time.perf_counter()
    with closing(Synthesizer(kind)) as voice:
        voice.render("Hello.").result()
        first = time.perf_counter() - began
        if voice.kind != kind or voice.warning:
            print(f"{kind} was not measured. {voice.warning}")
            return
        lines = [line.format(name=a, number=b) for a, b in NAMES.items() for line in LINES]

        def answer(line, speed):
            def act():
                first, *rest = voice.render_phrases(line, speed)
                loudspeaker.play(first.result())
                pending.extend(rest)

            pending = []
            taken = delay(room, loudspeaker, act)
            for phrase in pending:
                phrase.result()
            return taken

        report(f"{kind}, new line", [answer(line, 1.0) for line in lines])
        report(f"{kind}, prepared line", [answer(line, 1.0) for line in lines])
        (child,) = (each for each in psutil.Process().children() if kind in each.cmdline())
        work = []  # which, unlike a delay, does not grow with the machine's load
        for line in lines:
            before = sum(child.cpu_times()[:2])
            voice.render(phrases(line)[0], 0.99).result()
            work.append(1000 * (sum(child.cpu_times()[:2]) - before))
        report(f"{kind}, processor time for a first phrase", work)
        megabytes = child.memory_info().rss / 1e6
        busy = []
        for number, line in enumerate(lines):
            voice.prepare(LATER, 1 + number / 100)
            busy.append(answer(line, 1.01))
        report(f"{kind}, new line while preparing others", busy)
        print(f"{kind}: first line {first:.2f} s after the start; child {megabytes:.0f} MB")


def measure_turn(card, loudspeaker):
    """Two tones, 1,500 blocks of the microphone apart, as the loudspeaker's recording has them."""
    blocks = queue.SimpleQueue()
    with closing(Microphone(None, blocks.put, lambda _: None)), card.record() as room:
        for number in range(1600):
            blocks.get(timeout=10)
            if number in (50, 1550):
                loudspeaker.chime(tone_sound(Tone.GO))
    loud = np.flatnonzero(np.abs(room.samples) > 1000)
    return (loud[loud > loud[0] + RATE][0] - loud[0]) / RATE


@click.command()
@click.option("--turns", default=3, help="How many 30-second turns to time.")
def main(turns):
    os.environ["VOICEHOST_HOME"] = str(Path(__file__).parents[1] / ".cache" / "piper")
    with SoundCard() as card:
        os.environ.update(card.variables)
        with closing(Loudspeaker(None, print)) as loudspeaker:
            print(f"{'milliseconds to the first sound':44}  median     p95    most")
            with card.record() as room:
                chime = tone_sound(Tone.RIGHT)
                delays = [
                    delay(room, loudspeaker, lambda: loudspeaker.chime(chime)) for _ in range(20)
                ]
                report("chime", delays)
                for kind in KINDS:
                    measure_voice(kind, room, loudspeaker)
                loudspeaker.hush()
                room.wait(0.5)
            for _ in range(turns):
                print(f"a turn of 30 s lasted {measure_turn(card, loudspeaker):.3f} s")
    print(f"load average {psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores")


if __name__ == "__main__":
    main()
