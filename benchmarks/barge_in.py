"""Talks over the real command on the virtual sound card: `python -m benchmarks.barge_in`.

The loudspeaker is looped into the microphone, 10 dB above the players, who are the synthetic clips
of audio_fixtures/ in a made-up room. Each interruption is tried once, while the host is speaking.
"""

import argparse
import csv
import itertools
import tempfile
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from benchmarks.live import spread
from benchmarks.live_timing import Meter
from tests.support import speech
from tests.support.echo import convolve, made_up_room, rms
from tests.support.live import LiveHost, hiss
from tests.support.soundcard import RATE, SoundCard
from voicehost.audio.devices.streams import OUTPUT_BUFFER
from voicehost.audio.dsp.loudness import LOUDNESS
from voicehost.core.cards import first_form

ECHO_DELAY, ECHO_GAIN = 0.1, 0.5
PLAYER_LEVEL = LOUDNESS * ECHO_GAIN / 10 ** (10 / 20)
LONG_LINE = 30  # characters: the host is still speaking when an interruption of it has ended
PARTS = ("clues", "lists")


@dataclass
class Tally:
    tried: dict[str, int] = field(default_factory=dict)
    stops: dict[str, list[float]] = field(default_factory=dict)  # seconds, of those taken
    chatter: int = 0
    cut_by_chatter: int = 0
    self_answers: int = 0
    fallbacks: int = 0
    seconds: float = 0.0


