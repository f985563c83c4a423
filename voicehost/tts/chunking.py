"""From any text to short phrases that a speech engine can only read out.

No phrase holds markup for any engine: square brackets are phonemes to eSpeak and Piper and commands
to macOS, angle brackets are XML to Windows, and control characters are commands to eSpeak.
A sentence is cut in the same places wherever it stands, so that its phrases can be cached.
"""

import re
import unicodedata

from voicehost.lang.en.normalize import readings
from voicehost.tts.respellings import respelled

LONGEST_TEXT = 5_000  # characters; the rest is not spoken
LONGEST_PHRASE = 80  # Piper takes more than a megabyte of memory for each character
DIGIT_LENGTH = 10  # characters that a digit of a large number takes in words
LONGEST_WORD = 40
QUICK_PHRASE = 40  # a longer sentence is cut at its commas, so that its start is ready sooner
SHORTEST_CLAUSE = 10

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z])|(?<=[.!?][\"')])\s+(?=[^a-z])")
_ABBREVIATION = re.compile(r"\b(?:[A-Z]|Mr|Mrs|Ms|Dr|St|Mt|Jr|Sr|Prof|Capt|Vol|vs)\.$")
_CLAUSE_END = re.compile(r"(?<=[,;:])\s+")
_NUMERAL = re.compile(r"\b([A-Z][a-z]+) (?=[IVX]{2,}\b)(X{0,3}(?:IX|IV|V?I{0,3}))\b")
_YEAR = re.compile(r"(?<![\d.,:$£€])\b1[1-9]\d\d\b(?![.,:]\d)")
_LARGE_NUMBER = re.compile(r"\d[\d,]+\d")
_RULERS = re.compile(
    "Henry|Elizabeth|Louis|George|Charles|Edward|Richard|William|James|Paul|Ramses|Ramesses"
)
_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "—": ", "})
_MARKUP = re.compile(r"[\[\]<>{}|\\^~*_`]")


def _numeral(found: re.Match[str]) -> str:
    """eSpeak would say "Rocky roman two"."""
    ways = readings(f"x {found[2]}")
    return " ".join((found[1], *ways[-1 if _RULERS.fullmatch(found[1]) else 0][1:]))


def _speakable(text: str) -> str:
    text = unicodedata.normalize("NFKC", text[:LONGEST_TEXT])[:LONGEST_TEXT].translate(_PLAIN)
    text = re.sub(r"\s", " ", text)
    text = "".join(letter for letter in text if unicodedata.category(letter)[0] != "C")
    text = re.sub(r"_{2,}", " blank ", text)
    text = text.replace(" < ", " less than ").replace(" > ", " more than ")
    text = _NUMERAL.sub(_numeral, _MARKUP.sub(" ", text))
    text = _YEAR.sub(lambda year: " ".join(readings(year[0])[0]), text)
    return " ".join(re.findall(rf"\S{{1,{LONGEST_WORD}}}", respelled(text)))


def _sentences(text: str) -> list[str]:
    found: list[str] = []
    for part in _SENTENCE_END.split(text):
        if found and _ABBREVIATION.search(found[-1][-8:]):
            found[-1] += f" {part}"
        else:
            found.append(part)
    return found


def _clauses(sentence: str) -> list[str]:
    if len(sentence) <= QUICK_PHRASE:
        return [sentence]
    found: list[str] = []
    for part in _CLAUSE_END.split(sentence):
        slow_start = len(found) == 1 and len(found[0]) + len(part) > QUICK_PHRASE
        if found and min(len(found[-1]), len(part)) < SHORTEST_CLAUSE and not slow_start:
            found[-1] += f" {part}"
        else:
            found.append(part)
    return found


def _length_in_words(clause: str) -> int:
    return len(clause) + (DIGIT_LENGTH - 1) * sum(map(len, _LARGE_NUMBER.findall(clause)))


def _halved(clause: str) -> list[str]:
    """Cut in the middle until it is short enough, so that no word is left over by itself."""
    if _length_in_words(clause) <= LONGEST_PHRASE or " " not in clause:
        return [clause]
    spaces = (at for at, letter in enumerate(clause) if letter == " ")
    cut = min(spaces, key=lambda at: abs(at - len(clause) / 2))
    return [*_halved(clause[:cut]), *_halved(clause[cut + 1 :])]


def phrases(text: str) -> list[str]:
    """In order, and without those that are only punctuation."""
    clauses = (clause for sentence in _sentences(_speakable(text)) for clause in _clauses(sentence))
    found = (phrase for clause in clauses for phrase in _halved(clause))
    return [each for each in found if any(unicodedata.category(c)[0] in "LNS" for c in each)]


def pause_after(phrase: str) -> float:
    """Seconds, at the usual pace."""
    end = phrase.rstrip("\"')")[-1:]
    return 0.28 if end in ".!?" else 0.13 if end in ",;:" else 0.03
