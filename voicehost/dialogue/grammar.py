"""What the host listens for, and what it heard: all that passes between it and a listener."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class MatchMode(Enum):
    """How a phrase must be said to count, and how sure the listener has to be."""

    NAME = auto()  # the live card, or a guesser's name: anywhere in a sentence, ruled at once
    RIVAL = auto()  # another card: anywhere, but it costs a point, so it needs more certainty
    CALL = auto()  # "pass", "ready": only when it is no part of a sentence; others may be talking
    ANSWER = auto()  # the reply to a question that the host has just asked
    COMMAND = auto()  # begins with the wake word; counts at any moment, from across the room


@dataclass(frozen=True)
class GrammarEntry:
    """Calls and answers are listed likeliest first."""

    key: str  # comes back in the ruling
    forms: tuple[str, ...]  # as people write them: "Dr. Who", "Rocky II", "hey host undo"
    mode: MatchMode
    lenient: bool = False  # a child may be saying this NAME, so less evidence will do


class Rival(NamedTuple):
    """Other words that fit the same sound nearly as well."""

    text: str
    behind: float  # nats: the log of how many times less likely they are


@dataclass(frozen=True)
class Recognition:
    key: str  # of the entry that was heard, or "" for a sentence
    text: str  # the form that was heard, spelled as given
    began: float  # seconds on the host's clock
    ended: float
    sure: bool = True  # where it is not, the host asks back before acting
    rivals: tuple[Rival, ...] = ()  # nearest first
    amid_talk: bool = False  # other talk, such as a television's, has been about as loud
    after_talk: bool = False  # there has been much talk lately, though it may have paused
