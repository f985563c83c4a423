"""The bytes of a text file, as text with "\\n" for every line end.

Unicode is recognised for certain. Anything else is a guess, and the findings say so.
"""

import codecs
import re

from voicehost.decks.sheets import Diagnostics
from voicehost.errors import BadInput

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 50_000
_WESTERN = ("cp1252", "mac_roman", "cp850")  # what spreadsheets write; the first wins a tie
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "big5", "cp949"]
_BINARY = re.compile("[\x01-\x06\x0e-\x19]")
_FIX = "save it as CSV UTF-8"

# A general detector needs more than the two or three accents of a list of English names, so the
# Western encodings are told apart by whether each odd character stands where it would in print.
_LIKELY = (
    (3, re.compile(r"(?<=[A-Za-z])’(?=(?:s|t|d|m|ll|re|ve)\b|[A-Z])|(?<=s)’(?= )")),
    (5, re.compile(r"(?<!\w)[“‘][^\n“‘]{1,200}[”’]")),
    (3, re.compile(r"(?<= )[–—](?= )|(?m:^•)")),
    (2, re.compile("[éèáàâäãåçêëíïîñóôöøúüûßæ](?![A-Z])")),
    (2, re.compile(r"(?<!\w)[ÉÅÖÜÄÁÓÍÇØ](?=[a-z])|(?<=[A-Z])É|[£€](?=\d)|(?<=\w)…(?!\w)")),
    (1, re.compile(r"(?<=\w)[’–—\xa0](?=\w)|(?<=[a-z])[òìùõýšžœ](?![A-Z])")),
)
_UNLIKELY = re.compile(
    r"\ufffd|(?<=[a-z])[À-ÞŠŽŒ]"  # a lost letter, or a capital within a word
    r"|(?<=[A-Za-z])(?:[²³¹¼-¾ƒˆ]|[^\w\x00-\x7f\xa0’–—…·´])(?=\w)"  # a symbol within a word
)


def decode(data: bytes, findings: Diagnostics) -> str:
    wide = _wide_encoding(data)
    text = data.decode(wide, "replace") if wide else _narrow(data, findings)
    sample = text[:_SAMPLE_BYTES]
    if len(_BINARY.findall(sample)) > 3 + len(sample) // 50:
        raise BadInput("it is not text; save the deck as CSV, xlsx or plain text.")
    text = text.replace("\0", "").replace("\ufeff", "").replace("\r\r\n", "\n")
    for line_end in ("\r\n", "\r", "\u2028", "\u2029", "\x85"):
        text = text.replace(line_end, "\n")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE_BYTES]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 and min(even, odd) < len(sample) / 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _narrow(data: bytes, findings: Diagnostics) -> str:
    if _is_utf8(data):
        return data.decode()
    # Lines pasted in from another program may be in another encoding than the rest.
    lines = re.split(rb"(?<=[\r\n])(?![\r\n])", data, maxsplit=_SAMPLE_BYTES)
    sample = b"".join(line for line in lines if not _is_utf8(line))[:_SAMPLE_BYTES]
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample)))
    if 2 * in_runs > len(re.findall(rb"[\x80-\xff]", sample)) and (script := _script(sample)):
        findings.problems.append(
            f"The file is not Unicode and was read as {script}, which may be wrong; {_FIX}."
        )
        return data.decode(script, "replace")
    encoding = max(_WESTERN, key=lambda name: _likelihood(sample.decode(name, "replace")))
    text = "".join(
        line.decode("utf-8" if _is_utf8(line) else encoding, "replace") for line in lines
    )
    if odd := _UNLIKELY.search(text):
        row = len(text[: odd.end()].splitlines())
        findings.problems.append(
            f"Row {row} has a letter that may be misread, as the file is not Unicode; {_FIX}."
        )
    else:
        findings.notes.append(f"The file was read as {encoding}. If accents look wrong, {_FIX}.")
    return text


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _likelihood(text: str) -> int:
    signs = sum(weight * len(pattern.findall(text)) for weight, pattern in _LIKELY)
    return signs - 3 * len(_UNLIKELY.findall(text))


def _script(sample: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=_OTHER_SCRIPTS).best()
    return best.encoding if best else None
