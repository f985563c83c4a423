"""What can be measured of a sentence that the search has found."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from voicehost.asr.kaldi.grammars import FREE_PHONE_COST
from voicehost.asr.kaldi.sentences.room import Room, Surroundings
from voicehost.asr.kaldi.sentences.search import Ending
from voicehost.dialogue.grammar import MatchMode


@dataclass(frozen=True)
class Evidence:
    """Scores are in nats and lengths in frames of 30 ms."""

    mode: MatchMode
    lead: float  # over the best reading as ordinary talk
    setback: float  # the most ground that it lost to talk, from one word's end to a later one's
    opening: float  # what its first two words gained on talk: in a command, the wake word
    rest: float  # and what the others did
    misfit: float  # for each phone, how far it trails the best string of any phones
    strangeness: float  # for each frame, how far that string leads talk: high in noise and music
    length: int  # without its pauses
    phones: int
    paid: float  # what its words cost, for being few among many
    surroundings: Surroundings


def evidence(ending: Ending, room: Room) -> Evidence:
    links = ending.link.chain()
    began, ended = ending.link.began, ending.link.ended
    words = [link for link in links if link.word]
    scores = np.array([links[0].score, *(link.score for link in words)])
    length = sum(link.ended - last.ended for last, link in pairwise(links) if link.word)
    phones = sum(link.phones for link in words)
    free = room.free_gain(began, ended)
    acoustic = scores[-1] - scores[0] + ending.link.paid
    return Evidence(
        mode=ending.mode,
        lead=ending.score,
        setback=float((np.maximum.accumulate(scores) - scores).max()),
        opening=float(scores[:3][-1] - scores[0]),
        rest=float(ending.score - scores[:3][-1]),
        misfit=float(free + FREE_PHONE_COST * phones - acoustic) / phones,
        strangeness=free / length,
        length=length,
        phones=phones,
        paid=ending.link.paid,
        surroundings=room.around(began, ended),
    )
