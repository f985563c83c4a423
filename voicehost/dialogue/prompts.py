"""A prompt is the host's cue card: say this, accept these phrases, for this long.

Its options are the one table of phrases. The recogniser's grammar, the parser of typed lines,
the buttons and "what can I say" all come from it.
"""

from dataclasses import dataclass
from enum import Enum, auto

from voicehost.core.moves import Move
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.speech import Speech
from voicehost.lang.phrasing import Phrasing, saying


class InputRoute(Enum):
    """Which way an option must reach the host."""

    ALOUD = auto()
    HAND = auto()  # a number in a private hand: privately, or aloud where it gives nothing away
    SECRET = auto()  # privately, or aloud as a code word that the host makes up


def option_id(move: Move, tag: str = "") -> str:
    return "|".join((move.kind, move.player or "", *map(str, move.numbers), move.text, tag))


@dataclass(frozen=True)
class Option:
    """A move that is open, and the ways to choose it."""

    move: Move
    phrasing: Phrasing
    mode: MatchMode = MatchMode.ANSWER
    label: str = ""  # on a button, where the first phrase would not do
    seat: str | None = None  # whose move it is; None where it is anybody's
    route: InputRoute = InputRoute.ALOUD
    listed: bool = True  # False keeps it off the buttons, the help and the `listening` event
    button: bool = True  # False keeps a listed option off the buttons and the help
    refusal: str = ""  # said in place of making the move
    offers: Move | None = None  # the open move that `refusal` suggests, and a prompt yes makes
    takes_numbers: Phrasing | None = None  # wordings of it whose numbers become the move's
    costly: bool = False  # spoken in other words than a keyphrase, it is asked back first
    looks_back: bool = False  # spoken just after a change of card, it is about the card before
    likeliest: bool = False  # to be said, so that it is listened for first wherever it is listed
    names_guesser: bool = False  # it credits the guess just made; as a NAME it counts only then
    shown_to: tuple[str, ...] = ()  # whose phones carry its button, though anyone may say it
    mends_a_guess: bool = False  # phones offer it only once a guess has been turned down
    tag: str = ""  # tells it from another open option with the same move

    @property
    def id(self) -> str:
        """What buttons, keys and grammars know it by. No change of wording changes it."""
        return option_id(self.move, self.tag)

    @property
    def says(self) -> tuple[str, ...]:
        return self.phrasing.says


class TimerKind(Enum):
    TURN = auto()  # as long as the table's turns, with the tones for go, ten seconds and time
    REPLY = auto()  # as long as the table's turns, to begin speaking in
    FIXED = auto()  # `seconds`, unless the clock is off
    LULL = auto()  # `seconds` of waiting that nobody is shown; runs with the clock off too


@dataclass(frozen=True)
class Timer:
    """Runs while the host is silent and the game is not paused."""

    key: str  # a new key starts it afresh
    move: Move  # made when it runs out
    kind: TimerKind
    seconds: float = 0


@dataclass(frozen=True)
class FreeAnswer:
    """Any other speech is recorded, and any other text taken, as the prompt's player's."""

    kind: str  # of the move, which gets `player`, and `clip` or `text`
    others: tuple[str, ...] = ()  # who else may send theirs privately meanwhile
    label: str = "Your answer"
    recorded: bool = True  # False where it can only be typed

    @property
    def option(self) -> Option:
        return Option(Move(self.kind), saying(), listed=False)


@dataclass(frozen=True)
class Answer:
    number: int
    player: str
    text: str  # a caption where it was spoken
    guessed: bool = False  # `text` is the host's guess at a recording
    clip: str = ""  # the recording's name, by which the host finds its caption


@dataclass(frozen=True)
class Prompt:
    key: str  # names the question; it is put, and old taps lapse, when this changes
    phase: str
    speech: Speech = ()
    options: tuple[Option, ...] = ()  # the first listed one brings the end of the game nearer
    round: int | None = None
    player: str | None = None
    headline: str = ""  # for screens: what is going on, in public words
    reminder: str = ""  # said after a silence, and with the help
    timer: Timer | None = None
    free: FreeAnswer | None = None
    answers: tuple[Answer, ...] = ()
    orders: tuple[Move, ...] = ()  # the wake-word moves that are open: see `Order`
    impatient: bool = False  # a player who stays silent through the reminders is skipped
    private: bool = False  # `player` needs their secret now, though no option is private
    hands_over: bool = False  # answering it says that `player` has the shared screen or earpiece
    clue_first: bool = False  # the first word spoken may be the clue, and so is no wrong guess
    guessers: tuple[str, ...] = ()  # who may guess; empty where everyone but `player` may
    miss: Move | None = None  # made when a guesser privately types a guess that is on no card
    # What `player` is to do, where `speech` only sets the scene. A handover comes between the two,
    # and after an interruption this alone is said again.
    instruction: Speech = ()
    question: Speech = ()  # the card in play, for a table that asks to hear "the question" again

    @property
    def lines(self) -> Speech:
        return (*self.speech, *self.instruction)

    @property
    def is_hurried(self) -> bool:
        """It is played against the clock, unless the table has switched that off."""
        return self.timer is not None and self.timer.kind is not TimerKind.LULL


@dataclass(frozen=True)
class Secret:
    """For one player only."""

    text: str  # all of it, as it is read out
    card: str = ""  # the name to be guessed, shown large
    cards: tuple[str, ...] = ()  # a hand, in the order of its numbers
    notes: tuple[str, ...] = ()  # shown small beside `card` or `cards`


@dataclass(frozen=True)
class Choice:
    value: str
    phrasing: Phrasing


@dataclass(frozen=True)
class Question:
    """Something to settle in the lobby. The answer lands in `Setup.choices[key]`."""

    key: str
    text: str  # empty where it is not asked, but the table may bring it up before the start
    choices: tuple[Choice, ...]
    offer: str = ""  # where it is not asked: how the table is told that it may bring it up
