"""How the evidence adds up, and how much of it each match mode needs. All in log odds.

The weights are logistic regressions, rounded, on the tuning part of the benchmark's recordings.
None of them knows any particular word.
"""

from math import inf, isinf, log
from typing import NamedTuple, assert_never

from voicehost.asr.kaldi.evidence import Evidence
from voicehost.dialogue.grammar import MatchMode

NAME_BAR = -1.2
RIVAL_BAR = 5.2  # among RIVALS_AT_BAR cards; it rises with their number
RIVALS_AT_BAR = 55
COMMAND_BAR = 2.0
ALONE_BAR = 0.45  # for the wake word, and for a player's name after a guess
CALL_BAR = 0.75
SILENCE_BEFORE_BONUS = 0.9  # for the likeliest call only: a lone word may as well be a cheer
ANSWER_BAR = -0.3
ANSWERS_AT_BAR = 12
NEAR_MISS_BAR = 1.0
LOOKALIKE_MARGINS = (7.0, 5.0)  # by which a word as long, or a longer, may fit better than a call
SILENCE_BONUS = 0.8  # for a reply with no other sound near it, which few things but replies are
# Every name must lead talk, and a smooth one by this much: a hum or a wail may sound like "Ariel".
SMOOTH_NAME_LEAD, SMOOTH_RIVAL_LEAD = 4.0, 10.0
WAKE_LEAD = 9.0  # for the wake word alone
PADDED_LEAD = 3.0  # for an answer with filler beside it

SHORT = 5  # phones
SURE_LEAD, FAIR_LEAD = 12.0, 9.0
PAUSE_FRAMES = 9  # heard after a call or an answer, to know that it stands alone


class PhraseContext(NamedTuple):
    """A phrase's place among those that are wanted."""

    mode: MatchMode
    crowd: int  # how many things are wanted in this mode
    is_likeliest_call: bool
    is_wake: bool


def _within(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def is_due(mode: MatchMode, lead: float, held: int) -> bool:
    """The surer a name, the sooner it is ruled on. The rest wait to hear what follows."""
    match mode:
        case MatchMode.NAME:
            return held >= (0 if lead >= SURE_LEAD else 2 if lead >= FAIR_LEAD else 3)
        case MatchMode.COMMAND:
            return held >= 4
        case MatchMode.RIVAL | MatchMode.CALL | MatchMode.ANSWER:
            return held >= PAUSE_FRAMES
        case _:
            assert_never(mode)


def _pace(found: Evidence) -> float:
    return log(_within(found.length / found.phones, 1, 4.5))


def _out_of_silence(found: Evidence) -> float:
    return _within((min(found.over_before, found.over_room) - 10) / 6, 0, 1)


def said(found: Evidence, confirmed: bool) -> float:
    """That the phrase was said, and is no accident of talk: those are short, hurried and soft."""
    return (
        0.47 * min(found.lead, 20)
        - 0.16 * found.setback
        - 2.2 * found.strangeness
        + 4.26 * log(_within(found.length, 4, 28))
        + 0.7 * _pace(found)
        - 2.5 * found.hurried
        + 0.34 * _within(found.over_room, -4, 10)
        + 1.0 * found.quiet_after
        + 1.7 * confirmed
        - 17.2
    )


def whole(found: Evidence, confirmed: bool) -> float:
    """That all of it was said: a near miss has one word that fits badly, even in a quiet room."""
    in_quiet = _within((found.over_room - 14) / 6, 0, 1)
    return (
        0.21 * min(found.lead, 20)
        + 0.62 * (2.5 if isinf(found.weakest_word) else min(found.weakest_word, 1))
        - 0.4 * max(0, found.setback - 4) * in_quiet
        + 2.6 * _pace(found)
        - 0.66 * _within(found.over_room, -4, 10)
        + 1.5 * confirmed
        + 2.7
    )


def alone(found: Evidence, confirmed: bool) -> float:
    """That it was said by itself: slowly, and louder than any talk on either side."""
    return (
        0.29 * min(found.lead, 12)
        - 0.43 * found.misfit
        + 2.8 * log(_within(found.length, 4, 16))
        + 0.3 * _within(found.over_before, -3, 8)
        + 0.2 * _within(found.over_room, -4, 10)
        + 0.2 * _within(found.over_after, -3, 8)
        + 2.4 * found.quiet_after
        - 0.8 * _out_of_silence(found) * (1 - found.quiet_after)
        + 0.6 * confirmed
        - 15.0
    )


def surplus(standing: PhraseContext, found: Evidence, confirmed: bool) -> float:
    """Above zero, the phrase counts."""
    entire = whole(found, confirmed) - NEAR_MISS_BAR
    entire_if_long = entire if found.phones > SHORT else inf
    match standing.mode:
        case MatchMode.NAME:
            likely = said(found, confirmed) - NAME_BAR
            if found.follows_detection and found.phones <= SHORT and found.held >= PAUSE_FRAMES:
                # "Titanic, Ana": so short a name is heard like a call
                return max(alone(found, confirmed) - ALONE_BAR, likely)
            unfinished = not found.held and (found.last_phone < 4 or found.weakest_word < 1)
            least = SMOOTH_NAME_LEAD * found.is_smooth
            return -1.0 if unfinished else min(likely, entire, found.lead - least)
        case MatchMode.RIVAL:
            bar = RIVAL_BAR + 0.8 * log(max(standing.crowd, 20) / RIVALS_AT_BAR)
            ends_speech = 0.2 * _within(found.over_after, 0, 15)
            least = SMOOTH_RIVAL_LEAD * found.is_smooth
            return min(said(found, confirmed) + ends_speech - bar, entire, found.lead - least)
        case MatchMode.COMMAND if standing.is_wake:
            return min(alone(found, confirmed) - ALONE_BAR, found.lead - WAKE_LEAD, entire)
        case MatchMode.COMMAND:
            return min(said(found, confirmed) - COMMAND_BAR, entire)
        case MatchMode.CALL:
            bonus = SILENCE_BEFORE_BONUS * _out_of_silence(found) * standing.is_likeliest_call
            return min(alone(found, confirmed) + bonus - CALL_BAR, entire_if_long)
        case MatchMode.ANSWER:
            bar = ANSWER_BAR + 0.4 * log(max(1, standing.crowd / ANSWERS_AT_BAR))
            bar -= SILENCE_BONUS * (min(found.over_room, found.over_before, found.over_after) > 15)
            return min(alone(found, confirmed) - bar, entire_if_long)
        case _:
            assert_never(standing.mode)