class Players:
    def __init__(self, host: LiveHost, microphone: Meter, tally: Tally) -> None:
        self.host, self._microphone, self._tally = host, microphone, tally
        self._turns = itertools.count()
        self._accounted: list[dict] = []  # the `heard` events that the players caused

    def interrupt(self, kind: str, words: str) -> bool:
        """Says the words now, and says whether the host took them for what they were."""
        tally, began = self._tally, time.monotonic()
        dry = self._speak(words)
        heard = self.host.next("heard", len(dry) / RATE + 2)
        tally.tried[kind] = tally.tried.get(kind, 0) + 1
        if heard is None or heard["text"].casefold() not in words.casefold():
            print(f"missed {words!r} at {self.host.events[-1]['at']:.0f} s", flush=True)
            return False
        self._accounted.append(heard)
        stopped = heard["seen"] + OUTPUT_BUFFER
        tally.stops.setdefault(kind, []).append(stopped - self._end_of(dry, began))
        return True

    def chatter(self) -> None:
        lines = speech.clips("nothing")
        before = len(self.host.of("heard"))
        dry = self._speak(lines[self._tally.chatter % len(lines)].text)
        time.sleep(len(dry) / RATE + 0.8)
        caused = self.host.of("heard")[before:]
        self._accounted += caused
        self._tally.chatter += 1
        self._tally.cut_by_chatter += bool(caused)

    def insist(self, words: str) -> None:
        """To get on with the game. It is not counted."""
        self._accounted.append(self.host.say(words))

    def count_self_answers(self) -> None:
        strays = [event for event in self.host.of("heard") if event not in self._accounted]
        for event in strays:
            print(f"nobody said {event['text']!r} at {event['at']:.0f} s", flush=True)
        self._tally.self_answers += len(strays)
        self._tally.fallbacks += sum(not event["on"] for event in self.host.of("barge_in"))
        self._tally.seconds += self.host.events[-1]["at"]

    def _speak(self, words: str) -> np.ndarray:
        turn, voices = next(self._turns), speech.voices(words)
        dry = speech.clip(words, voices[turn % len(voices)]) / 32768
        room = made_up_room(turn)
        room *= 0.7 / np.linalg.norm(room)
        room[0] += 1
        far = convolve(np.pad(dry, (0, RATE // 5)), room)
        self.host.catch_up()
        self.host.card.say(far * PLAYER_LEVEL / rms(far[: len(dry)]), wait=False)
        return dry

    def _end_of(self, dry: np.ndarray, after: float) -> float:
        """When the clip ended at the microphone, on the monotonic clock."""
        meter = self._microphone
        time.sleep(0.2)
        start = after - meter.began
        heard = np.diff(meter.recording.since(start).astype(float))
        ended = np.abs(convolve(heard, np.diff(dry)[::-1])).argmax()
        return after + ended / RATE


@contextmanager
def _table(tally: Tally, *flags: str):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        card = stack.enter_context(SoundCard())
        hiss(card)
        card.add_echo(ECHO_DELAY, ECHO_GAIN)
        microphone = Meter.on(stack.enter_context(card.record("mic")))
        home = {"VOICEHOST_HOME": str(folder / "home"), "VOICEHOST_OFFLINE": "1"}
        home["VOICEHOST_VOICE"] = "pyttsx3"
        host = stack.enter_context(LiveHost(card, folder, "play", *flags, "--seed", "1", env=home))
        players = Players(host, microphone, tally)
        yield players
        players.count_self_answers()


def _long_line(host: LiveHost) -> str:
    while len(line := host.expect("said")["text"]) < LONG_LINE:
        pass
    return line


def _skip_rules(players: Players) -> None:
    """After some chatter. The rules are being read."""
    _long_line(players.host)
    players.chatter()
    players.host.catch_up()
    _long_line(players.host)
    time.sleep(0.3)
    if not players.interrupt('"skip" during the rules', "skip"):
        players.insist("skip")


def clues(tally: Tally) -> None:
    """A whole game, in which each card is guessed during a clue."""
    with speech.DECK.open(encoding="utf-8") as file:
        cards = list(csv.DictReader(file))
    names = {card[f"clue_{n}"]: first_form(card["character"]) for card in cards for n in (1, 2, 3)}
    flags = ("--players", "Ana", "--deck", str(speech.DECK), "--cards", str(len(cards)))
    with _table(tally, "host-gives-clues", *flags, "--no-rules") as players:
        host = players.host
        host.listening("ready")
        players.insist("ready")
        while (event := host.expect(("said", "game_over")))["type"] == "said":
            if event["text"] in names:
                time.sleep(0.1)
                players.interrupt("a guess during a clue", names[event["text"]])


def lists(tally: Tally, rounds: int) -> None:
    """Picks a question while it is read, takes that back, and talks over the rules."""
    flags = ("--players", "Ana,Ben,Cy", "--first", "Ana", "--listeners", "nobody", "--no-rules")
    with _table(tally, "say-anything", *flags) as players:
        host = players.host
        for _ in range(rounds):
            while host.expect("said")["text"] not in ("One.", "Two."):
                pass
            question = host.expect("said")["text"]
            time.sleep(0.5)
            if not players.interrupt('"that one" in a list', "that one"):
                players.insist("that one")
            elif not host.next("said", 10, containing=question):
                tally.stops['"that one" in a list'].pop()
                print(f"the wrong question was picked, for {question!r}", flush=True)
            time.sleep(0.2)
            if not players.interrupt("a command", "hey host more help"):
                players.insist("hey host more help")
            _skip_rules(players)
            players.insist("hey host undo")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--rounds", type=int, default=10, help="of the part with the lists")
    options, tally = parser.parse_args(), Tally()
    if "clues" in options.only:
        clues(tally)
    if "lists" in options.only:
        lists(tally, options.rounds)
    print("| Interruption | Taken | From its end until the host stops |\n|---|--:|---|")
    for kind, tried in tally.tried.items():
        stops = tally.stops.get(kind)
        print(f"| {kind} | {len(stops or ())} of {tried} | {spread(stops) if stops else ''} |")
    stops = [stop for each in tally.stops.values() for stop in each]
    print(
        f"Taken: {len(stops)} of {sum(tally.tried.values())}, "
        f"{sum(stop <= 0.5 for stop in stops)} within 500 ms. "
        f"Chatter cut in {tally.cut_by_chatter} times of {tally.chatter}. "
        f"In {tally.seconds:.0f} s: {tally.self_answers} self-answers, "
        f"{tally.fallbacks} returns to half duplex."
    )


if __name__ == "__main__":
    main()
