"""The whole product as a process on the virtual sound card, played by speaking into its microphone.

    with SoundCard() as card, LiveHost(card, folder, *SHORT_GAME) as host:
        host.begin_turn()
        host.guess()

Events are read in order: `expect` gives the next one that fits, and passes over the rest.
"""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil

from tests.support import speech
from tests.support.soundcard import RATE, wait_until

VOICEHOST = (sys.executable, "-m", "voicehost")
TABLE = (
    *("play", "say-my-name", "--players", "Ana,Ben,Cy,Di", "--teams", "pairs", "--first", "Ana"),
    *("--deck", str(speech.DECK), "--category", "titles", "--no-rules", "--seed", "1"),
)
READERS = (*TABLE, "--listeners", "nobody")
SHORT_GAME = (*READERS, "--cards", "1")
PATIENCE = 60  # seconds: generous, for a loaded machine
HISS_VOLUME = 5600  # of PulseAudio's cubic 65,536: about speech.NOISE_FLOOR


def hiss(card):
    """Gives the microphone a noise floor, until the process that is returned is killed."""
    form = ["--raw", "--format=s16le", "--channels=1", f"--rate={RATE}"]
    where = ["--device=mic", "--latency-msec=300"]
    command = ["paplay", *where, *form, f"--volume={HISS_VOLUME}", "/dev/urandom"]
    return card.spawn(command, stderr=subprocess.DEVNULL)


class LiveHost:
    """`options` go to Popen. Unless they say otherwise, what it prints is kept in `printed`."""

    def __init__(self, card, folder, *args, command=VOICEHOST, env=None, **options):
        self.card = card
        folder.mkdir(parents=True, exist_ok=True)
        self._log, self._printed = folder / "events.jsonl", folder / "printed.txt"
        self._log.write_text("")
        self._events, self._read, self._next = [], 0, 0
        self._family = set()
        with self._printed.open("w") as printed:
            streams = {"stdin": subprocess.DEVNULL, "stdout": printed, "stderr": printed}
            self.began = time.monotonic()
            self.process = card.spawn(
                [*command, *args, "--events", str(self._log)],
                **{"env": card.env | (env or {}), "start_new_session": True} | streams | options,
            )
        self._family.add(psutil.Process(self.process.pid))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in self.processes():
            with suppress(psutil.Error):
                process.kill()
        self.process.wait()

    @property
    def printed(self):
        return self._printed.read_text()

    @property
    def events(self):
        with self._log.open("rb") as log:
            log.seek(self._read)
            whole, ending, _ = log.read().rpartition(b"\n")
        self._read += len(whole + ending)
        seen = {"seen": time.monotonic()}
        self._events += (json.loads(line) | seen for line in whole.splitlines())
        return self._events

    def of(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def catch_up(self):
        """`expect` will look only at what happens from now on."""
        self._next = len(self.events)

    def next(self, kind, seconds=PATIENCE, containing="", **fields):
        """The next event of this kind, or of one of these kinds; None if none comes in time."""
        kinds, deadline = (kind,) if isinstance(kind, str) else kind, time.monotonic() + seconds
        while True:
            running = self.process.poll() is None
            for place, event in enumerate(self.events[self._next :], self._next + 1):
                fits = event["type"] in kinds and fields.items() <= event.items()
                if fits and containing in event.get("text", ""):
                    self._next = place
                    return event
            if not running or time.monotonic() > deadline:
                return None
            time.sleep(0.01)

    def expect(self, kind, seconds=PATIENCE, **fields):
        event = self.next(kind, seconds, **fields)
        assert event, f"no {kind} {fields} came after event {self._next}:\n{self.story()}"
        return event

    def story(self):
        shown = ("text", "tone", "phase", "seconds_left", "scores")
        lines = (
            f"{place} {event['at']} {event['type']} {[event[k] for k in shown if k in event]}"
            for place, event in enumerate(self.events, 1)
        )
        return "\n".join([*lines, self.printed])

    def listening(self, phase):
        return self.expect("listening", phase=phase)

    def say(self, words, voice=None, tries=3):
        """Speaks a clip until the host acts on it, as a player would. Gives the `heard` event."""
        voices = (voice,) if voice else speech.voices(words)
        self.catch_up()
        for attempt in range(tries):
            self.card.say(speech.scene(0.3, speech.clip(words, voices[attempt % len(voices)]), 0.1))
            if heard := self.next("heard", 4):
                return heard
        raise AssertionError(f"{words!r} was not heard:\n{self.story()}")

    @property
    def card_in_play(self):
        return self.of("secret")[-1]["card"]

    def begin_turn(self):
        """From the next prompt, through whatever phones add, until the clock is running."""
        while (asked := self.expect("listening"))["phase"] != "turn":
            self.say("hey host skip them" if asked["phase"] == "draft" else "ready")
        return asked

    def guess(self):
        """Names the card in play, and gives the scores that follow."""
        before = len(self.of("scores"))
        self.say(self.card_in_play)
        scored = wait_until(lambda: self.of("scores")[before:])[0]
        wait_until(lambda: self.events[-1] is not scored)  # the next card
        return scored["scores"]

    def processes(self):
        """The host, then all that it has ever been seen to start, where they are still running."""
        for process in list(self._family):
            with suppress(psutil.Error):
                self._family.update(process.children(recursive=True))
        return sorted(filter(_alive, self._family), key=lambda each: each.pid != self.process.pid)

    def resident_megabytes(self):
        total = 0
        for process in self.processes():
            with suppress(psutil.Error):
                total += process.memory_info().rss
        return total / 1e6

    def interrupt(self):
        """Ctrl-C, which a terminal sends to the whole foreground group. Gives the exit status."""
        self.processes()
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.wait(PATIENCE)


def _alive(process):
    with suppress(psutil.Error):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
