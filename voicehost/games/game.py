"""What the host needs from a game.

Rules are pure, and their state is frozen data that refers to cards by their place in the
match's own list. Whatever speaks to the room is handed the table's view and nothing more.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from voicehost.core.cards import Cards, DeckSchema
from voicehost.core.moves import Move
from voicehost.core.table import Setup, Standing
from voicehost.dialogue.prompts import Option, Prompt, Question, Secret, TimerKind
from voicehost.dialogue.speech import Speech
from voicehost.dialogue.stage import Stage
from voicehost.games.highlights import Highlights
from voicehost.lang.phrasing import Phrasing, saying

State = TypeVar("State")
TableView = TypeVar("TableView")
SeatView = TypeVar("SeatView")

PhoneticKeys = Callable[[str], frozenset[str]]  # two names sound alike when their sets meet


class TeamMode(Enum):
    PLAYERS = auto()
    TEAMS = auto()
    TEAMS_OR_TOGETHER = auto()


class TooFewCards(Exception):
    """The deck cannot serve this table. The message says what it needs."""


@dataclass(frozen=True)
class Rewound(Generic[State]):
    """Where an undo leads."""

    state: State
    why: str = ""  # told to the room, where that is not quite how things stood


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State, TableView, SeatView]):
    """The first ten fields make a whole game. The others default to adding nothing."""

    key: str
    title: str
    players: range
    schema: DeckSchema
    state_type: type[State]
    start: Callable[[Setup, Cards], State]
    apply: Callable[[State, Move], State]  # raises NotAllowed; see `CommonMove` for what all take
    standing: Callable[[State], Standing]
    table_view: Callable[[State, Cards], TableView]  # what everyone may know
    prompt: Callable[[TableView], Prompt]

    # The lobby.
    pitch: str = ""  # what it is, in a few words
    called: Phrasing | None = None  # how the table asks for it, if not just by its title
    starter: Callable[[Setup], str] = lambda setup: ""  # the question of who starts
    lesson: Callable[[Setup], tuple[str, ...]] = lambda setup: ()  # a sentence or two at a time
    questions: Callable[[Setup, Cards], tuple[Question, ...]] = lambda setup, deck: ()
    # The match's cards, from the top of the deck. Raises TooFewCards.
    pick: Callable[[Setup, Cards, PhoneticKeys], Cards] = lambda setup, deck, keys: deck
    team_mode: TeamMode = TeamMode.PLAYERS
    for_odd_tables: str = ""  # the game to offer where teams would be uneven
    for_listeners: str = ""  # the game to offer where someone can neither read nor be told
    has_mime: bool = False

    # Levels. By default the host hands `pick` only cards that suit the whole table.
    by_level: bool = False  # the game itself deals each player from their own level
    relevel: Callable[[State, Cards, Setup], State] | None = None  # for a change after the deal

    # The script. The host itself announces the winners and the final scores.
    opening: Callable[[TableView], Speech] = lambda view: ()  # said once, after the deal
    react: Callable[[TableView, str, TableView], Speech] = lambda before, kind, after: ()
    stage: Callable[[TableView], Stage] = lambda view: Stage()  # for the television's show
    timer_kind: TimerKind | None = None  # of the clock that players notice, where there is one
    highlights: Highlights[TableView] = field(default_factory=Highlights)

    # Undo. `rewind` is given the earlier state and the present one. It mends the first for what
    # the room has been told in between, or raises NotAllowed.
    rewind: Callable[[State, State], Rewound[State]] = lambda then, now: Rewound(then)
    move_names: Mapping[str, str] = field(default_factory=dict)  # by kind: "{player}'s bet"

    # What the room must not know. Guesses reach the recognizer and the matcher only.
    seat_view: Callable[[State, Cards, str], SeatView] | None = None
    secret: Callable[[SeatView], Secret | None] = lambda view: None
    guesses: Callable[[State, Cards], tuple[Option, ...]] = lambda state, cards: ()

    # For the tests of every game, where cards move between piles: each once, wherever it lies.
    census: Callable[[State], tuple[int, ...]] | None = None

    @property
    def phrasing(self) -> Phrasing:
        return self.called or saying(self.title.lower())

    @property
    def has_secrets(self) -> bool:
        return self.seat_view is not None


AnyGame = Game[Any, Any, Any]
