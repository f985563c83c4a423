"""What screens show. The table's board holds nothing secret; a seat's holds that seat's alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from voicehost.core.table import Players, Scores, Teams
from voicehost.dialogue.prompts import Answer, Secret
from voicehost.dialogue.speech import Tone


@dataclass(frozen=True)
class Button:
    id: str  # of its option: pressing it sends `Pressed(id, player, prompt)`
    label: str
    say: str  # the phrase that does the same
    move: str = ""  # the kind of move: "score", "pass", "ready" and so on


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
    buttons: tuple[Button, ...] = ()  # the moves that may be made aloud
    commands: tuple[Button, ...] = ()  # the commonest wake-word commands


@dataclass(frozen=True)
class SeatScreen:
    player: str
    secret: Secret | None = None
    buttons: tuple[Button, ...] = ()  # every move open to this seat, in place of the table's
    typing: str = ""  # the label of the text field, where an answer or a guess is awaited


@dataclass(frozen=True)
class Screens:
    table: TableScreen = field(default_factory=TableScreen)
    seats: Mapping[str, SeatScreen] = field(default_factory=dict)  # each for that player's phone
    screen: SeatScreen | None = None  # while the host's own screen is turned to one player
    passed: SeatScreen | None = None  # while one player holds the phone that goes round


class Display(Protocol):
    """A console or the phones. No call may block or raise: the game never waits for a screen."""

    def show(self, screens: Screens) -> None: ...

    def caption(self, text: str) -> None:
        """The host is saying this to the room."""

    def flash(self, tone: Tone) -> None:
        """The visible twin of a tone."""

    def close(self) -> None: ...
