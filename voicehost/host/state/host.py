"""All that the host knows at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from math import isfinite

from voicehost.core.match import AnyMatch
from voicehost.core.table import Players, Standing, Teams
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option, Prompt, Secret, Timer, TimerKind
from voicehost.dialogue.speech import Utterance
from voicehost.games.game import AnyGame
from voicehost.host.config import Config
from voicehost.host.events import Component, PhonesChanged
from voicehost.host.preferences import Preferences


@dataclass(frozen=True)
class Lobby:
    """What has been settled so far. The next question follows from what has not."""

    asleep: bool = False
    afterwards: bool = False  # a game has just ended
    players: Players = ()
    complete: bool = False
    misheard: tuple[tuple[int, str], ...] = ()  # a seat, and a name that it has said is wrong
    game: str = ""
    settled: frozenset[str] = frozenset()  # offers that have had their answer
    teams: Teams | None = None
    picking: tuple[int, ...] | None = None  # each seat's team, while the table forms its own
    choices: Mapping[str, str] = field(default_factory=dict)
    first: str | None = None  # "" leaves it to the lot
    rules: bool | None = None
    before: "Lobby | None" = None  # for undo


class Topic(Enum):
    WHO_JOINS = auto()
    WHO_LEAVES = auto()
    TOO_FEW = auto()
    SEAT = auto()


@dataclass(frozen=True)
class RosterQuestion:
    """A question of the host's own, which the game waits for."""

    topic: Topic
    player: str | None = None


@dataclass(frozen=True)
class RunningTimer:
    timer: Timer
    length: float  # seconds; infinite where the clock is off
    left: float  # as of the last time that it stopped
    deadline: float | None = None  # while it runs
    announced: bool = False  # the table has heard it start
    warned: bool = False
    rang: float | None = None  # when it ran out; speech under way may still count

    @property
    def is_shown(self) -> bool:
        return self.timer.pace is not TimerKind.LULL and isfinite(self.length)

    def left_at(self, now: float) -> float:
        return self.left if self.deadline is None else max(0.0, self.deadline - now)


@dataclass(frozen=True)
class Floor:
    """Who is speaking, and what was asked."""

    prompt: Prompt = field(default_factory=lambda: Prompt("", "lobby"))
    options: tuple[Option, ...] = ()  # the prompt's, with guesses, code words and commands
    id: int = 0
    asked_at: float = 0.0
    serial: int = 0  # of the last Speak or Whisper
    talking: int = 0  # the Speak that is under way
    whispering: int = 0
    last_said: tuple[Utterance, ...] = ()  # for "repeat"; forgotten once it is old news
    times_said: Mapping[str, int] = field(default_factory=dict)  # by the topic of a `Varied`
    scene: str = ""  # the key of the last prompt whose `speech` has set the scene
    teaching: bool = False  # the rules or the help are being said, and "skip" ends them
    attentive_until: float | None = None  # after the bare wake word, commands need none
    quiet_since: float = 0.0
    reminders: int = 0  # given for this prompt
    hinted: bool = False  # a spoken stray has had its hint, for this prompt
    unattended: int = 0  # moves in a row that silence has made

    @property
    def takes_guesses(self) -> bool:
        return any(option.mode is MatchMode.NAME and not option.listed for option in self.options)


@dataclass(frozen=True)
class Hearsay:
    """What the allowances for speech need to remember."""

    voice: bool = False
    voice_at: float = 0.0  # when someone last spoke
    first_word_at: float | None = None  # since the prompt was put
    clue: str | None = None  # the key of a name that was given as the clue
    lately: Mapping[str, float] = field(default_factory=dict)  # keys acted on, and when they ended
    guessed_at: float | None = None


class EarpieceCheck(Enum):
    """In the earpiece."""

    UNPROVED = auto()
    LEAKING = auto()  # the host waits for it to be turned down
    PROVED = auto()


@dataclass(frozen=True)
class Ways:
    """Where secrets can go, and which have gone."""

    phones: PhonesChanged = field(default_factory=PhonesChanged)
    holder: str | None = None  # of the screen, or of the phone that goes round
    wearer: str | None = None  # of the earpiece
    trust: EarpieceCheck = EarpieceCheck.UNPROVED
    leak_allowed: bool = False  # the microphone hears the earpiece, but the table says it cannot
    shuffle: int = 0  # code words change with it
    told: Mapping[str, Secret] = field(default_factory=dict)  # what each player has now


@dataclass(frozen=True)
class Host:
    config: Config
    preferences: Preferences = field(default_factory=Preferences)
    now: float = 0.0
    lobby: Lobby | None = None  # None while a game is being played
    match: AnyMatch | None = None
    unfinished: AnyMatch | None = None  # saved, and not being played
    saved: tuple[AnyMatch, float | None] | None = None  # with the seconds that were left
    paused: bool = False
    leaving: bool = False
    faults: Mapping[Component, str] = field(default_factory=dict)
    asides: tuple[RosterQuestion, ...] = ()
    clock: RunningTimer | None = None
    floor: Floor = field(default_factory=Floor)
    hearsay: Hearsay = field(default_factory=Hearsay)
    ways: Ways = field(default_factory=Ways)

    @property
    def playing(self) -> AnyMatch | None:
        return self.match if self.lobby is None else None

    @property
    def turn_seconds(self) -> float:
        """Of the game in play, or else of the next."""
        if self.playing:
            return self.playing.turn_seconds
        wished = self.config.presets.turn_seconds
        return self.preferences.turn_seconds if wished is None else wished

    def game_of(self, match: AnyMatch) -> AnyGame:
        return self.config.games[match.game]

    def standing_of(self, match: AnyMatch) -> Standing:
        return self.game_of(match).standing(match.state)

    def prompt_of(self, match: AnyMatch) -> Prompt:
        game = self.game_of(match)
        return game.prompt(game.table_view(match.state, match.cards))

    @property
    def players(self) -> Players:
        if self.lobby is not None:
            return self.lobby.players
        return self.standing_of(self.match).players if self.match else ()
