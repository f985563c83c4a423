"""A pattern as a deterministic automaton over words, built only where speech leads into it.

A state is the set of things that may still be left to say (Antimirov's partial derivatives). So a
list of names that twenty templates share is never copied, and a new prompt costs no compiling.

The pattern also says how likely each next word is: a choice shares its chance among its ways.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import assert_never

from voicehost.dialogue.patterns import NOTHING, Alternatives, Pattern, Repeat, Sequence

END = ""  # among the words that can come next, where the sentence can stop
PADDING_CHANCE = 0.15  # of a part that may be left out or said many times, such as "um"
AGAIN_CHANCE = 0.08  # of one more round of a repeated part
EVEN_RANKS = 150  # in a longer list, such as first names, the likelier words come first

Remainder = tuple["_Term", ...]  # to be said one after another


class _Term:
    """One distinct part of a pattern. Terms compare by identity, which is quick."""

    def __init__(self, pattern: Pattern, terms: dict[Pattern, "_Term"]) -> None:
        self.number = len(terms)
        terms[pattern] = self
        self.word = pattern if isinstance(pattern, str) else None
        self.ways: list[Remainder] = [
            tuple(terms.get(part) or _Term(part, terms) for part in way) for way in _ways(pattern)
        ]
        self.may_be_empty = any(map(_may_be_empty, self.ways))
        self._pattern, self._terms = pattern, terms
        self._after: dict[str, frozenset[Remainder]] = {}

    @cached_property
    def openings(self) -> dict[str, list[Remainder]]:
        """Each word that can come first, with the ways that open with it."""
        openings: dict[str, list[Remainder]] = {self.word: []} if self.word else {}
        for way in self.ways:
            for word in _first_words(way):
                openings.setdefault(word, []).append(way)
        return openings

    @cached_property
    def chances(self) -> dict[str, float]:
        """Of each word that can come first, and of `END`. They add up to one."""
        if self.word:
            return {self.word: 1.0}
        return _mixed(self.ways, _shares(self._pattern))

    @cached_property
    def _again(self) -> "_Term":
        again = Alternatives((NOTHING, self._pattern))
        return self._terms.get(again) or _Term(again, self._terms)

    def after(self, word: str) -> frozenset[Remainder]:
        if word not in self._after:
            rests = [rest for way in self.openings[word] for rest in _after(way, word)]
            if isinstance(self._pattern, Repeat):
                rests = [(*rest, self._again) for rest in rests]
            self._after[word] = frozenset([()] if self.word else rests)
        return self._after[word]


def _ways(pattern: Pattern) -> Iterable[tuple[Pattern, ...]]:
    match pattern:
        case str():
            return ()
        case Sequence(parts):
            return (parts,)
        case Alternatives(choices):
            return ((choice,) for choice in choices)
        case Repeat(part):
            return ((part,),)
        case _:
            assert_never(pattern)


def _shares(pattern: Pattern) -> list[float]:
    """How likely each of its ways is, in proportion."""
    match pattern:
        case Alternatives((Repeat(), Sequence(()))):
            return [PADDING_CHANCE, 1 - PADDING_CHANCE]
        case Alternatives((Sequence(()), Repeat())):
            return [1 - AGAIN_CHANCE, AGAIN_CHANCE]
        case Alternatives(choices):
            return [1 / (1 + rank / EVEN_RANKS) for rank in range(len(choices))]
        case _:
            return [1.0]


def _mixed(remainders: Iterable[Remainder], shares: list[float]) -> dict[str, float]:
    """The chances of what comes first, where one of the remainders is said."""
    chances: dict[str, float] = defaultdict(float)
    total = sum(shares)
    for remainder, share in zip(remainders, shares, strict=True):
        reached = share / total
        for _, term in _leading(remainder):
            for word, chance in term.chances.items():
                if word != END:
                    chances[word] += reached * chance
            reached *= term.chances.get(END, 0)
        if reached:
            chances[END] += reached
    return dict(chances)


def _may_be_empty(remainder: Remainder) -> bool:
    return all(term.may_be_empty for term in remainder)


def _leading(remainder: Remainder) -> Iterator[tuple[int, _Term]]:
    """The terms that the next word can belong to."""
    for place, term in enumerate(remainder):
        yield place, term
        if not term.may_be_empty:
            return


def _first_words(remainder: Remainder) -> Iterable[str]:
    return {word: None for _, term in _leading(remainder) for word in term.openings}


def _after(remainder: Remainder, word: str) -> Iterator[Remainder]:
    for place, term in _leading(remainder):
        if word in term.openings:
            yield from (rest + remainder[place + 1 :] for rest in term.after(word))


class State:
    """A place in a pattern. Sentences with the same continuations share one."""

    def __init__(
        self, remainders: frozenset[Remainder], states: dict[frozenset[Remainder], "State"]
    ) -> None:
        self._remainders, self._states = remainders, states
        self._after: dict[str, State] = {}
        self.is_final = any(map(_may_be_empty, remainders))

    @cached_property
    def words(self) -> dict[str, float]:
        """The words that can come next, and `END` where it is final, each with its chance."""
        ordered = sorted(self._remainders, key=lambda terms: [term.number for term in terms])
        return _mixed(ordered, [1.0] * len(ordered))

    def after(self, word: str) -> "State":
        """`word` is one of `words`."""
        if word not in self._after:
            left = frozenset(rest for each in self._remainders for rest in _after(each, word))
            if left not in self._states:
                self._states[left] = State(left, self._states)
            self._after[word] = self._states[left]
        return self._after[word]


def automaton(pattern: Pattern) -> tuple[State, list[str]]:
    """The state before the first word, and every word in the pattern."""
    terms: dict[Pattern, _Term] = {}
    start = State(frozenset([(_Term(pattern, terms),)]), {})
    return start, [word for word in terms if isinstance(word, str)]
