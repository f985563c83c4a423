"""Scenes of the kept-back speakers in the kept-back rooms, and the evidence of every candidate.

No real speaker here says a card, so their words stand in: any long word or pair of words is a
name, and any short word, cut out of its sentence, is a call.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial

import numpy as np

from audio_fixtures.wails import SMOOTH_NAMES, wail
from benchmarks.hearing.fitting import batch, corpus, scenes, synthetic
from benchmarks.hearing.scripts import CALLS
from voicehost.asr.kaldi.acoustic.frontend import FRAME
from voicehost.asr.kaldi.engine import RARE_WORD_COSTS
from voicehost.asr.kaldi.evidence import Evidence, Loudness, evidence
from voicehost.asr.kaldi.grammars import FREE_PHONE_COST, phrase_graph, talk_graph
from voicehost.asr.kaldi.search import MEMORY, Search
from voicehost.asr.kaldi.spotter import RUN_UP, lookalike_margins
from voicehost.asr.lexicon.cmudict import common_words, word_costs
from voicehost.asr.lexicon.confusables import _changes, lookalikes
from voicehost.asr.lexicon.pronunciations import likeliest, ways_to_say
from voicehost.audio.samples import HEARING_RATE
from voicehost.lang.en.normalize import Words, readings

PLACES = ("near", "far", "overlap", "mid-talk")
HELD = (0, 2, 3, 6, 9, 12)  # frames after a candidate's end at which its evidence is taken
DECK, GROUP = 110, 40  # names listened for in vain, and scenes that share one graph
# With words like them, so that an hour of talk tells more about how often a call is invented.
LIKE_CALLS = (*CALLS, "fast", "class", "stop", "miss", "cash", "toss", "fetch", "pick", "boost")
REPLIES = tuple(readings(reply)[0] for reply in (*LIKE_CALLS, "yes", "three", "five", "six"))
RUN = 5  # sentences without a pause: talk that keeps starting from silence would all look loud
TEMPOS = (1, 1.25, 1.5)  # for the real speakers, who are learners and read slowly
RARE = 7.0  # nats: a commoner word is no stand-in for a name or a call


_phones = cache(likeliest)


@dataclass
class Sighting:
    """One candidate. Its role is name, call, lookalike, stray name, stray call, near miss (made up
    by changing a word) or mix-up (a near miss that a player might really say).
    """

    role: str
    words: Words
    rows: list[Evidence] = field(default_factory=list)
    margins: tuple[float, float] | None = None  # its leads over its look-alikes
    sound: np.ndarray | None = None  # what the verifier would be given
    confirmed: bool | None = None  # its verdict, where it was asked


@dataclass
class Trial:
    voice: str
    said: Words
    place: str
    roles: dict[Words, str]
    sound: np.ndarray
    span: tuple[int, int]  # the frames in which the words are said
    tempo: float = 1.0
    is_talk: bool = False  # whole sentences, in which false rulings are counted
    sightings: list[Sighting] = field(default_factory=list)


def placed(speech, place, others, rooms, random, tempo=1):
    """As the hearing set's scorer places a clip. Gives the sound, and where the speech begins."""
    lead, tail = round(0.6 * HEARING_RATE * tempo), round(0.7 * HEARING_RATE * tempo)
    before, after = np.zeros(lead, np.float32), np.zeros(tail, np.float32)
    if place == "mid-talk":
        around = scenes.below(scenes.talk(others, 3 * lead + tail, random), scenes.rms(speech), 0)
        before, after = np.split(around, [3 * lead])
    sound = np.concatenate([before, speech, after])
    if place != "near":
        sound = scenes.reverberant(sound, scenes.varied_room(rooms, random))
    sound *= corpus.LEVEL / scenes.rms(sound[len(before) : -tail])
    noise = random.uniform(25, 35) if place == "near" else random.uniform(15, 22)
    sound += scenes.below(scenes.hum(len(sound), random), corpus.LEVEL, noise)
    if place == "overlap":
        other = scenes.talk(others, len(sound), random)
        other = scenes.reverberant(other, scenes.varied_room(rooms, random))
        sound += scenes.below(other, corpus.LEVEL, 6)
    return sound.clip(-32768, 32767).astype(np.int16), len(before) // FRAME


def _is_rare(word):
    return word_costs().get(word, np.inf) > RARE


