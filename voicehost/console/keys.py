"""Which key makes which move, and whose a typed line is. No key here is one that types a word."""

from dataclasses import dataclass

from voicehost.host.boards import Boards, Button
from voicehost.host.events import Event, Interrupted, Typed

_ARROWS = {"pass": "right", "wrong": "down", "foul": "up"}
# By a command's last word, so that a key keeps its meaning whichever commands are on offer.
_FUNCTIONS = {"undo": "f5", "pause": "f6", "resume": "f6", "repeat": "f7", "score": "f8"}

MOVE_KEYS = ("space", *_ARROWS.values())  # these act only on an empty line
COMMAND_KEYS = tuple(dict.fromkeys(_FUNCTIONS.values()))


@dataclass(frozen=True)
class Offer:
    button: Button
    key: str = ""  # empty where it must be said or typed


def holder(boards: Boards) -> str | None:
    """The player to whom the screen is turned."""
    return boards.screen.player if boards.screen else None


def turned_away(before: Boards, after: Boards) -> bool:
    """The screen has left the player who had it."""
    return holder(before) not in (None, holder(after))


def moves(boards: Boards) -> list[Offer]:
    keys = {**_ARROWS, "ready": "space"}
    if boards.table.phase == "turn":
        keys["score"] = "space"
    buttons = (boards.screen or boards.table).buttons
    return _once_each([Offer(button, keys.get(button.move, "")) for button in buttons])


def commands(boards: Boards) -> list[Offer]:
    buttons = boards.table.commands
    return _once_each([Offer(b, _FUNCTIONS.get(b.say.rpartition(" ")[2], "")) for b in buttons])


def pressed(boards: Boards, key: str) -> Typed | None:
    for offer in moves(boards) + commands(boards):
        if offer.key == key:
            return Typed(offer.button.say, holder(boards), boards.table.prompt)
    return None


def entered(boards: Boards, line: str) -> Event:
    return Typed(line, holder(boards)) if line.strip() else Interrupted()


def next_phrase(boards: Boards, line: str, step: int) -> str:
    """What Tab puts on the line: each open phrase in turn. Other text is left as it is."""
    phrases = list(dict.fromkeys(["", *(o.button.say for o in moves(boards) + commands(boards))]))
    return phrases[(phrases.index(line) + step) % len(phrases)] if line in phrases else line


def _once_each(offers: list[Offer]) -> list[Offer]:
    keys = [offer.key for offer in offers]
    return [o if keys.index(o.key) == at else Offer(o.button) for at, o in enumerate(offers)]
