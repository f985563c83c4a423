"""The text of one cell.

What `clean` returns is one line with no control character, escape sequence or invisible
mark, so it is safe in a terminal. Cleaning twice changes nothing. Markup stays as text.
"""

import re
import unicodedata
from contextlib import suppress

from voicehost.lang.en.normalize import plain_text

_ESCAPES = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # colours and cursor moves
    r"|(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x9c\n]*(?:\x07|\x1b\\|\x9c)?"  # titles, links
    r"|\x1b[ -/]*[0-~]"
)
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in emoji and in some scripts
_UNSEEN = ("Cc", "Cf", "Cs", "Co")
_TYPEWRITER = str.maketrans("‘’‚ʼ“”„‐‑–—−", "''''\"\"\"-----") | {
    wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)
}
_TWICE_ENCODED = re.compile("[ÂÃ][\xa0-\xbf€‰‡–œŸ]|â€")
_NOT_A_WORD = re.compile(r"[\s!-\"'-*,-/:-?\[-`{-~…]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_ARTICLES = ("the", "a", "an")


def clean(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        if _TWICE_ENCODED.search(text):  # a spreadsheet opened UTF-8 as Windows text and saved it
            with suppress(UnicodeError):
                text = text.encode("cp1252").decode("utf-8")
        text = "".join(filter(_is_seen, _ESCAPES.sub("", text)))
        text = unicodedata.normalize("NFC", text.translate(_TYPEWRITER))
        if text.replace("\u200c", "").replace("\u200d", "").isascii():
            text = text.encode("ascii", "ignore").decode()
    return " ".join(text.split())


def _is_seen(character: str) -> bool:
    return (
        character.isspace()
        or character in _JOINERS
        or unicodedata.category(character) not in _UNSEEN
    )


def identity(text: str) -> str:
    """The same for two texts that differ only in case, accents, punctuation or an article."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", plain_text(text).casefold()))
    words = _NOT_A_WORD.sub(" ", plain.replace("&", " and ")).split()
    if len(words) > 1 and words[0] in _ARTICLES and not plain.startswith("a."):
        del words[0]
    return "".join(words) or text


def shown(text: str) -> str:
    """In quotes and cut short, for a message."""
    text = clean(text[:200])
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
