"""How the evidence adds up, and how much of it each match mode needs. All in log odds.

Four logistic regressions and their bars are in confidence.json. `benchmarks.hearing.fitting` makes
that file from speakers and rooms that the network was not adapted to: read speech of speechocean762
and synthetic speech. No weight knows any particular word. The constants below are set by hand.
"""

from functools import cache
from math import inf, isinf, log
from pathlib import Path
from typing import NamedTuple, assert_never

import msgspec

from voicehost.asr.kaldi.evidence import Evidence
from voicehost.dialogue.grammar import MatchMode

Terms = dict[str, float]

WEIGHTS = Path(__file__).with_name("confidence.json")
RIVALS_AT_BAR = 55  # the bar rises with the number of cards
ANSWERS_AT_BAR = 12
COMMAND_OVER_NAME = 3.0
ALONE_UNDER_CALL = 0.3  # for the wake word, and for a player's name after a guess
ANSWER_UNDER_CALL = 1.0
SILENCE_BONUS = 0.8  # for a reply with no other sound near it, which few things but replies are
# Every name must lead talk, and a smooth one by this much: a hum or a wail may sound like "Ariel".
SMOOTH_NAME_LEAD, SMOOTH_RIVAL_LEAD = 4.0, 10.0
WAKE_LEAD = 9.0  # for the wake word alone
PADDED_LEAD = 3.0  # for an answer with filler beside it

SHORT = 5  # phones
SURE_LEAD, FAIR_LEAD = 12.0, 9.0
PAUSE_FRAMES = 9  # heard after a call or an answer, to know that it stands alone


class Regression(msgspec.Struct, frozen=True):
    weights: Terms
    constant: float
    confirmed: float  # added when the verifier hears the phrase too

    def __call__(self, terms: Terms, confirmed: bool) -> float:
        total = sum(self.weights[name] * value for name, value in terms.items())
        return total + self.constant + self.confirmed * confirmed


class Weights(msgspec.Struct, frozen=True):
    """Each regression weighs the terms of the function of its name."""

    said: Regression
    whole: Regression
    alone: Regression
    exact: Regression
    name_bar: float
    lenient_bar: float  # for the live card while a child is guessing
    rival_bar: float
    near_miss_bar: float
    call_bar: float
    lookalike_bar: float


class PhraseContext(NamedTuple):
    """A phrase's place among those that are wanted."""

    mode: MatchMode
    crowd: int  # how many things are wanted in this mode
    is_likeliest_call: bool
    is_wake: bool
    is_lenient: bool = False


@cache
def fitted_weights() -> Weights:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=Weights)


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


def _ends_speech(found: Evidence) -> float:
    """The network may read a word's echo as more speech, though next to no sound follows."""
    return max(found.quiet_after, _within((found.over_after - 15) / 6, 0, 1))


def said(found: Evidence) -> Terms:
    """That the phrase was said, and is no accident of talk: those are short, hurried and soft."""
    return {
        "lead": min(found.lead, 20),
        "setback": -found.setback,
        "misfit": -found.misfit,
        "strangeness": -found.strangeness,
        "length": log(_within(found.length, 4, 28)),
        "pace": _pace(found),
        "hurried": -found.hurried,
        "last_phone": min(found.last_phone, 6),
        "smooth": -float(found.is_smooth),
        "over_room": _within(found.over_room, -4, 10),
        "quiet_after": found.quiet_after,
    }


def whole(found: Evidence) -> Terms:
    """That all of it was said: a near miss has one word that fits badly, even in a quiet room."""
    in_quiet = _within((found.over_room - 14) / 6, 0, 1)
    is_one_word = isinf(found.weakest_word)
    return {
        "lead": min(found.lead, 20),
        "one_word": float(is_one_word),
        "weakest_word": 0 if is_one_word else min(found.weakest_word, 3) - 3,
        "setback": -found.setback,
        "setback_in_quiet": -max(0, found.setback - 4) * in_quiet,
        "misfit": -found.misfit,
        "pace": _pace(found),
        "hurried": -found.hurried,
        "over_room": -_within(found.over_room, -4, 10),
    }


