"""The log odds that a sentence was said, as a whole utterance, and how high they must be.

The weights are a logistic regression: `python -m benchmarks.understanding --only fit` prints
them. None of them knows any particular word.
"""

from math import log

from voicehost.asr.kaldi.sentences.evidence import Evidence
from voicehost.dialogue.grammar import MatchMode

SURE_ODDS = 1.0
UNSURE_ODDS = -1.0  # from here up, it is worth asking back
NEAR_ODDS = -3.0  # from here up, it is worth saying that it was not understood
VETO_ODDS = -2.5  # from here up, a keyphrase inside the sentence was not said by itself
KEYPHRASE_ODDS = -1.5  # below this as a sentence, a keyphrase after a question is asked back
CLEAR_ODDS = 3.0  # from here up, its rivals do not count

WEIGHTS = {
    "bias": -3.49,
    "command": 0.78,
    "call": 0.37,
    "lead": -0.01,
    "lead_rate": 1.3,
    "setback": -0.35,
    "misfit": -0.89,
    "strangeness": 1.08,
    "length": 0.64,
    "pace": -0.53,
    "wake_word": 0.18,
    "after_wake_word": 0.09,
    "over_before": 0.08,
    "over_after": 0.19,
    "over_talk": 0.19,
    "speech_before": -0.33,
    "speech_after": -2.26,
    "loud_before": 0.01,
    "loud_after": -0.16,
    "paid": -0.03,
}


def _within(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def features(found: Evidence) -> dict[str, float]:
    around, is_command = found.surroundings, found.mode is MatchMode.COMMAND
    is_reply = not is_command
    return {
        "bias": 1,
        "command": is_command,
        "call": found.mode is MatchMode.CALL,
        "lead": min(found.lead, 20),
        "lead_rate": _within(found.lead / found.phones, -1, 2),
        "setback": min(found.setback, 12),
        "misfit": _within(found.misfit, -1, 4),
        "strangeness": _within(found.strangeness, -1, 1),
        "length": log(_within(found.length, 4, 40)),
        "pace": log(_within(found.length / found.phones, 1, 4.5)),
        "wake_word": is_command * _within(found.opening, -2, 8),
        "after_wake_word": is_command * _within(found.rest, -6, 6),
        "over_before": is_reply * _within(around.over_before, -3, 10),
        "over_after": _within(around.over_after, -3, 10),
        "over_talk": is_reply * _within(around.over_talk, -3, 8),
        "speech_before": is_reply * around.speech_before,
        "speech_after": around.speech_after,
        "loud_before": is_reply * min(around.loud_before, 12),
        "loud_after": min(around.loud_after, 8),
        "paid": min(found.paid, 40),
    }


def odds(found: Evidence) -> float:
    return sum(WEIGHTS.get(name, 0) * value for name, value in features(found).items())
