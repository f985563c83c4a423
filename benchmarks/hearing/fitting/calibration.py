"""Fits confidence.json: four logistic regressions on the trials' evidence, and then their bars.

Every term is signed so that more of it speaks for the phrase, and no weight may be negative. A bar
is set by the false rulings that it lets through, or by prior odds, never by what it hears.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace
from scipy.optimize import brentq, minimize
from scipy.special import expit

from benchmarks.hearing.fitting import corpus, trials
from voicehost.asr.kaldi import confidence
from voicehost.asr.kaldi.confidence import PhraseContext, Regression, Weights
from voicehost.audio.samples import HEARING_RATE
from voicehost.dialogue.grammar import MatchMode
from voicehost.lang.en.normalize import readings

# This talk never pauses and most of it has a strong accent, so a table's gives fewer.
FALSE_AN_HOUR = 1.0  # of each kind
LENIENT_FALSE_AN_HOUR = 4.0
NEAR_MISS_ODDS = 1 / 20  # against a right guess, in play; in the trials they are about even
LOOKALIKES_TAKEN = 0.06  # these are one phone or two from the call
RIDGE = 3.0  # on terms of unit variance
VERIFIED = 45  # of each regression's hardest negatives, and as many positives among them
ASKED = 1000  # of each kind's strongest false rulings, about which the verifier is asked
TAIL = 40  # of the strongest false rulings, through which an exponential is laid
NAME = PhraseContext(MatchMode.NAME, 1, False, False)
LENIENT = NAME._replace(is_lenient=True)
RIVAL = PhraseContext(MatchMode.RIVAL, confidence.RIVALS_AT_BAR, False, False)
CALL = PhraseContext(MatchMode.CALL, 4, True, False)


@dataclass(frozen=True)
class Task:
    positive: str  # roles
    negative: str
    mode: MatchMode


TASKS = {
    "said": Task("name", "stray name", MatchMode.NAME),
    "whole": Task("name", "near miss", MatchMode.NAME),
    "alone": Task("call", "stray call", MatchMode.CALL),
    "exact": Task("call", "lookalike", MatchMode.CALL),
}


def due(sighting, mode):
    return [row for row in sighting.rows if confidence.is_due(mode, row.lead, row.held)]


def _terms(name, sighting, row):
    if name == "exact":
        return confidence.exact(row, sighting.margins)
    return {"said": confidence.said, "whole": confidence.whole, "alone": confidence.alone}[name](
        row
    )


def _logistic(x, y, offset=0.0):
    """Weights, none negative, and the constant."""
    mean, spread = x.mean(axis=0), x.std(axis=0) + 1e-6
    z = np.column_stack([(x - mean) / spread, np.ones(len(x))])
    ridge = np.append(np.full(x.shape[1], RIDGE), 0)

    def loss(w):
        odds = z @ w + offset
        total = np.logaddexp(0, odds).sum() - odds @ y + ridge @ w**2 / 2
        return total, z.T @ (expit(odds) - y) + ridge * w

    bounds = [(0, None)] * x.shape[1] + [(None, None)]
    *scaled, constant = minimize(loss, np.zeros(z.shape[1]), jac=True, bounds=bounds).x
    return scaled / spread, constant - scaled / spread @ mean


def _is_fair(trial):
    """The network knows Piper's and Flite's voices, whose every word therefore fits too well."""
    return not trial.is_talk and corpus.kind_of(trial.voice) not in ("Piper", "Flite")


def _regression(name, made, verifier):
    """A candidate counts at its best moment, so the fit and the choice of moments alternate."""
    task = TASKS[name]
    sightings = [
        one
        for trial in made
        for one in trial.sightings
        if one.role in (task.positive, task.negative)
        and due(one, task.mode)
        and (name != "exact" or one.margins)
        and (name != "whole" or _is_fair(trial))
    ]
    terms = [[_terms(name, one, row) for row in due(one, task.mode)] for one in sightings]
    tables = [np.array([list(row.values()) for row in rows]) for rows in terms]
    y = np.array([one.role == task.positive for one in sightings])
    weights = np.zeros(tables[0].shape[1])
    for _ in range(3):
        x = np.array([table[(table @ weights).argmax()] for table in tables])
        weights, constant = _logistic(x, y)
    if name == "whole":  # few enough to ask the verifier about them all
        verdicts = [verified(one, verifier) for one in sightings]
        (*weights, confirmed), constant = _logistic(np.column_stack([x, verdicts]), y)
        return _rounded(terms[0][0], weights, constant, confirmed)
    odds = x @ weights + constant
    hardest = np.flatnonzero(~y)[np.argsort(-odds[~y])[:VERIFIED]]
    among = np.flatnonzero(y & (odds >= odds[hardest].min()) & (odds <= odds[hardest[3]]))
    asked = [*hardest, *np.random.default_rng(0).permutation(among)[:VERIFIED]]
    verdicts = np.array([[verified(sightings[n], verifier)] for n in asked], float)
    (confirmed,), _ = _logistic(verdicts, y[asked], odds[asked])
    return _rounded(terms[0][0], weights, constant - confirmed / 2, confirmed)


def _rounded(terms, weights, constant, confirmed):
    named = {term: round(float(w), 3) for term, w in zip(terms, weights, strict=True)}
    return Regression(named, round(float(constant), 3), round(float(confirmed), 3))


def verified(sighting, verifier):
    if sighting.confirmed is None:
        has_sound = sighting.sound is not None
        sighting.confirmed = has_sound and verifier.hears(sighting.words, sighting.sound)
    return sighting.confirmed


def surplus(weights, context, sighting):
    """At its best moment. Where the verifier was not asked, it is taken to disagree."""
    rows, confirmed = due(sighting, context.mode), bool(sighting.confirmed)
    return max((confidence.surplus(weights, context, row, confirmed) for row in rows), default=-99)


def is_exact(weights, sighting):
    if len(sighting.words) > 1:
        return True
    rows = due(sighting, MatchMode.CALL) if sighting.margins else []
    odds = (weights.exact(_terms("exact", sighting, r), bool(sighting.confirmed)) for r in rows)
    return max(odds, default=-99) > weights.lookalike_bar


def _bar(counted, allowed):
    """The bar at which `counted(bar)` falls to `allowed`."""
    if counted(-15) <= allowed:
        return -15.0
    return round(brentq(lambda bar: counted(bar) - allowed - 1e-3, -15, 30, xtol=0.02), 2)


def _rare_bar(counted, allowed):
    """The same for a count too small to see, from how fast the larger counts fall."""
    if allowed >= TAIL / 4:
        return _bar(counted, allowed)
    high, low = _bar(counted, TAIL / 8), _bar(counted, TAIL)
    return round(high + (high - low) * float(np.log(TAIL / 8 / allowed) / np.log(8)), 2)


def fit(made, verifier) -> Weights:
    """`made` are observed trials. The verifier's verdicts are kept in their sightings."""
    weights = Weights(*(_regression(name, made, verifier) for name in TASKS), *[-99.0] * 6)
    weights = replace(weights, near_miss_bar=round(float(np.log(NEAR_MISS_ODDS)), 2))
    talk = [trial for trial in made if trial.is_talk]
    hours = sum(len(trial.sound) / trial.tempo for trial in talk) / HEARING_RATE / 3600
    calls = {readings(call)[0] for call in trials.LIKE_CALLS}

    def strongest(role, context, among=None):
        heard_in = talk if role.startswith("stray") else made
        found = [one for trial in heard_in for one in trial.sightings if one.role == role]
        found = [one for one in found if among is None or one.words in among]
        level = replace(weights, name_bar=0, rival_bar=0, call_bar=0)
        found = sorted(found, key=lambda one: -surplus(level, context, one))[:ASKED]
        for one in found:
            verified(one, verifier)
        return found

    def passing(field, context, sightings):
        return lambda bar: sum(
            surplus(replace(weights, **{field: bar}), context, one) > 0 for one in sightings
        )

    def offered(role):
        return sum(list(trial.roles.values()).count(role) for trial in made)

    strays = strongest("stray name", NAME)
    for field, context, an_hour in (
        ("name_bar", NAME, FALSE_AN_HOUR),
        ("lenient_bar", LENIENT, LENIENT_FALSE_AN_HOUR),
        ("rival_bar", RIVAL, FALSE_AN_HOUR / 5),  # it costs a card
    ):
        allowed = an_hour * hours * trials.DECK / context.crowd
        weights = replace(weights, **{field: _rare_bar(passing(field, context, strays), allowed)})
    strongest("mix-up", NAME)  # for the verdicts, which `heard` needs
    strays, alike = strongest("stray call", CALL, calls), strongest("lookalike", CALL)

    def taken(weights):
        return sum(is_exact(weights, one) and surplus(weights, CALL, one) > 0 for one in alike)

    for _ in range(3):  # a call must pass both bars, so each depends on the other
        counted = passing("call_bar", CALL, [one for one in strays if is_exact(weights, one)])
        weights = replace(weights, call_bar=_rare_bar(counted, FALSE_AN_HOUR * hours * len(calls)))
        bar = _bar(
            lambda bar, weights=weights: taken(replace(weights, lookalike_bar=bar)),
            LOOKALIKES_TAKEN * offered("lookalike"),
        )
        weights = replace(weights, lookalike_bar=bar)
    return weights


def heard(weights, made):
    """By role, kind of voice and place: the % that are ruled on, and of how many."""
    outcomes = defaultdict(list)
    for trial in made:
        for words, role in trial.roles.items():
            context = NAME if role in ("name", "near miss", "mix-up") else CALL
            ruled = any(
                surplus(weights, context, one) > 0 and (context is NAME or is_exact(weights, one))
                for one in trial.sightings
                if one.words == words
            )
            outcomes[role, corpus.kind_of(trial.voice), trial.place].append(ruled)
    return {key: (round(100 * np.mean(all_)), len(all_)) for key, all_ in sorted(outcomes.items())}