def alone(found: Evidence) -> Terms:
    """That it was said by itself: slowly, and louder than any talk on either side."""
    return {
        "lead": min(found.lead, 12),
        "misfit": -found.misfit,
        "strangeness": -found.strangeness,
        "length": log(_within(found.length, 4, 16)),
        "hurried": -found.hurried,
        "last_phone": min(found.last_phone, 6),
        "over_before": _within(found.over_before, -3, 8),
        "over_room": _within(found.over_room, -4, 10),
        "over_after": _within(found.over_after, -3, 8),
        "quiet_after": _ends_speech(found),
        "opens_sentence": -_out_of_silence(found) * (1 - _ends_speech(found)),
    }


def exact(found: Evidence, margins: tuple[float, float]) -> Terms:
    """That a one-word call is no look-alike. `margins` are over words as long, and longer ones."""
    return {
        "lead": min(found.lead, 12),
        "setback": -found.setback,
        "misfit": -found.misfit,
        "hurried": -found.hurried,
        "over_as_long": _within(margins[0], -12, 3),
        "over_longer": _within(margins[1], -12, 3),
        "over_room": -_within(found.over_room, 0, 25),
    }


def counts(
    weights: Weights,
    context: PhraseContext,
    found: Evidence,
    margins: tuple[float, float] | None,
    confirmed: bool,
) -> bool:
    """Whether the phrase is ruled on. Only a one-word call has `margins` over its look-alikes."""
    is_exact = (
        not margins or weights.exact(exact(found, margins), confirmed) > weights.lookalike_bar
    )
    return is_exact and surplus(weights, context, found, confirmed) > 0


def surplus(weights: Weights, context: PhraseContext, found: Evidence, confirmed: bool) -> float:
    """How far the evidence is above the mode's bars, look-alikes aside."""
    likely = weights.said(said(found), confirmed)
    apart = weights.alone(alone(found), confirmed) - weights.call_bar
    entire = weights.whole(whole(found), confirmed) - weights.near_miss_bar
    entire_if_long = entire if found.phones > SHORT else inf
    match context.mode:
        case MatchMode.NAME:
            likely -= weights.lenient_bar if context.is_lenient else weights.name_bar
            if found.follows_detection and found.phones <= SHORT and found.held >= PAUSE_FRAMES:
                # "Titanic, Ana": so short a name is heard like a call
                return max(apart + ALONE_UNDER_CALL, likely)
            unfinished = not found.held and (found.last_phone < 4 or found.weakest_word < 1)
            least = SMOOTH_NAME_LEAD * found.is_smooth
            return -1.0 if unfinished else min(likely, entire, found.lead - least)
        case MatchMode.RIVAL:
            bar = weights.rival_bar + 0.8 * log(max(context.crowd, 20) / RIVALS_AT_BAR)
            ends_speech = 0.2 * _within(found.over_after, 0, 15)
            least = SMOOTH_RIVAL_LEAD * found.is_smooth
            return min(likely + ends_speech - bar, entire, found.lead - least)
        case MatchMode.COMMAND if context.is_wake:
            return min(apart + ALONE_UNDER_CALL, found.lead - WAKE_LEAD, entire)
        case MatchMode.COMMAND:
            return min(likely - weights.name_bar - COMMAND_OVER_NAME, entire)
        case MatchMode.CALL:
            # Only the likeliest call: any other lone word may as well be a cheer.
            bonus = SILENCE_BONUS * _out_of_silence(found) * context.is_likeliest_call
            return min(apart + bonus, entire_if_long)
        case MatchMode.ANSWER:
            apart += ANSWER_UNDER_CALL - 0.4 * log(max(1, context.crowd / ANSWERS_AT_BAR))
            apart += SILENCE_BONUS * (
                min(found.over_room, found.over_before, found.over_after) > 15
            )
            return min(apart, entire_if_long)
        case _:
            assert_never(context.mode)
