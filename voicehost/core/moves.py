"""One shape for the moves of every game, so that the host can carry them unopened."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True)
class Move:
    kind: str  # a member of the game's own enum, or of `CommonMove`
    player: str | None = None
    numbers: tuple[int, ...] = ()
    text: str = ""  # what was typed
    clip: str = ""  # the name of what was recorded
    late: bool = False  # spoken about the card before the live one


class CommonMove(StrEnum):
    """Moves that come from wake-word commands.

    Every game takes JOIN, LEAVE and FINISH at any moment. It takes the others where its
    prompt lists them among its `orders`.
    """

    JOIN = "join"
    LEAVE = "leave"
    FINISH = "finish"  # end the game now; whoever leads wins
    SKIP = "skip"
    END_TURN = "end_turn"
    THROW_OUT = "throw_out"


SKIPPABLE = (Move(CommonMove.SKIP),)  # the `orders` of most prompts


class NotAllowed(Exception):
    """The rules refuse a move. The message is said to the room, so it names no secret."""
