"""Sentence patterns: a small tree that stands for every sentence that the recognizer may hear.

A pattern is never expanded, since one may stand for millions of sentences. Equal patterns hash
alike, so that whatever is compiled from one can be cached. Reuse the same object for a part that
recurs: its hash is then worked out once.
"""

from dataclasses import dataclass
from functools import cached_property

from voicehost.dialogue.grammar import MatchMode


@dataclass(frozen=True)
class Sequence:
    """The parts, one after another. With no parts it is the empty sentence."""

    parts: tuple["Pattern", ...] = ()

    @cached_property
    def _hash(self) -> int:
        return hash((Sequence, self.parts))

    def __hash__(self) -> int:
        return self._hash


@dataclass(frozen=True)
class Alternatives:
    """Any one of the choices. With no choices it matches nothing."""

    choices: tuple["Pattern", ...] = ()

    @cached_property
    def _hash(self) -> int:
        return hash((Alternatives, self.choices))

    def __hash__(self) -> int:
        return self._hash


@dataclass(frozen=True)
class Repeat:
    """The part, once or more."""

    part: "Pattern"


Pattern = str | Sequence | Alternatives | Repeat  # a str is one lower-case, normalised word
NOTHING = Sequence()
UNPARSED = "..."  # ends the text of speech that was meant for the host and fits no sentence


@dataclass(frozen=True)
class SentenceGrammar:
    """Sentences that count only as a whole utterance.

    `mode` is COMMAND where every sentence opens with the wake word, ANSWER for replies to the open
    prompt, and CALL in a running turn.
    """

    pattern: Pattern
    mode: MatchMode


def optional(part: Pattern) -> Pattern:
    return Alternatives((part, NOTHING))
