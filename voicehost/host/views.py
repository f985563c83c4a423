"""What screens show. The table's screen holds nothing secret; a seat's holds that seat's alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from voicehost.core.table import Players, Scores, Teams
from voicehost.dialogue.prompts import Answer, Secret
from voicehost.dialogue.speech import Tone
from voicehost.dialogue.stage import Stage


@dataclass(frozen=True)
class Button:
    id: str  # of its option: pressing it sends `Pressed(id, player, prompt)`
    label: str
    say: str  # the phrase that does the same
    move: str = ""  # the kind of move: "score", "pass", "ready" and so on
    numbers: tuple[int, ...] = ()  # of the cards, items or answers that it picks
    looks_back: bool = False  # pressed just after a change of card, it is about the card before
    confirm: str = ""  # the question that a phone asks first, where the step is costly
    group: str = ""  # its section, where it stands in a phone's menu
    minor: bool = False  # it is beside the question, so screens draw it small and last


class FieldKind(StrEnum):
    ANSWER = "answer"
    CAPTION = "caption"  # the words of one's own recording, which stays as it is
    GUESS = "guess"
    COMMAND = "command"  # whatever could be said aloud, but for answers and guesses


@dataclass(frozen=True)
class TextField:
    label: str
    kind: FieldKind = FieldKind.ANSWER
    topic: str = ""  # unsent text is kept for as long as this stays the same
    given: str = ""  # the answer that the host has from this seat
    guessed: bool = False  # `given` is the host's guess at a recording
    again: bool = False  # the seat has been called to answer once more


class Outcome(StrEnum):
    TAKEN = "taken"
    RIGHT = "right"
    WRONG = "wrong"
    REFUSED = "refused"
    UNSURE = "unsure"  # it may be meant for the host: the phone asks, and sends it again


@dataclass(frozen=True)
class Receipt:
    """What became of a line from a phone."""

    ticket: int  # of its `Submitted` or `Joined`
    outcome: Outcome
    why: str = ""


@dataclass(frozen=True)
class Countdown:
    """Sent when it starts, stops or jumps. In between, a screen counts down by itself."""

    left: float  # seconds
    length: float
    running: bool


@dataclass(frozen=True)
class TableScreen:
    prompt: int = 0
    title: str = "voicehost"  # of the game
    phase: str = "lobby"
    round: int | None = None
    player: str | None = None
    headline: str = ""
    players: Players = ()
    teams: Teams = field(default_factory=dict)
    scores: Scores = field(default_factory=dict)
    winners: tuple[str, ...] = ()
    speaking: bool = False  # the host has yet to finish putting its question
    countdown: Countdown | None = None
    answers: tuple[Answer, ...] = ()
    spoken: tuple[Answer, ...] = ()  # captions of what the room has heard, until it is on the table
    buttons: tuple[Button, ...] = ()  # the moves that may be made aloud
    commands: tuple[Button, ...] = ()  # the commonest wake-word commands
    stage: Stage = field(default_factory=Stage)  # without what has been handed in
    done: Players = ()  # who has handed in an answer
    typing: Players = ()


@dataclass(frozen=True)
class SeatScreen:
    player: str  # empty for the phone that goes round, while it is nobody's in particular
    secret: Secret | None = None
    buttons: tuple[Button, ...] = ()  # every move open to this seat, in place of the table's
    field: TextField | None = None
    menu: tuple[Button, ...] = ()  # commands, rare moves, and those of players with no phone


@dataclass(frozen=True)
class Screens:
    table: TableScreen = field(default_factory=TableScreen)
    seats: Mapping[str, SeatScreen] = field(default_factory=dict)  # each for that player's phone
    screen: SeatScreen | None = None  # while the host's own screen is turned to one player
    passed: SeatScreen = SeatScreen("")  # for the phone that goes round
    receipt: Receipt | None = None  # the latest, for the phone that sent the line


class Display(Protocol):
    """A console or the phones. No call may block or raise: the game never waits for a screen."""

    def show(self, screens: Screens) -> None: ...

    def caption(self, text: str) -> None:
        """The host is saying this to the room. It may be a `MarkedLine`."""

    def flash(self, tone: Tone) -> None:
        """The visible twin of a tone."""

    def close(self) -> None: ...
