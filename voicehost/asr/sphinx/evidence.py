"""What can be measured of a proposal: how well it fits, and how it stands among other sound."""

from dataclasses import dataclass

import numpy as np

from voicehost.asr.sphinx.decoders import Aligner, FillerDecoder, Part
from voicehost.asr.sphinx.frontend import Frontend

# All in frames.
MARGIN = 5  # read on either side of a proposal
JUST_BEFORE, BEFORE, AFTERWARDS = 40, 100, 40
HURRIED = 4  # the model allows a phone no fewer than 3

CLEAR = 25.0  # decibels: what is softer by more than this is silence


@dataclass(frozen=True)
class Prominence:
    """Decibels by which it is louder than the sound beside it, from 0 to CLEAR."""

    over_just_before: float
    over_before: float
    over_after: float


@dataclass(frozen=True)
class Evidence:
    """Scores are in nats, and lengths in frames of 10 ms."""

    lead: float  # over the best reading as ordinary talk
    weakest_word: float  # the least lead of any one word
    length: int
    phones: int
    pace: float  # the mean log length of a phone
    hurried: float  # the share of its phones that were squeezed in


def prominence(frontend: Frontend, part: Part, began: int, ended: int, since: int) -> Prominence:
    """Sound from `began` to `ended` belongs with the part, and none before `since` counts."""
    level = frontend.loudness(part.began, part.ended)

    def over(first: int, last: int) -> float:
        return min(max(level - frontend.loudness(max(first, since), last), 0), CLEAR)

    return Prominence(
        over(began - JUST_BEFORE, began - MARGIN),
        over(began - BEFORE, began - MARGIN),
        over(ended + MARGIN, ended + AFTERWARDS),
    )


class Scales:
    """Weighs a phrase against ordinary talk. It keeps nothing from one stretch to the next."""

    def __init__(self) -> None:
        self._talk, self._aligner = FillerDecoder(), Aligner()

    def weigh(self, frontend: Frontend, part: Part) -> Evidence | None:
        """None if the phrase cannot be fitted into the stretch at all."""
        cepstra = frontend.again(part.began - MARGIN, part.ended + MARGIN, part.began, part.ended)
        own, phones = self._aligner.align(part.words, cepstra)
        if not phones:
            return None
        talk = np.zeros(len(cepstra))  # its score in each frame
        for other in self._talk.read(cepstra):
            talk[other.began : other.ended] = other.score / (other.ended - other.began)
        return Evidence(
            lead=sum(one.score for one in own) - talk.sum(),
            weakest_word=min(w.score - talk[w.began : w.ended].sum() for w in own if w.words),
            length=part.ended - part.began,
            phones=len(phones),
            pace=float(np.log(phones).mean()),
            hurried=float(np.mean(np.array(phones) <= HURRIED)),
        )
