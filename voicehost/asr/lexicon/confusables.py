"""The words that a short word is mistaken for: "fast", "class" and "pasta" for "pass"."""

from functools import lru_cache

from voicehost.asr.lexicon.cmudict import VOWELS, Phones, common_words, longer_words
from voicehost.asr.lexicon.pronunciations import ways_to_say
from voicehost.lang.en.normalize import Words

MOST_CHANGES = 2


def _changes(one: Phones, other: Phones) -> int:
    """Phones to add, drop or replace."""
    row = list(range(len(other) + 1))
    for place, phone in enumerate(one, 1):
        above, row = row, [place]
        for column, theirs in enumerate(other):
            row.append(min(above[column + 1] + 1, row[-1] + 1, above[column] + (phone != theirs)))
    return row[-1]


@lru_cache(maxsize=256)
def lookalikes(word: str) -> tuple[tuple[Words, ...], tuple[Words, ...]]:
    """Those of the same length, and the longer ones.

    They are common words with the same vowel, and any word that adds a syllable to this one.
    """
    ways = ways_to_say(word)
    phones = next(iter(ways))
    vowels = VOWELS.intersection(phones)
    common = {
        other.word: len(other.phones)
        for other in common_words()
        if len(other.phones) >= len(phones)
        and vowels.issubset(other.phones)
        and other.phones not in ways
        and _changes(other.phones, phones) <= MOST_CHANGES
    }
    longer = {
        other
        for way in ways
        if (way[0], way[-1]) == (phones[0], phones[-1])
        for other, rest in longer_words(way)
        if len(rest) == 2 and rest[0] not in VOWELS and rest[1] in VOWELS
    }
    common.pop(word, None)
    as_long = {other for other, length in common.items() if length == len(phones)}
    longer |= common.keys() - as_long
    return tuple((one,) for one in sorted(as_long)), tuple((one,) for one in sorted(longer))
