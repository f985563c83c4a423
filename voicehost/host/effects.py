"""What the host asks of the world, in the order in which it is carried out.

The order is a promise: a chime never waits for the disk, and nothing is reported or spoken
before it has been saved.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self, get_args

from voicehost.core.match import AnyMatch
from voicehost.dialogue.grammar import GrammarEntry, MatchMode
from voicehost.dialogue.patterns import SentenceGrammar
from voicehost.dialogue.speech import Tone, Utterance
from voicehost.host.preferences import Preferences
from voicehost.host.views import Screens


@dataclass(frozen=True)
class StopSpeech:
    """Stop speaking to the room."""


@dataclass(frozen=True)
class Chime:
    """A tone at once. The host listens through it."""

    tone: Tone


@dataclass(frozen=True)
class Listen:
    entries: tuple[GrammarEntry, ...]
    record: int | None  # the prompt for which to record an answer, once the host is silent
    sentences: tuple[SentenceGrammar, ...] = ()


@dataclass(frozen=True)
class Resolved:
    """For the log: what an input came to. It holds no words and no numbers, so no secret."""

    kind: str  # of the move
    mode: MatchMode
    took_effect: bool


@dataclass(frozen=True)
class Show:
    screens: Screens


@dataclass(frozen=True)
class SetAside:
    """Keep the unfinished game's save, out of the new game's way."""


@dataclass(frozen=True)
class Save:
    match: AnyMatch


@dataclass(frozen=True)
class SavePreferences:
    preferences: Preferences


@dataclass(frozen=True)
class Report:
    """A line for `--events`."""

    type: str
    fields: Mapping[str, object]


class IfSaved(str):
    """A line that is true only if the match is on disk. If it is not, the loop says `otherwise`."""

    otherwise: str

    def __new__(cls, text: str, otherwise: str = "") -> Self:
        line = super().__new__(cls, text)
        line.otherwise = otherwise
        return line


@dataclass(frozen=True)
class Speak:
    """To the room, after whatever is already being said. `Spoken` follows."""

    serial: int
    utterances: tuple[Utterance, ...]
    question_from: int | None = None  # the place of a new question's first utterance


@dataclass(frozen=True)
class SpeakPrivately:
    """To the earpiece, cutting off what it was saying. `Whispered` follows, unless it is empty."""

    serial: int
    text: str


@dataclass(frozen=True)
class Prefetch:
    """Lines that are likely to be needed next."""

    texts: tuple[str, ...]


@dataclass(frozen=True)
class ShowCaption:
    """A line for every screen's captions, which the host does not say."""

    line: str


@dataclass(frozen=True)
class Transcribe:
    """Make a caption for this recording. Nothing waits for it."""

    clip: str


@dataclass(frozen=True)
class AnswerSeatRequest:
    player: str | None
    allowed: bool


@dataclass(frozen=True)
class Finish:
    """The game is over: delete its save and its clips, then report it."""

    report: Report


@dataclass(frozen=True)
class Exit:
    """Once the host has finished speaking."""

    refusal: str = ""  # why the game that the flags asked for cannot be played


Effect = (
    StopSpeech
    | Chime
    | Resolved
    | Listen
    | Show
    | ShowCaption
    | SetAside
    | Save
    | SavePreferences
    | Report
    | Speak
    | SpeakPrivately
    | Prefetch
    | Transcribe
    | AnswerSeatRequest
    | Finish
    | Exit
)

ORDER = get_args(Effect)
