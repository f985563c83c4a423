"""What happens to the host. Devices, workers and the web server only put these in a queue."""

from dataclasses import dataclass
from enum import StrEnum

from voicehost.dialogue.grammar import Recognition
from voicehost.host.views import FieldKind

LONGEST_LINE = 1000  # characters of typed input


@dataclass(frozen=True)
class Opened:
    """The first event of an evening."""

    resuming: bool = False
    notices: tuple[str, ...] = ()  # what went wrong while starting up


@dataclass(frozen=True)
class Ticked:
    now: float  # seconds on the host's clock
    voice: bool = False  # someone is speaking
    answering: bool = False  # an answer is being recorded


@dataclass(frozen=True)
class Recognized:
    recognition: Recognition
    unasked: bool = False  # the speech began over the news that came before the open question


@dataclass(frozen=True)
class Recorded:
    clip: str
    prompt: int  # the prompt that asked for it


@dataclass(frozen=True)
class Transcribed:
    """Answers a `Transcribe`. The text is empty where no words were made out."""

    clip: str
    text: str


@dataclass(frozen=True)
class Typed:
    """A line of text."""

    text: str
    player: str | None = None  # from that player's private channel; None is the host's keyboard


@dataclass(frozen=True)
class Pressed:
    """A button or a key."""

    option_id: str
    player: str | None = None  # as in `Typed`
    prompt_id: int | None = None  # of the prompt that it was drawn for; None where any will do


@dataclass(frozen=True)
class Submitted:
    """A line from one of a phone's text fields. A `Receipt` on the next screens answers it."""

    text: str
    player: str | None = None  # None is the phone that goes round, between holders
    field: FieldKind = FieldKind.ANSWER
    ticket: int = 0
    prompt_id: int | None = None  # of the prompt at which it was begun
    confirmed: bool = False  # it is meant as it stands, though it sounds like a command


@dataclass(frozen=True)
class StillTyping:
    """Comes every few seconds while a line is being written on a phone."""

    player: str | None


@dataclass(frozen=True)
class Interrupted:
    """A key or a tap cut the host off."""


@dataclass(frozen=True)
class Spoken:
    """The loudspeaker has finished everything up to this `Speak`."""

    serial: int


@dataclass(frozen=True)
class Whispered:
    """The earpiece has finished this `Whisper`."""

    serial: int


@dataclass(frozen=True)
class Leaked:
    """The microphone has picked up what the earpiece was saying."""


class Component(StrEnum):
    MICROPHONE = "microphone"
    LOUDSPEAKER = "loudspeaker"
    EARPIECE = "earpiece"
    HEARING = "hearing"


@dataclass(frozen=True)
class Failed:
    part: Component
    why: str  # one sentence: the cause and the fix


@dataclass(frozen=True)
class Recovered:
    part: Component


@dataclass(frozen=True)
class Warned:
    """Something the room should be told, which does not stop the game."""

    text: str


@dataclass(frozen=True)
class PhonesChanged:
    seated: frozenset[str] = frozenset()  # players whose seat a phone holds
    awake: frozenset[str] = frozenset()  # those of them whose phone is connected now
    passed: bool = False  # a phone has been chosen to go round the table
    passed_awake: bool = False


@dataclass(frozen=True)
class Joined:
    """Someone gave a new name on a phone."""

    name: str
    ticket: int = 0  # of the `Receipt` that says why, if the name is refused


@dataclass(frozen=True)
class SeatAsked:
    """A phone wants a seat that another holds. The table is asked."""

    player: str | None  # None is the phone that goes round


@dataclass(frozen=True)
class Closed:
    """The input has ended, or Ctrl-C was pressed."""


SystemEvent = (
    Opened
    | Ticked
    | Transcribed
    | Interrupted
    | Spoken
    | Whispered
    | Leaked
    | Failed
    | Recovered
    | Warned
    | PhonesChanged
    | Joined
    | StillTyping
    | SeatAsked
    | Closed
)

Event = Recognized | Recorded | Typed | Pressed | Submitted | SystemEvent
