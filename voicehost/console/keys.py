"""Which key makes which move, and whose a typed line is. No key here is one that types a word."""

from dataclasses import dataclass

from voicehost.host.events import Event, Interrupted, Pressed, Typed
from voicehost.host.views import Button, Screens

_ARROWS = {"pass": "right", "wrong": "down", "foul": "up"}
# By a command's move, so that a key keeps its meaning whichever commands are on offer.
_FUNCTIONS = {"undo": "f5", "pause": "f6", "resume": "f6", "repeat": "f7", "scores": "f8"}

MOVE_KEYS = ("space", *_ARROWS.values())  # these act only on an empty line
COMMAND_KEYS = tuple(dict.fromkeys(_FUNCTIONS.values()))


@dataclass(frozen=True)
class KeyBinding:
    button: Button
    key: str = ""  # empty where it must be said or typed


def holder(screens: Screens) -> str | None:
    """The player to whom the screen is turned."""
    return screens.screen.player if screens.screen else None


def turned_away(before: Screens, after: Screens) -> bool:
    """The screen has left the player who had it."""
    return holder(before) not in (None, holder(after))


def moves(screens: Screens) -> list[KeyBinding]:
    keys = {**_ARROWS, "ready": "space"}
    if screens.table.phase == "turn":
        keys["score"] = "space"
    buttons = (screens.screen or screens.table).buttons
    return _once_each([KeyBinding(button, keys.get(button.move, "")) for button in buttons])


def commands(screens: Screens) -> list[KeyBinding]:
    buttons = screens.table.commands
    return _once_each([KeyBinding(b, _FUNCTIONS.get(b.move, "")) for b in buttons])


def pressed(screens: Screens, key: str) -> Pressed | None:
    for binding in moves(screens) + commands(screens):
        if binding.key == key:
            return Pressed(binding.button.id, holder(screens), screens.table.prompt)
    return None


def entered(screens: Screens, line: str) -> Event:
    return Typed(line, holder(screens)) if line.strip() else Interrupted()


def next_phrase(screens: Screens, line: str, step: int) -> str:
    """What Tab puts on the line: each open phrase in turn. Other text is left as it is."""
    phrases = list(dict.fromkeys(["", *(o.button.say for o in moves(screens) + commands(screens))]))
    return phrases[(phrases.index(line) + step) % len(phrases)] if line in phrases else line


def _once_each(bindings: list[KeyBinding]) -> list[KeyBinding]:
    keys = [binding.key for binding in bindings]
    return [o if keys.index(o.key) == at else KeyBinding(o.button) for at, o in enumerate(bindings)]
