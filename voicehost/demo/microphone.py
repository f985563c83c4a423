"""The demo's microphone: the players' recordings, in a quiet room, as the host's prompts call.

Nothing here makes a move that scores. If the host hears nothing at all, the game is ended from
the keyboard, and the demo says so.
"""

from collections.abc import Callable, Iterator
from itertools import product, takewhile

import numpy as np

from voicehost.audio.mixer import Speaker
from voicehost.audio.resample import resample, to_samples
from voicehost.audio.samples import BLOCK, HEARING_RATE, PLAYING_RATE, Samples
from voicehost.demo.actions import Beats, Cue, Gesture, Line
from voicehost.demo.players import Players
from voicehost.demo.recordings import recording
from voicehost.host.events import Typed
from voicehost.runtime.loop import Session

TICK = BLOCK / HEARING_RATE
NOISE_FLOOR = 12  # of 32,768
BREATH = 0.4  # seconds, before a line
PATIENCE = 3.5  # for a ruling, or for the end of a recorded answer
LONGEST_WAIT = 20.0
LONGEST_GAME = 480.0
PACES = (1.0, 0.93)  # whoever has to repeat themselves speaks more slowly
GIVING_UP = "the host cannot make out the players, so one of them ends the game from the keyboard"


class DemoMicrophone:
    def __init__(self, players: Players, speaker: Speaker, tell: Callable[[str], None]) -> None:
        self._players, self._speaker, self._tell = players, speaker, tell
        self._noise = np.random.default_rng(0)

    def blocks(self, session: Session) -> Iterator[Samples]:
        """Ends once the evening is over."""
        while not session.exit:
            if session.speech_queue.busy:
                yield from self._quiet(TICK)
                continue
            prompt = session.host.active.id
            if session.host.now < LONGEST_GAME:
                yield from self._act(self._players.cue(), session)
            if session.host.active.id == prompt and not session.exit:
                self._tell(f"({GIVING_UP})")
                session.handle(Typed(f"{session.host.config.wake_word} finish the game"))

    def _act(self, cue: Cue, session: Session) -> Iterator[Samples]:
        """Until the host goes on to another prompt, or the players are out of ideas."""
        prompt = session.host.active.id

        def waiting(_: object) -> bool:
            return session.host.active.id == prompt and not session.exit

        yield from self._perform(cue.lead, session)
        yield from takewhile(waiting, self._quiet(0 if cue.tries else LONGEST_WAIT))
        tries = [*product(PACES, cue.tries), *product(PACES[:1], self._players.way_out())]
        for pace, beats in takewhile(waiting, tries):
            yield from self._perform(beats, session, pace)
            yield from takewhile(waiting, self._quiet(PATIENCE))

    def _perform(self, beats: Beats, session: Session, pace: float = 1.0) -> Iterator[Samples]:
        """Whatever is left when the host starts to speak is lost on it, as in a real room."""
        for place, beat in enumerate(beats):
            runs_on = place > 0 and isinstance(beat, Line) and beat.text == f"{beat.player}."
            for block in self._beat(beat, pace, 0 if runs_on else BREATH):
                began = session.host.now
                yield block
                if session.host.now - began > 2 * TICK:  # the sound was kept waiting for the host
                    return

    def _beat(self, beat: Line | Gesture, pace: float, breath: float) -> Iterator[Samples]:
        if isinstance(beat, Gesture):
            self._tell(f"({beat.text})")
            yield from self._quiet(beat.seconds)
            return
        yield from self._quiet(breath)
        sound = resample(recording(beat.player, beat.text), PLAYING_RATE * pace, PLAYING_RATE)
        self._tell(f"{beat.player}: {beat.text[:1].upper()}{beat.text[1:]}")
        self._speaker.chime(sound)
        samples = to_samples(resample(sound, PLAYING_RATE, HEARING_RATE))
        for block in np.pad(samples, (0, -len(samples) % BLOCK)).reshape(-1, BLOCK):
            yield block + self._room()

    def _quiet(self, seconds: float) -> Iterator[Samples]:
        return (self._room() for _ in range(round(seconds / TICK)))

    def _room(self) -> Samples:
        return self._noise.normal(0, NOISE_FLOOR, BLOCK).round().astype(np.int16)
