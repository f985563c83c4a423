"""The one matcher from a whole utterance, typed or spoken, to the options that it chooses.

An utterance must be an option's phrasing from end to end, with only padding round it. So a
negation, a question or a remark that merely holds an option is not that option.

hassil parses the templates, but they are matched here, as patterns: those are what the recognizer
searches, so nothing can be heard that cannot be matched, and hassil's matcher has no repetition.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache

from voicehost.dialogue.patterns import Alternatives, Pattern, Repeat, Sequence, optional
from voicehost.dialogue.prompts import Option
from voicehost.dialogue.templates import pattern_of, rule
from voicehost.lang.en.fillers import HESITATIONS
from voicehost.lang.en.normalize import Words, readings
from voicehost.lang.en.words import NUMBERS
from voicehost.lang.phrasing import Phrasing

LONGEST_SENTENCE = 40  # words


_EMPTY = ""  # among a pattern's first words, where it also stands for no words at all


@lru_cache(maxsize=16384)
def _first_words(pattern: Pattern) -> frozenset[str]:
    match pattern:
        case str():
            return frozenset((pattern.replace("'", ""),))
        case Repeat(part):
            return _first_words(part)
        case Alternatives(choices):
            return frozenset[str]().union(*map(_first_words, choices))
        case Sequence(parts):
            words = frozenset((_EMPTY,))
            for part in parts:
                if _EMPTY in words:
                    words = words - {_EMPTY} | _first_words(part)
            return words


class Chart:
    """Where in one utterance each pattern can end, remembered for each start."""

    def __init__(self, words: Words) -> None:
        self.words = tuple(word.replace("'", "") for word in words)
        self._known: dict[tuple[Pattern, int], frozenset[int]] = {}

    def ends(self, pattern: Pattern, start: int) -> frozenset[int]:
        first = _first_words(pattern)
        if self.word_at(start) not in first:
            return frozenset((start,) if _EMPTY in first else ())
        if isinstance(pattern, str):
            return self.past_word(start)
        if (known := self._known.get((pattern, start))) is None:
            known = self._known[pattern, start] = self._search(pattern, start)
        return known

    def word_at(self, place: int) -> str | None:
        return self.words[place] if place < len(self.words) else None

    def past_word(self, place: int) -> frozenset[int]:
        return frozenset((place + 1,))

    def tail_starts(self) -> set[int]:
        """The places after which there is only padding."""
        end = len(self.words)
        return {at for at in range(end + 1) if end in self.ends(padding("tail"), at)}

    def _search(self, pattern: Sequence | Alternatives | Repeat, start: int) -> frozenset[int]:
        match pattern:
            case Alternatives(choices):
                return frozenset[int]().union(*(self.ends(choice, start) for choice in choices))
            case Sequence(parts):
                places = frozenset((start,))
                for part in parts:
                    if not (places := self._after(part, places)):
                        break
                return places
            case Repeat(part):
                places = new = self.ends(part, start)
                while new := self._after(part, new) - places:
                    places |= new
                return places

    def _after(self, pattern: Pattern, starts: Iterable[int]) -> frozenset[int]:
        return frozenset[int]().union(*(self.ends(pattern, start) for start in starts))


@cache
def padding(name: str) -> Pattern:
    return optional(Repeat(rule(name)))


def core(phrasing: Phrasing) -> Pattern:
    """People say a thing twice over: "nah, we know how to play"."""
    return Repeat(pattern_of(phrasing))


def padded(pattern: Pattern) -> Pattern:
    return Sequence((padding("lead"), pattern, padding("tail")))


def word_lists(line: str) -> list[Words]:
    """Its readings, the likeliest first. None, if it is too long to be a reply."""
    ways = [words for words in readings(line) if len(words) <= LONGEST_SENTENCE]
    fluent = (tuple(word for word in words if word not in HESITATIONS) for words in ways)
    return list(dict.fromkeys((*ways, *filter(None, fluent))))


def fits(line: str, pattern: Pattern) -> bool:
    return any(len(words) in Chart(words).ends(pattern, 0) for words in word_lists(line))


def is_phrased(line: str, phrasing: Phrasing) -> bool:
    return fits(line, padded(core(phrasing)))


def opens_with(line: str, pattern: Pattern) -> bool:
    return any(
        Chart(words).ends(Sequence((padding("lead"), pattern)), 0) for words in word_lists(line)
    )


def best_options(line: str, options: tuple[Option, ...]) -> tuple[Option, ...]:
    """Those that explain most of the line, in their order. Several mean that it is ambiguous."""
    for words in word_lists(line):
        chart = Chart(words)
        starts, stops = chart.ends(padding("lead"), 0), chart.tail_starts()
        spans = [
            ((end - start, start), option)  # of two as long, the later: "yeah, no"
            for option in options
            for start in starts
            for end in chart.ends(core(option.phrasing), start) & stops
            if end > start
        ]
        if spans:
            best = max(span for span, _ in spans)
            return tuple(_filled(o, line, words) for span, o in spans if span == best)
    return ()


def _filled(option: Option, line: str, words: Words) -> Option:
    if option.takes_numbers is None or not is_phrased(line, option.takes_numbers):
        return option
    numbers = tuple(NUMBERS[word] for word in words if word in NUMBERS)
    return replace(option, move=replace(option.move, numbers=numbers))