def _names_in(utterance):
    """(first word, last word) of each stretch that could be a name."""
    if utterance.line.kind == "name":
        name, words = readings(utterance.line.key)[0], utterance.words
        at = [n for n in range(len(words)) if words[n : n + len(name)] == name]
        return [(n, n + len(name) - 1) for n in at[:1]]
    sizes = [len(likeliest((word,))) for word in utterance.words]
    rare = [_is_rare(word) for word in utterance.words]
    return [(n, n) for n, size in enumerate(sizes) if size >= 5 and rare[n]] + [
        (n, n + 1)
        for n in range(len(sizes) - 1)
        if min(sizes[n : n + 2]) >= 3
        and sum(sizes[n : n + 2]) >= 7
        and any(rare[n : n + 2])
        and utterance.spans[n + 1, 0] - utterance.spans[n, 1] < 6
    ]


@cache
def _by_ends():
    words = defaultdict(list)
    for common in common_words():
        if len(common.phones) >= 5 and common.word.isalpha():
            words[common.phones[:3]].append(common.word)
            words[("", *common.phones[-3:])].append(common.word)
    return words


def _near_miss(words, random):
    """Another name that shares one of these words, or the beginning or end of a lone word."""
    if len(words) == 1:
        phones = likeliest(words)
        alike = _by_ends()[phones[:3]] + _by_ends()[("", *phones[-3:])]
        alike = [word for word in alike[:40] if _changes(likeliest((word,)), phones) >= 3]
        return (alike[random.integers(len(alike))],) if alike else None
    costs = [word_costs().get(word, 14) + random.normal(0, 1) for word in words]
    place, pool = np.argmin(costs), list(word_costs())[300:4000]  # the rarer word is shared
    phones = likeliest(words[place : place + 1])
    drawn = (pool[n] for n in random.integers(len(pool), size=random.choice((10, 60))))
    apart = {word: _changes(_phones((word,)), phones) for word in drawn}
    other = min(apart, key=lambda word: (apart[word] < 2, apart[word]))
    return (*words[:place], other, *words[place + 1 :])


def _lone_word(utterance):
    """A short word that was said slowly and before a pause, as a call is."""
    for n in reversed(range(len(utterance.words))):
        (began, ended), word = utterance.spans[n], utterance.words[n]
        paused = n == len(utterance.words) - 1 or utterance.spans[n + 1, 0] - ended >= 3
        if paused and ended - began >= 9 and 3 <= len(likeliest((word,))) <= 4 and _is_rare(word):
            return n
    return None


def _call_roles(word, random):
    roles = {(word,): "call"}
    alike = [one for one in lookalikes(word)[0] if likeliest(one) not in ways_to_say(word)]
    if word not in ("pass", *synthetic.CHOICES, *CALLS) and "AE" in likeliest((word,)):
        roles[("pass",)] = "lookalike"
    elif alike:
        roles[alike[random.integers(len(alike))]] = "lookalike"
    return roles


