"""What can be measured of a candidate: how well it fits, and how it stands among other speech."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voicehost.asr.kaldi.acoustic.binary_io import Floats
from voicehost.asr.kaldi.acoustic.units import phone_of
from voicehost.asr.kaldi.grammars import FREE_PHONE_COST
from voicehost.asr.kaldi.search import MEMORY, Candidate, Search
from voicehost.asr.lexicon.cmudict import VOWELS

SMOOTH = VOWELS | {"M", "N", "NG", "L", "R", "W", "Y", "HH"}
AFTER_DETECTION = 20  # frames
AFTERWARDS = 12  # frames after a candidate that bear on it
CLEAN_START = 9.0  # decibels
PAUSE = 10  # frames of quiet that part two utterances
LONGEST_UTTERANCE = 85  # frames, for an answer with its filler


class Loudness:
    """The power of each recent frame. It is known a little ahead of the search."""

    def __init__(self) -> None:
        self._powers: deque[float] = deque(maxlen=2 * MEMORY)
        self.now = 0

    def feed(self, powers: Floats) -> None:
        self._powers.extend(powers.tolist())
        self.now += len(powers)

    def over(self, first: int, last: int) -> list[float]:
        oldest = self.now - len(self._powers)
        return [self._powers[at - oldest] for at in range(max(first, oldest), min(last, self.now))]

    def peak(self, first: int, last: int) -> float:
        """Decibels, of the louder third of a stretch."""
        powers = sorted(self.over(first, last))
        louder = powers[len(powers) * 2 // 3 :]
        return 10 * float(np.log10(sum(louder) / len(louder))) if louder else 0.0


@dataclass(frozen=True)
class Evidence:
    """Scores are in nats, lengths in frames of 30 ms, and loudness in decibels."""

    lead: float  # over the best reading as ordinary talk
    setback: float  # the most ground that it lost to talk on the way
    weakest_word: float  # the least that any one word of several gained on talk
    misfit: float  # for each phone, how far it trails the best string of any phones
    strangeness: float  # for each frame, how far that string leads talk: high in noise and music
    length: int
    phones: int
    is_smooth: bool  # it has no stop and no hiss, like any hum, wail or tune
    hurried: float  # the share of its phones that were squeezed into one frame
    last_phone: int
    follows_detection: bool
    held: int  # since its end
    over_room: float  # how much louder it is than the two seconds before it
    over_before: float  # than the half second before it
    over_after: float  # than what follows it
    quiet_after: float  # from 0 to 1: how sure the network is that no speech follows


def evidence(search: Search, candidate: Candidate, loudness: Loudness, last_end: int) -> Evidence:
    """`last_end` is where the last detection ended: what follows one directly has a clean start."""
    path, ended = search.align(candidate), candidate.ended
    began, nodes = path.began, np.array(path.nodes)
    starts = np.flatnonzero(np.diff(nodes, prepend=-1))
    stops = np.append(starts[1:], len(nodes))
    spoken = search.phrases.spoken[nodes[starts]]
    lengths, units = (stops - starts)[spoken], search.phrases.graph.unit[nodes[starts]][spoken]
    word_gains = np.diff(path.scores[[0, *stops[search.phrases.word_ends[nodes[starts]]]]])
    free = sum(frame.free for frame in search.stretch(began, ended))
    gain = float(path.scores[-1] - path.scores[0])
    after = [frame.quiet for frame in search.stretch(ended, ended + AFTERWARDS)]
    level = loudness.peak(began, ended)

    def over(first: int, last: int) -> float:
        return level - loudness.peak(first, last)

    before = min(over(began - 8, began - 1), over(began - 18, began - 6))
    room = over(
        max(began - 70, last_end + AFTER_DETECTION // 3), began - 6
    )  # a guess is not the room's talk
    later = over(min(ended + 6, search.now), ended + AFTERWARDS + 4)
    afterwards = min(over(ended + 1, ended + 7), later)
    if began < PAUSE:  # nothing is known of what came before, so take it to be like what follows
        before = room = afterwards
    elif began - last_end < AFTER_DETECTION:
        before, room = max(before, CLEAN_START), CLEAN_START
    return Evidence(
        lead=candidate.lead,
        setback=float((np.maximum.accumulate(path.scores) - path.scores).max()),
        weakest_word=float(word_gains.min()) if len(word_gains) > 1 else np.inf,
        misfit=(free + FREE_PHONE_COST * len(starts) - gain) / len(lengths),
        strangeness=free / int(lengths.sum()),
        length=int(lengths.sum()),
        phones=len(lengths),
        is_smooth=SMOOTH.issuperset(map(phone_of, units)),
        hurried=float(np.mean(lengths == 1)),
        last_phone=int(lengths[-1]),
        follows_detection=began - last_end < AFTER_DETECTION,
        held=len(after),
        over_room=room,
        over_before=before,
        over_after=afterwards,
        quiet_after=sum(after) / max(1, len(after)),
    )


def utterance_around(search: Search, candidate: Candidate) -> int | None:
    """Where the speech that holds a candidate began, once it is over, if it was short."""
    frames = search.stretch(search.now - LONGEST_UTTERANCE - 2 * PAUSE, search.now)
    spoken = "".join("." if frame.quiet > 0.5 else "#" for frame in frames)
    pause = "." * PAUSE
    if not spoken.endswith(pause):
        return None
    from_the_start = len(frames) == search.now
    first = (pause * from_the_start + spoken.rstrip(".")).rfind(pause)
    began = search.now - len(frames) + first + PAUSE * (not from_the_start)
    return began if first >= 0 and began < candidate.ended else None
