"""When two typed answers are the same. Of spoken ones, only the judge can tell."""

import unicodedata

from voicehost.games.shared.free_answers import Reply
from voicehost.lang.en.normalize import name_readings

# Unicode's categories for emoji, currency signs and vowel signs, which readings leave out.
_TELLING_SIGNS = ("So", "Sc", "Mc")


def are_the_same(one: Reply, other: Reply) -> bool:
    """Case, punctuation, an article and figures for words make no difference. An emoji does."""
    if one.clip or other.clip:
        return False
    first, second = one.text.casefold(), other.text.casefold()
    read_alike = bool(set(name_readings(first)) & set(name_readings(second)))
    return first == second or (read_alike and _signs(first) == _signs(second))


def _signs(text: str) -> list[str]:
    return [sign for sign in text if unicodedata.category(sign) in _TELLING_SIGNS]
