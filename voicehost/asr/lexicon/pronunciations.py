"""How names sound. Nothing here needs a speech model or a speech synthesiser."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product

from voicehost.asr.lexicon.cmudict import VOWELS, Phones, look_up, spelled, word_costs
from voicehost.asr.lexicon.g2p import guesses
from voicehost.lang.en.normalize import Words, name_readings

MOST_WAYS = 16
SECOND_OPINION_COST = 1.0
ACCENT_COST = 1.5
VOICING_COST = 1.5
LOST_BURST_COST = 1.5
_PAIRS = {"P": "B", "T": "D", "K": "G", "F": "V", "S": "Z", "CH": "JH"}
_OTHER_VOICING = _PAIRS | {voiced: unvoiced for unvoiced, voiced in _PAIRS.items()}
_UNSAID_R = re.compile(r"(?<=[AEIOU][A-Z]) R(?! [AEIOU])")
_BROAD_A = re.compile(r"AE(?= (?:S|F|TH|N S|N T)(?: [^AEIOU]|$))")


def _british(phones: Phones) -> Phones:
    """No R but before a vowel, and the broad vowel of "pass", "bath" and "dance"."""
    said = _UNSAID_R.sub("", " ".join(phones))
    return tuple(_BROAD_A.sub("AA", re.sub("(?<= )ER$", "AH", said)).split())


def _revoiced(phones: Phones) -> Iterator[tuple[Phones, int]]:
    """Rooms and whispers blur the voicing of a word's edges, which is much of a short word."""
    if 2 <= len(phones) <= 4 and sum(phone in VOWELS for phone in phones) == 1:
        first, *middle, last = phones
        for changes in ((1, 0), (0, 1), (1, 1)):
            opening = _OTHER_VOICING.get(first, first) if changes[0] else first
            closing = _OTHER_VOICING.get(last, last) if changes[1] else last
            yield (opening, *middle, closing), sum(changes)


@lru_cache(maxsize=8192)
def ways_to_say(word: str) -> dict[Phones, float]:
    """The ways in which a lower-case word is said, likeliest first, with their costs in nats.

    The dictionary is often wrong about rare names, so for those it is only the first opinion.
    """
    ways = dict.fromkeys(look_up(word), 0.0)
    if not ways:
        ways = dict(guesses(word))
    elif word not in word_costs() and len(word) > 3:
        for way, cost in islice(guesses(word).items(), 3):
            ways.setdefault(way, cost + SECOND_OPINION_COST)
    for way, cost in list(ways.items())[:2]:
        ways.setdefault(_british(way), cost + ACCENT_COST)
    for way, cost in list(ways.items())[:2]:
        for other, changes in _revoiced(way):
            ways.setdefault(other, cost + changes * VOICING_COST)
    return dict(sorted(ways.items(), key=lambda way: way[1]))


def ways_alone(word: str) -> dict[Phones, float]:
    """After a pause, a P, T or K is only a faint click, which a room's noise may cover."""
    ways = dict(ways_to_say(word))
    for way, cost in list(ways.items())[:2]:
        if 3 <= len(way) <= 5 and way[0] in ("P", "T", "K") and way[1] in VOWELS:
            ways.setdefault(way[1:], cost + LOST_BURST_COST)
    return ways


def likeliest(words: Words) -> Phones:
    return tuple(phone for word in words for phone in next(iter(ways_to_say(word))))


def sayable(words: Words) -> bool:
    return all(ways_to_say(word) for word in words)


def _is_a_word(way: Phones) -> bool:
    """The vowels of "cot" and "caught" are one to most speakers, and to the engines."""
    options = (("AA", "AO") if phone in ("AA", "AO") else (phone,) for phone in way)
    return any(map(spelled, islice(product(*options), 4)))


def _sure_sounds(word: str) -> tuple[str, ...]:
    """A guess counts only where it is the sound of a real word; else the spelling stands."""
    ways = look_up(word) or tuple(way for way in list(guesses(word))[:1] if _is_a_word(way))
    return tuple(" ".join(way).replace("AO", "AA") for way in ways) or (word,)


@lru_cache(maxsize=4096)
def sounds(name: str) -> frozenset[str]:
    """Two names sound the same when their sets meet."""
    return frozenset(
        " ".join(way)
        for words in name_readings(name)
        for way in islice(product(*map(_sure_sounds, words)), MOST_WAYS)
    )


def hard_to_hear(name: str) -> str | None:
    """Why a name will be missed or heard by accident, and what to do about it."""
    said = [words for words in name_readings(name) if sayable(words)]
    if not said:
        return (
            f'"{name}" cannot be heard, because it has no English reading. '
            "Add how it sounds, in Latin letters, in parentheses after it."
        )
    phones = likeliest(said[0])
    if len(phones) < 3 or not VOWELS.intersection(phones):
        return f'"{name}" is so short that it is easily missed. Use a longer form of it.'
    return None
