"""A pattern as a deterministic automaton over words, built only where speech leads into it.

A state is the set of things that may still be left to say (Antimirov's partial derivatives). So a
list of names that twenty templates share is never copied, and a new prompt costs no compiling.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import assert_never

from voicehost.dialogue.patterns import Alternatives, Pattern, Repeat, Sequence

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
        self._repeats = isinstance(pattern, Repeat)
        self._after: dict[str, frozenset[Remainder]] = {}

    @cached_property
    def openings(self) -> dict[str, list[Remainder]]:
        """Each word that can come first, with the ways that open with it."""
        openings: dict[str, list[Remainder]] = {self.word: []} if self.word else {}
        for way in self.ways:
            for word in _first_words(way):
                openings.setdefault(word, []).append(way)
        return openings

    def after(self, word: str) -> frozenset[Remainder]:
        if word not in self._after:
            rests = [rest for way in self.openings[word] for rest in _after(way, word)]
            if self._repeats:
                rests += [(*rest, self) for rest in rests]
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
    def words(self) -> dict[str, int]:
        """The words that can come next, each with its place in the longest list that holds it."""
        terms = {term for remainder in self._remainders for _, term in _leading(remainder)}
        ranks: dict[str, int] = {}
        for term in sorted(terms, key=lambda term: (len(term.openings), term.number)):
            ranks.update((word, rank) for rank, word in enumerate(term.openings))
        return ranks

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
