"""The bytes of a text file, as text."""

import chardet

from voicehost.decks.sheets import Diagnostics

# What spreadsheets and editors write. A deck has too few accents to choose among all code pages,
# and with DOS Western among them, a third of Windows files are taken for it.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "mac-roman", "cp1250", "cp1251", "cp1253", "cp1255", "cp1256"),
    *("cp932", "gb18030", "big5", "cp949"),
)


def decode(data: bytes, diagnostics: Diagnostics) -> str:
    """Never raises: a byte that fits no letter becomes U+FFFD. A guessed encoding gets a note."""
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    encoding = found["encoding"] or "utf-8"  # it names none for text with control characters
    if not (data.isascii() or encoding.lower().startswith("utf")):
        diagnostics.notes.append(
            f"The file was read as {encoding}. If accents look wrong, save it as CSV UTF-8."
        )
    return data.decode(encoding, "replace")
