"""How written text is read aloud: "Rocky II" is "rocky two", and "Dr." is "doctor".

Typed lines and the recogniser's grammar both go through here, so they agree on what a name is.
"""

import html
import re
import unicodedata
from functools import lru_cache
from itertools import islice, product

from voicehost.lang.en.words import number

Words = tuple[str, ...]

MOST_READINGS = 12
ARTICLES = ("the", "a", "an")
BOUND_SPACE = "\N{NO-BREAK SPACE}"  # after an article that a name cannot do without

_FORMATTING = re.compile(r"(?i)</?(?:[biu]|em|strong|span|small|sup|sub|cite|font)(?: [^<>]*)?>")
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,8}|#\d{1,6}|#x[0-9A-Fa-f]{1,5});")
_TOKEN = re.compile(r"\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+(?:'[^\W\d_]+)*|[&+%]", re.IGNORECASE)
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")
_LETTERS = str.maketrans(
    {"’": "'", "‘": "'", "`": "'", "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "ð": "d"}
    | {"Æ": "Ae", "Œ": "Oe", "Ø": "O", "Ł": "L", "þ": "th", "Þ": "Th", "đ": "d", "ı": "i"}
)
_SHORT = {
    "&": ("and",),
    "+": ("plus", "and"),
    "%": ("percent",),
    "dr": ("doctor",),
    "mr": ("mister",),
    "mrs": ("missus",),
    "ms": ("miss",),
    "st": ("saint", "street"),
    "mt": ("mount",),
    "jr": ("junior",),
    "sr": ("senior",),
    "prof": ("professor",),
    "capt": ("captain",),
    "sgt": ("sergeant",),
    "lt": ("lieutenant",),
    "π": ("pi",),
    "vs": ("versus",),
    "vol": ("volume",),
    "bros": ("brothers", "bros"),
    "ok": ("okay",),
}
_ROMAN = re.compile(r"(X{0,3})(IX|IV|V?I{0,3})")
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth"} | {
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}


def ordinal(value: int) -> str:
    *head, last = number(value).split()
    return " ".join([*head, _ORDINALS.get(last, re.sub("y$", "ie", last) + "th")])


def _digits(digits: str) -> tuple[str, ...]:
    one_by_one = " ".join(number(int(digit)) for digit in digits)
    oh = one_by_one.replace("zero", "oh")
    if len(digits) > 10:
        return (one_by_one,)
    if len(digits) > 1 and digits[0] == "0":
        return (oh, one_by_one, oh.replace("oh oh", "double oh"))
    value = int(digits)
    whole, (high, low) = number(value), divmod(value, 100)
    if not 100 <= value < 10_000:
        return (whole,)
    ways = [whole]
    if low:
        ways.append(f"{number(value - low)} and {number(low)}")
    if value % 1000:
        pair = "hundred" if low == 0 else f"oh {number(low)}" if low < 10 else number(low)
        ways.insert(0 if 1100 <= value < 2000 else len(ways), f"{number(high)} {pair}")
    if value < 1000 and low:
        ways.append(oh)
    if high == 1:
        ways += [way.replace("one hundred", "a hundred") for way in ways[:2]]
    return tuple(dict.fromkeys(ways))


def _ways_to_say(token: str, opens: bool) -> tuple[str, ...]:
    low = token.casefold()
    if token.isdecimal():
        return _digits(token)
    if token[0].isdecimal():
        return (ordinal(int(token[:-2])),) if len(token) < 12 else _digits(token[:-2])
    if low in _SHORT:
        return _SHORT[low]
    if not opens and (roman := _ROMAN.fullmatch(token)):
        value = 10 * len(roman[1]) + _ROMAN_UNITS.index(roman[2])
        counted = (number(value), f"the {ordinal(value)}")
        return (low, *counted) if len(token) == 1 else counted
    if token.isupper() and 2 <= len(token) <= 4 and token.isalpha():
        return (low, " ".join(low))
    return (low,)


def plain_text(text: str) -> str:
    """Without the formatting tags and entities that come along from a web page."""
    if "<" not in text and "&" not in text:
        return text
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _FORMATTING.sub("", text))


def tokens(text: str) -> list[str]:
    """The words and numbers of a text, without accents, punctuation or formatting."""
    text = plain_text(text)
    bare = unicodedata.normalize("NFKD", _THOUSANDS_COMMA.sub("", text).translate(_LETTERS))
    return _TOKEN.findall("".join(c for c in bare if not unicodedata.combining(c)))


@lru_cache(maxsize=8192)
def readings(text: str) -> tuple[Words, ...]:
    """The ways in which a text is said, the likeliest first, as lower-case words."""
    ways = [_ways_to_say(token, place == 0) for place, token in enumerate(tokens(text))]
    said = (tuple(" ".join(way).split()) for way in islice(product(*ways), MOST_READINGS))
    return tuple(dict.fromkeys(words for words in said if words))


def name_readings(name: str) -> tuple[Words, ...]:
    """The readings of a name, with and without its article, unless `BOUND_SPACE` follows that."""
    full = readings(name)
    if name.startswith(f"The{BOUND_SPACE}"):
        return full
    bare = tuple(words[1:] for words in full if words[0] in ARTICLES and len(words) > 1)
    return tuple(dict.fromkeys(full + bare))
