"""Records one player's free answer, from `start` until they have finished.

It judges all that it has heard since `start` afresh each time, so that an early guess about the
room or the speaker costs nothing. Lengths are in 20 ms blocks.
"""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from voicehost.audio.dsp.endpointing import (
    LAUGH,
    BlockFeatures,
    block_features,
    find_answer,
    is_laughter,
    room_level,
)
from voicehost.audio.dsp.loudness import level
from voicehost.audio.resample import Floats, resample, to_floats
from voicehost.audio.samples import BLOCK, HEARING_RATE, PLAYING_RATE, Samples, Sound

LONGEST = 1000  # 20 s
PAUSE = 85  # this much silence ends an answer
FIRST_PAUSE = 120  # after only a word or an "um", there is more time to think
DRAFT_PAUSE = 20  # after this much, the answer so far is offered as a draft
FEW_WORDS = 30
BEFORE, AFTER = 8, 10  # kept round the speech, for its soft consonants
LONGEST_GAP = 40  # a pause for thought is cut to this in the clip
ROOM_MEMORY = 500
JUDGE_EVERY = 5


class Recorder:
    """For one thread. Answers come back trimmed and levelled, at PLAYING_RATE."""

    def __init__(self) -> None:
        self.begun = False  # the player has started to answer
        self.draft: Sound | None = None  # holds all of the answer that has been heard so far
        self._drafted = (0, 0)  # its first and last block of speech
        self._recording = False
        self._previous: Floats = np.zeros(BLOCK, np.float32)
        self._room: deque[float] = deque(maxlen=ROOM_MEMORY)
        self._blocks: list[Samples] = []
        self._features: list[BlockFeatures] = []
        self._laughing: list[bool] = []

    def start(self) -> None:
        self.stop()
        self._recording, self.draft = True, None

    def stop(self) -> None:
        """Abandon what has been recorded."""
        self._room.extend(each.level for each in self._features)
        self._blocks, self._features, self._laughing = [], [], []
        self._recording = self.begun = False

    def feed(self, block: Samples) -> Sound | None:
        """Every block, so that it knows the room. Returns the answer once, and then stops."""
        floats = to_floats(block)
        now, self._previous = block_features(self._previous, floats), floats
        if not self._recording:
            self._room.append(now.level)
            return None
        self._blocks.append(block)
        self._features.append(now)
        self._laughing.append(False)
        return self._judge(final=False) if len(self._blocks) % JUDGE_EVERY == 0 else None

    def finish(self) -> Sound | None:
        """The sound has ended, or a key has said so: the answer so far, if there is one."""
        answer = self._judge(final=True) if self._blocks else None
        self.stop()
        return answer

    def _judge(self, final: bool) -> Sound | None:
        if self.begun and is_laughter(self._features[-LAUGH:]):
            self._laughing[-LAUGH:] = [True] * LAUGH
        levels = np.array([*self._room, *(each.level for each in self._features)], np.float32)
        voiced = np.array([each.voiced for each in self._features])
        own, room = levels[len(self._room) :], room_level(levels)
        speech = np.flatnonzero(find_answer(own, voiced, np.array(self._laughing), room))
        self.begun = len(speech) > 0
        if not self.begun:
            self._drop_old()
            return None
        pause = FIRST_PAUSE if len(speech) < FEW_WORDS else PAUSE
        count = len(self._blocks)
        self._update_draft(speech, count - speech[-1] >= DRAFT_PAUSE)
        if not final and count - speech[-1] <= pause and count - speech[0] < LONGEST:
            return None
        answer = self._clip([int(place) for place in speech])
        self.stop()
        return answer

    def _update_draft(self, speech: NDArray[np.intp], paused: bool) -> None:
        first, last = int(speech[0]), int(speech[-1])
        if abs(first - self._drafted[0]) > BEFORE or abs(last - self._drafted[1]) > AFTER:
            self.draft = None
        if self.draft is None and paused:
            self.draft, self._drafted = self._clip(speech.tolist()), (first, last)

    def _drop_old(self) -> None:
        if (extra := len(self._blocks) - LONGEST) > JUDGE_EVERY:
            extra -= extra % JUDGE_EVERY
            self._room.extend(each.level for each in self._features[:extra])
            del self._blocks[:extra], self._features[:extra], self._laughing[:extra]

    def _clip(self, speech: list[int]) -> Sound:
        half = LONGEST_GAP // 2
        near = {place + step for place in speech for step in range(-half, half + 1)}
        first, last = max(0, speech[0] - BEFORE), min(len(self._blocks) - 1, speech[-1] + AFTER)
        kept = [self._blocks[place] for place in range(first, last + 1) if place in near]
        floats = to_floats(np.concatenate(kept[:LONGEST]))
        return level(resample(floats - floats.mean(), HEARING_RATE, PLAYING_RATE))
