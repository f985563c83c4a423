"""The model's units of speech, and which of the network's scores belong to each.

A unit is a phone in one place of a word. The model ships no list of them and no decision tree.
Its phones are silence, noise and the CMU dictionary's in alphabetical order, and a unit's sound
depends only on the unit before it, so the whole table can be read off the arcs of its graph.
"""

from enum import IntEnum
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost.asr.lexicon.cmudict import PHONES, Phones

SILENCE, NOISE, FIRST_PHONE = 1, 6, 11
UNITS = FIRST_PHONE + 4 * len(PHONES)
_COUNTS_AT = 0x81  # of states and arcs in the graph's file, behind its two headers
_FIRST_UNIT = {phone: FIRST_PHONE + 4 * number for number, phone in enumerate(PHONES)}


class Place(IntEnum):
    """Where a phone stands in its word."""

    BEGIN = 0
    END = 1
    INSIDE = 2
    ALONE = 3


def unit(phone: str, place: Place) -> int:
    return _FIRST_UNIT[phone] + place


def phone_of(spoken: int) -> str:
    return PHONES[(spoken - FIRST_PHONE) // 4]


def units(phones: Phones) -> tuple[int, ...]:
    """The units of one word."""
    if len(phones) == 1:
        return (unit(phones[0], Place.ALONE),)
    inside = (_FIRST_UNIT[phone] + 2 for phone in phones[1:-1])
    return (unit(phones[0], Place.BEGIN), *inside, unit(phones[-1], Place.END))


def read_sounds(graph: Path, models: NDArray[np.int32]) -> NDArray[np.int32]:
    """[unit before, unit] gives the score to use in the unit's first frame, and in its later ones.

    `models` has a row for each distinct unit in context: unit, state, first score, later score.
    """
    states, arcs = np.fromfile(graph, "<i8", 2, offset=_COUNTS_AT).tolist()
    table = np.fromfile(graph, "<i4", states * 5 + arcs * 4, offset=_COUNTS_AT + 16)
    source = np.arange(states, dtype=np.int32).repeat(table[2 : states * 5 : 5])
    label, _, _, target = table[states * 5 :].reshape(arcs, 4).T
    mute = label > 2 * len(models)  # these arcs only tell homophones apart
    spoken = ~mute & (label % 2 == 0)  # odd labels stay in a unit
    model = label[spoken] // 2 - 1
    before = np.zeros(states, np.int32)
    before[target[spoken]] = models[model, 0]
    before[target[mute]] = before[source[mute]]
    chosen = np.full((UNITS, UNITS), -1)
    chosen[before[source[spoken]], models[model, 0]] = model
    return models[_completed(chosen, models), 2:]


def _completed(known: NDArray[np.int64], models: NDArray[np.int32]) -> NDArray[np.int64]:
    """A pair of units that no word has borrows from the same phones in other places."""
    every = np.arange(UNITS)
    places = [
        np.where(every < FIRST_PHONE, every, every - (every - FIRST_PHONE) % 4 + place)
        for place in (Place.INSIDE, Place.END, Place.BEGIN)
    ]
    chosen = known
    for columns in (every, *places):
        for rows in (every, *places):
            chosen = np.where(chosen < 0, known[np.ix_(rows, columns)], chosen)
    return np.where(chosen < 0, models[:, 0].searchsorted(every), chosen)
