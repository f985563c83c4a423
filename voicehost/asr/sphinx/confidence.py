"""How the evidence adds up, and how much of it each match mode needs. All in log odds.

The weights are logistic regressions, rounded, on the tuning part of the benchmark's recordings.
None of them knows any particular word. The bars are set high: a missed guess can be said again.
"""

from math import log
from typing import assert_never

from voicehost.asr.sphinx.evidence import Evidence, Prominence
from voicehost.dialogue.grammar import MatchMode

NAME_BAR, NEAR_MISS_BAR = 1.0, 0.7
RIVAL_BAR = 1.3  # among RIVALS_AT_BAR cards; it rises with their number
RIVALS_AT_BAR = 55
COMMAND_BAR = 2.5
CALL_BAR = 1.0
ANSWER_BAR = -1.5
LEAST_STANDING = 10.0  # decibels


def is_worth_weighing(mode: MatchMode, stands: Prominence) -> bool:
    """Weighing is slow, and loudness alone rules out most accidents of talk."""
    if mode in (MatchMode.CALL, MatchMode.ANSWER):
        return min(stands.over_before, stands.over_after) > LEAST_STANDING
    return mode is not MatchMode.RIVAL or stands.over_after > LEAST_STANDING


def said(found: Evidence, stands: Prominence) -> float:
    """That the phrase was said, and is no accident of talk: those are short, hurried and soft."""
    return (
        0.028 * found.lead
        - 5.4 * found.hurried
        + 1.7 * log(min(found.length, 80))
        + 0.068 * stands.over_just_before
        - 6.1
    )


def whole(found: Evidence) -> float:
    """That all of it was said: a near miss has one word that fits badly."""
    return 0.029 * found.weakest_word + 4.7 * found.pace - 8.4


def last(found: Evidence, stands: Prominence) -> float:
    """That it was said, and ended what its speaker had to say."""
    return (
        0.045 * found.lead
        + 4.1 * found.pace
        + 0.15 * stands.over_before
        + 0.36 * stands.over_after
        - 20.1
    )


def alone(found: Evidence, stands: Prominence) -> float:
    """That it was said by itself: slowly, with quiet on either side."""
    return (
        0.016 * found.lead
        + 4.2 * min(found.pace + log(found.phones), 4)
        + 0.42 * min(stands.over_before, stands.over_after)
        - 23.9
    )


def surplus(mode: MatchMode, found: Evidence, stands: Prominence, crowd: int) -> float:
    """Above zero, the phrase counts. `crowd` is how many things are wanted in this mode."""
    match mode:
        case MatchMode.NAME:
            return min(said(found, stands) - NAME_BAR, whole(found) - NEAR_MISS_BAR)
        case MatchMode.RIVAL:
            return last(found, stands) - RIVAL_BAR - log(max(crowd, 20) / RIVALS_AT_BAR)
        case MatchMode.COMMAND:
            return said(found, stands) - COMMAND_BAR
        case MatchMode.CALL:
            return alone(found, stands) - CALL_BAR
        case MatchMode.ANSWER:
            return alone(found, stands) - ANSWER_BAR
        case _:
            assert_never(mode)
