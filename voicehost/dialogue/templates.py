"""Compiles phrasings to patterns, which serve both the matcher and the recognizer."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from voicehost.dialogue.patterns import Alternatives, Pattern, Repeat, Sequence
from voicehost.lang.en.intents.rules import RULES, SPELLINGS
from voicehost.lang.en.normalize import readings
from voicehost.lang.phrasing import Phrasing

if TYPE_CHECKING:
    from hassil.expression import Expression


@lru_cache(maxsize=4096)
def pattern_of(phrasing: Phrasing) -> Pattern:
    """Its keyphrases and its templates. Raises KeyError for an unknown rule or an empty slot."""
    ways = [_sequence(words) for say in phrasing.says for words in readings(say)]
    for group in phrasing.templates:
        ways += (_compiled(_parsed(text), dict(group.slots)) for text in group.texts)
    return Alternatives(tuple(ways))


@cache
def rule(name: str) -> Pattern:
    return _compiled(_parsed(RULES[name]), {})


@cache
def _parsed(template: str) -> "Expression":
    from hassil import parse_sentence

    return parse_sentence(template).expression


def _compiled(expression: "Expression", slots: dict[str, Phrasing]) -> Pattern:
    from hassil import expression as syntax

    match expression:
        case syntax.TextChunk(text=text):
            return _sequence(tuple(text.lower().split()))
        case syntax.RuleReference(rule_name=name):
            return _recurring(name, rule(name.rstrip("+")))
        case syntax.ListReference(list_name=name):
            return _recurring(name, pattern_of(slots[name.rstrip("+")]))
        case syntax.Alternative(items=items):
            return Alternatives(tuple(_compiled(item, slots) for item in items))
        case syntax.Sequence(items=items):
            parts = tuple(p for item in items if (p := _compiled(item, slots)) != Sequence())
            return parts[0] if len(parts) == 1 else Sequence(parts)
        case _:
            raise ValueError(f"templates have no {type(expression).__name__}")


def _recurring(name: str, pattern: Pattern) -> Pattern:
    return Repeat(pattern) if name.endswith("+") else pattern


@lru_cache(maxsize=8192)
def _sequence(words: tuple[str, ...]) -> Pattern:
    parts = tuple(map(_word, words))
    return parts[0] if len(parts) == 1 else Sequence(parts)


def _word(word: str) -> Pattern:
    """A contraction also stands for its full form."""
    if word not in SPELLINGS:
        return word
    return Alternatives((word, *(Sequence(tuple(way.split())) for way in SPELLINGS[word])))
