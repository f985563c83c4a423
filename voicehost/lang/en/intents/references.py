"""What the table may call a thing in a list: whatever the host called it."""

from functools import lru_cache

from voicehost.lang.en.normalize import Words, ordinal, readings
from voicehost.lang.en.vocabulary import FUNCTION_WORDS, word_set
from voicehost.lang.en.words import NUMBERS, number
from voicehost.lang.phrasing import Phrasing, saying, worded

LONGEST_QUOTE = 4  # words, of a part of a text
SHORT_TEXT = 4  # words: any part of such a text names it, with no "the one about"
LONGEST_TEXT = 30  # words; the rest is not quoted

_NUMBERED = saying("{number}", "number {number}").also(
    "(answer|card|question|response|option|game) [number] {number}|[number] {number_is}"
)
_PLACED = worded("[the|my] {place} [<one>|one's]")
_AUTHORED = worded(
    "{author}|{authors} [<one>]|what {author} (said|wrote|put)|the <one> (from|by) {author}"
    "|the <one> [that] {author} (said|gave|played|wrote)"
)
_WHOLE = worded("[the] {words} [<one>]")
_QUOTED = worded(
    "the {words} [<one>]|{words} <one>|the <one> (about|with|on) [the|a|an|my|your] {words}"
)
_SMALL_WORDS = FUNCTION_WORDS | word_set(
    "about been it's i'd i'm what's which when where how why would could should does did have has "
    "had yes most best number"
)


def numbered(place: int) -> Phrasing:
    return _NUMBERED.of(number=number(place), number_is=f"{number(place)}'s")


def placed(place: int, count: int) -> Phrasing:
    """By where it stands among `count`, which is 0 where the list's end has not been heard."""
    places = [ordinal(place)]
    places += ["last", "final"] * (place == count)
    places += ["second last", "second to last", "last but one"] * (place == count - 1)
    places += ["middle"] * (count > 1 and 2 * place == count + 1)
    return _PLACED.of(place=saying(*places))


@lru_cache(maxsize=1024)
def listed(place: int, count: int, text: str = "", author: str = "") -> Phrasing:
    """By its number, its place, its author or a few of its words."""
    ways = numbered(place) | placed(place, count)
    if author:
        ways |= _AUTHORED.of(author=author, authors=f"{author}'s")
    if words := next(iter(readings(text)), ())[:LONGEST_TEXT]:
        parts = saying(*quotes(words))
        whole = saying(" ".join(words))
        ways |= _WHOLE.of(words=whole | parts if len(words) <= SHORT_TEXT else whole)
        ways |= _QUOTED.of(words=parts)
    return ways


def quotes(words: Words) -> list[str]:
    """The runs of a text that begin and end on a telling word."""
    telling = [
        at for at, word in enumerate(words) if word not in _SMALL_WORDS and word not in NUMBERS
    ]
    return [
        " ".join(words[first : last + 1])
        for first in telling
        for last in telling
        if first <= last < first + LONGEST_QUOTE
    ]
