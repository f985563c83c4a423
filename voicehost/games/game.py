"""What the host needs from a game.

Rules are pure, and their state is frozen data that refers to cards by their place in the
match's own list. Whatever speaks to the room is handed the table's view and nothing more.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from voicehost.core.cards import Cards, DeckSchema
from voicehost.core.moves import Move
from voicehost.core.table import Setup, Standing
from voicehost.dialogue.prompts import Option, Prompt, Question, Secret, TimerKind
from voicehost.dialogue.speech import Speech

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
class Game(Generic[State, TableView, SeatView]):
    key: str
    title: str
    pitch: str  # what it is, in a few words
    says: tuple[str, ...]  # how the table asks for it
    players: range
    layout: DeckSchema
    state_type: type[State]

    # The lobby.
    starter: Callable[[Setup], str]  # the question of who starts; "" where nobody does
    lesson: Callable[[Setup], tuple[str, ...]]  # the rules, a sentence or two at a time
    questions: Callable[[Setup, Cards], tuple[Question, ...]]
    pick: Callable[
        [Setup, Cards, PhoneticKeys], Cards
    ]  # the match's cards, from the top of the deck

    # The rules.
    start: Callable[[Setup, Cards], State]
    apply: Callable[[State, Move], State]
    standing: Callable[[State], Standing]
    census: Callable[[State], tuple[int, ...]]  # every card once, wherever it lies

    # What may be known.
    table_view: Callable[[State, Cards], TableView]
    seat_view: Callable[[State, Cards, str], SeatView]

    # The script. The host itself announces the winners and the final scores.
    prompt: Callable[[TableView], Prompt]
    react: Callable[[TableView, str, TableView], Speech]  # before, the kind of move, after
    secret: Callable[[SeatView], Secret | None]

    opening: Callable[[TableView], Speech] = lambda view: ()  # said once, after the deal

    # Phrases that would give a card away. They reach the listener and the parser only.
    guesses: Callable[[State, Cards], tuple[Option, ...]] = lambda state, cards: ()

    pace: TimerKind | None = None  # of the clock that players notice, where there is one
    sides: TeamMode = TeamMode.PLAYERS
    for_odd_tables: str = ""  # the game to offer where teams would be uneven
    for_listeners: str = ""  # the game to offer where someone can neither read nor be told
    has_secrets: bool = True
    has_mime: bool = False


AnyGame = Game[Any, Any, Any]
