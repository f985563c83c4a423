"""Text that a terminal can only show. Names, cards and answers all pass through here."""

import re

_BREAKS = re.compile("[\t\n\v\f\r\x85\u2028\u2029]+")
# Controls, the marks that reorder what follows them, and halves of surrogate pairs.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def sanitize(text: str) -> str:
    """The text as one line, with nothing in it that a terminal would obey."""
    return _ACTIVE.sub("", _BREAKS.sub(" ", text))
