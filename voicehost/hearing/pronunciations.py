"""How names sound. Nothing here needs a speech model or a speech synthesiser."""

from functools import lru_cache
from itertools import islice, product

from voicehost.dialogue.readings import Words, name_readings
from voicehost.hearing.dictionary import VOWELS, Phones, look_up, spelled
from voicehost.hearing.spelling import guesses

MOST_WAYS = 16


def ways_to_say(word: str) -> tuple[Phones, ...]:
    return look_up(word) or guesses(word)


def sayable(words: Words) -> bool:
    return all(ways_to_say(word) for word in words)


def _is_a_word(way: Phones) -> bool:
    """The vowels of "cot" and "caught" are one to most speakers, and to the engines."""
    options = (("AA", "AO") if phone in ("AA", "AO") else (phone,) for phone in way)
    return any(map(spelled, islice(product(*options), 4)))


def _sure_sounds(word: str) -> tuple[str, ...]:
    """A guess counts only where it is the sound of a real word; else the spelling stands."""
    ways = look_up(word) or tuple(way for way in guesses(word)[:1] if _is_a_word(way))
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
    phones = [phone for word in said[0] for phone in ways_to_say(word)[0]]
    if len(phones) < 3 or not VOWELS.intersection(phones):
        return f'"{name}" is so short that it is easily missed. Use a longer form of it.'
    return None
