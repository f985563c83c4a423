"""The last seconds of the room, to tell a reply from a stretch of television or conversation.

A reply begins and ends in a pause, or is louder than the talk around it. Frames are numbered as
the search numbers them. Those from before a gap in the sound are kept, under negative numbers,
since a television that was on before the host spoke is still on afterwards.
"""

from collections import deque
from dataclasses import dataclass
from itertools import islice
from math import inf, log10

from voicehost.asr.kaldi.evidence import Loudness
from voicehost.asr.kaldi.search import Frame

# In frames of 30 ms.
MEMORY = 600
BACKGROUND = 200  # before an utterance, in which other talk is looked for
LULL = 50  # of quiet, which shows that the talk before it was no television
LEAST_BACKGROUND = 20  # frames of talk, for its loudness to mean anything
CLICK = 2  # so little speech is none
LOOK_AHEAD = 4  # by which the loudness is known before the scores

ONSET_RISE = 4.0  # decibels
ONSET_SILENCE = -3.0  # nats by which silence may trail talk
SAME_VOICE = 8.0  # decibels by which a speaker's later words may be softer
FAR_ABOVE = 20.0  # decibels

UTTERANCE = 30  # frames, in which a loud one belongs to the same utterance
FLOOR_FRAMES = 5  # the quietest run of so many is the room's own noise
FLOOR_RISE = 1.004  # in power, for each frame
ABOVE_FLOOR = 8.0  # decibels by which a loud frame stands above that noise
BELOW_PEAK = 8.0  # and by which it may fall short of its utterance


@dataclass(slots=True)
class _Moment:
    power: float
    speech: float  # from 0 to 1
    free: float
    is_addressed: bool = False  # it was understood, and so is no background
    is_over: bool = False  # nor is talk that has since stopped


@dataclass(frozen=True)
class Surroundings:
    """How an utterance stands among other sound. Each `over` is how much louder it is, in dB."""

    level: float
    over_before: float  # than the half second before it
    over_after: float
    over_talk: float  # than other talk in the six seconds before it
    speech_before: float  # the share of the third of a second before it that is speech
    speech_after: float
    loud_before: int  # frames beside it that are as loud as it is, and so belong with it
    loud_after: int
    talk: float  # the share of those six seconds that is other talk


class Room:
    def __init__(self, loudness: Loudness) -> None:
        self._moments: deque[_Moment] = deque(maxlen=MEMORY)
        self._floor = inf
        self._quiet = 0  # frames in a row
        self.restart(loudness)

    def restart(self, loudness: Loudness) -> None:
        self._loudness = loudness
        self.now = 0

    def feed(self, frame: Frame) -> None:
        power = sum(self._loudness.over(self.now, self.now + 1))
        self._moments.append(_Moment(power, 1 - frame.quiet, frame.free))
        self.now += 1
        lately = self._stretch(self.now - FLOOR_FRAMES, self.now)
        self._floor = min(self._floor * FLOOR_RISE, sum(m.power for m in lately) / len(lately))
        is_quiet = frame.quiet > 0.5 and power < self._floor * 10 ** (ABOVE_FLOOR / 10)
        self._quiet = self._quiet + 1 if is_quiet else 0
        if self._quiet == LULL:
            self.forget_talk()

    def forget_talk(self) -> None:
        """What has been said so far was the players' own talk, and will not go on."""
        for moment in self._moments:
            moment.is_over = True

    def loud(self, first: int, last: int) -> list[bool]:
        """Which of these frames are as loud as the utterance that is under way, or just over.

        In an echoing room the network takes much speech for silence. Loudness does not.
        """
        level = self._loudness.over(min(first, self.now - UTTERANCE), self.now + LOOK_AHEAD)
        peak = sorted(level)[-LOOK_AHEAD:][0]
        least = max(self._floor * 10 ** (ABOVE_FLOOR / 10), peak * 10 ** (-BELOW_PEAK / 10))
        return [m.power > least and not m.is_addressed for m in self._stretch(max(0, first), last)]

    def is_onset(self, frame: Frame) -> bool:
        """Whether an utterance may begin with the frame that was fed last."""
        if frame.boundaries[0] > ONSET_SILENCE:
            return True
        peak, at = self._loudness.peak, self.now - 1
        return peak(at, at + LOOK_AHEAD) > peak(at - 9, at - 1) + ONSET_RISE

    def mark_addressed(self, began: int, ended: int) -> None:
        for moment in self._stretch(began - 2, ended + 4):
            moment.is_addressed = True

    def speech(self, first: int, last: int) -> float:
        """The share of these frames that is speech, other than what was understood."""
        moments = self._stretch(max(0, first), last)
        return sum(m.speech for m in moments if not m.is_addressed) / max(1, len(moments))

    def talk_before(self, frame: int) -> float:
        """How many of the remembered frames were speech that was not understood."""
        return sum(m.speech for m in self._stretch(frame - MEMORY, frame) if not m.is_addressed)

    def free_gain(self, first: int, last: int) -> float:
        """How far the best string of any phones led talk, in nats."""
        return sum(moment.free for moment in self._stretch(first, last))

    def speech_since(self, first: int, level: float) -> float:
        """How many frames of speech there have been that were nearly as loud as `level` dB."""
        least = 10 ** ((level - SAME_VOICE) / 10)
        return sum(m.speech for m in self._stretch(first, self.now) if m.power > least)

    def is_hushed_since(self, first: int, level: float) -> bool:
        return self.speech_since(first, level) < CLICK

    def level(self, began: int, ended: int) -> float:
        return self._loudness.peak(began, ended)

    def around(self, began: int, ended: int) -> Surroundings:
        peak = self._loudness.peak
        level = peak(began, ended)
        after = level - max(peak(ended + 2, ended + 8), peak(ended + 7, ended + 13))
        before = level - max(peak(began - 8, began - 1), peak(began - 18, began - 6))
        earlier = self._stretch(began - BACKGROUND, began - 2)
        others = (m for m in earlier if not (m.is_addressed or m.is_over))
        talk = sorted(m.power for m in others if m.speech > 0.5)
        louder = talk[len(talk) * 2 // 3 :]
        is_heard = len(talk) >= LEAST_BACKGROUND
        follows_reply = any(moment.is_addressed for moment in earlier[-12:])
        return Surroundings(
            level=level,
            over_before=after if began < LOOK_AHEAD or follows_reply else before,
            over_after=after,
            over_talk=level - 10 * log10(sum(louder) / len(louder)) if is_heard else FAR_ABOVE,
            speech_before=self.speech(began - 11, began),
            speech_after=self.speech(ended, ended + 9),
            loud_before=sum(self.loud(began - UTTERANCE, ended)[: min(began, UTTERANCE)]),
            loud_after=sum(self.loud(began, self.now)[ended - began :]),
            talk=len(talk) / max(len(earlier), BACKGROUND // 2),
        )

    def _stretch(self, first: int, last: int) -> list[_Moment]:
        skipped, taken = max(0, self.now - last), max(0, self.now - first)
        return list(islice(reversed(self._moments), skipped, max(skipped, taken)))[::-1]