def trials(utterances, rooms, seed=0) -> Iterator[Trial]:
    random = np.random.default_rng(seed)
    others = [one for one in utterances if one.line.kind == "talk"]

    def trial(one, speech, place, roles, words=(), **more):
        tempo = random.choice(TEMPOS) if one.line.voice in ("child", "adult") else 1
        sound, began = placed(speech, place, others, rooms, random, tempo)
        span = (began, began + len(speech) // FRAME)
        return Trial(one.line.voice, words or one.words, place, roles, sound, span, tempo, **more)

    in_order = sorted(others, key=lambda one: one.line.voice)
    for run in (in_order[at : at + RUN] for at in range(0, len(in_order), RUN)):
        names = [one.words[first : last + 1] for one in run for first, last in _names_in(one)]
        roles = {names[n]: "name" for n in random.permutation(len(names))[:2]}
        speech = np.concatenate([scenes.spoken(one) for one in run])
        place = random.choice(("near", "far", "far", "far", "overlap"))
        words = tuple(word for one in run for word in one.words)
        yield trial(run[0], speech, place, roles, words, is_talk=True)
    for one in utterances:
        kind, whole = one.line.kind, one.sound[corpus.LEAD * FRAME // 2 : -8 * FRAME]
        is_real = one.line.voice in ("child", "adult")
        names = {one.words[first : last + 1]: (first, last) for first, last in _names_in(one)}
        if names and kind != "word" and (is_real or kind == "name"):
            name = list(names)[random.integers(len(names))]
            roles = {_near_miss(name, random): "near miss" for _ in range(4)} | {name: "name"}
            roles.pop(None, None)
            speech = scenes.spoken(one, *names[name]) if is_real else scenes.spoken(one)
            for place in random.permutation(PLACES)[: 1 if is_real else 2]:
                yield trial(one, speech, place, roles)
        if kind == "near miss":
            for place in PLACES[:2]:
                yield trial(one, scenes.spoken(one), place, {readings(one.line.key)[0]: "mix-up"})
        elif kind == "carrier":
            roles = dict.fromkeys(REPLIES, "stray call")
            for place in PLACES[:3]:
                yield trial(one, scenes.spoken(one), place, roles)
        elif kind == "word" and len(one.words) == 1:
            roles = _call_roles(one.words[0], random)
            is_pass = one.words == ("pass",)
            for place in PLACES[:3] if is_pass else random.permutation(PLACES[:3])[:2]:
                yield trial(one, whole.astype(np.float32), place, roles)
        elif is_real and (n := _lone_word(one)) is not None and random.random() < 0.6:
            roles = _call_roles(one.words[n], random)
            for place in random.permutation(PLACES[:3])[:2]:
                yield trial(one, scenes.spoken(one, n, n), place, roles)
    for number in range(len(utterances) // 5):
        clatter = partial(scenes.clatter, 2 * HEARING_RATE)
        noise = (wail, clatter, scenes.burst, scenes.burst)[number % 4](random)
        sound, _ = placed(noise.astype(np.float32), "far", others, rooms, random)
        yield Trial("noise", (), "far", {}, sound, (0, 0), is_talk=True)


def observed(made: list[Trial], network) -> list[Trial]:
    """Fills in each trial's sightings."""
    base, random = corpus.model(), np.random.default_rng(0)
    talk = talk_graph(base.sounds, common_words(), *RARE_WORD_COSTS)
    free = talk_graph(base.sounds, (), FREE_PHONE_COST, FREE_PHONE_COST)
    graph_of = lru_cache(64)(lambda phrases: phrase_graph(base.sounds, phrases))
    names = [readings(name)[0] for name in (*synthetic.names(), *SMOOTH_NAMES)]
    names = [name for name in names if len(likeliest(name)) >= 4]
    for start in range(0, len(made), GROUP):
        group = made[start : start + GROUP]
        strays = {names[n]: "stray name" for n in random.permutation(len(names))[:DECK]}
        strays |= dict.fromkeys(REPLIES, "stray call")
        graph = graph_of(tuple(sorted({*strays, *(w for trial in group for w in trial.roles)})))
        with batch.compiled_search():
            for trial in group:
                roles = {
                    words: role
                    for words, role in strays.items()
                    if trial.is_talk and (role == "stray call" or not _is_in(words, trial.said))
                } | trial.roles
                _observe(trial, roles, network, Search(talk, free, graph), graph_of)
    return made


def _is_in(name, said):
    """By its sound: "Cars" is in "the car's door", and would be no false ruling."""
    return f" {' '.join(_phones(name))} " in f" {' '.join(_phones(said))} "


def _observe(trial, roles, network, search, graph_of):
    spectrum = batch.spectra(trial.sound, trial.tempo)
    features = batch.features(spectrum @ batch.warped_bands(1), corpus.model().speakers)
    powers, loudness, seen = batch.loudness(spectrum), Loudness(), {}
    loudness.feed(powers[: batch.LAG])
    for now, sounds in enumerate(batch.scores(network, *features), 1):
        loudness.feed(powers[loudness.now : loudness.now + 1])
        search.feed(sounds)
        search.candidates = [
            one for one in search.candidates if one.words in roles and now - one.ended <= HELD[-1]
        ]
        for candidate in search.candidates:
            role, held = roles[candidate.words], now - candidate.ended
            is_in_span = trial.span[0] < candidate.ended * trial.tempo < trial.span[1] + 10
            if held not in HELD or not (is_in_span or role.startswith("stray")):
                continue
            if not held and candidate.lead < 8:
                continue
            sighting = seen.setdefault(candidate, Sighting(role, candidate.words))
            sighting.rows.append(evidence(search, candidate, loudness, -2 * MEMORY))
            path = search.align(candidate)
            if held <= (9 if "call" in role or role == "lookalike" else 3):
                frames = np.array([max(0, path.began - RUN_UP), now + batch.LAG])
                sighting.sound = trial.sound[slice(*(frames * FRAME * trial.tempo).astype(int))]
            if (
                held == 9
                and role in ("call", "lookalike", "stray call")
                and len(candidate.words) == 1
            ):
                sighting.margins = lookalike_margins(search, candidate, graph_of)
    trial.sightings = list(seen.values())
