"""Reading a list aloud, an item at a time, until somebody says "that one".

The cursor is the place of the item being read, from 0. At the list's length the reading is over,
and the host waits. Any item can be taken by its number at any point.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from voicehost.core.moves import Move, NotAllowed
from voicehost.dialogue.prompts import Option, Timer, TimerKind
from voicehost.dialogue.speech import Speech, vary
from voicehost.lang.en.intents import references, replies
from voicehost.lang.en.words import number, sentence

LULL_SECONDS = 1.5


class Browse(StrEnum):
    NEXT = "next"
    BACK = "back"
    AGAIN = "again"


@dataclass(frozen=True)
class Cursor:
    place: int = 0
    turns_back: int = 0  # so that an item read again is a new prompt

    def moved(self, kind: str, length: int) -> "Cursor":
        if kind == Browse.NEXT:
            return replace(self, place=min(self.place + 1, length))
        place = max(self.place - 1, 0) if kind == Browse.BACK else 0
        return Cursor(place, self.turns_back + 1)

    @property
    def has_moved(self) -> bool:
        return self != Cursor()

    @property
    def key(self) -> str:
        return f"{self.place}.{self.turns_back}"


def place_picked(move: Move, length: int) -> int:
    """The place, from 0, of the one item that a move names."""
    if len(move.numbers) != 1 or not 1 <= move.numbers[0] <= length:
        raise NotAllowed(f"Pick a number from one to {number(length)}.")
    return move.numbers[0] - 1


AGAIN = Option(Move(Browse.AGAIN), replies.READ_AGAIN)


def browse_speech(items: tuple[str, ...], cursor: Cursor) -> Speech:
    """The item's number and the item, or past the end the question of which."""
    if cursor.place < len(items):
        place = f"{number(cursor.place + 1).capitalize()}."
        lead = place if cursor.has_moved else vary("first item", place, "")
        return (lead, sentence(items[cursor.place]))
    return (vary("end of list", "Which number? Or say again.", "Which number?", "Your pick?"),)


def browse_options(
    items: tuple[str, ...], cursor: Cursor, kind: str, player: str
) -> tuple[Option, ...]:
    def pick(value: int) -> Move:
        return Move(kind, player, (value,))

    reading = cursor.place < len(items)
    by_number = tuple(
        Option(
            pick(value),
            replies.choosing(references.listed(value, 0 if reading else len(items), item)),
            label=f"{value}. {item}",
            seat=player,
        )
        for value, item in enumerate(items, 1)
    )
    latest = pick(min(cursor.place + 1, len(items)))
    that_one = Option(latest, replies.THAT_ONE, seat=player, listed=reading, tag="current")
    if not reading:
        return (*by_number, AGAIN, that_one)
    onward = Option(Move(Browse.NEXT), replies.NEXT)
    back = Option(Move(Browse.BACK), replies.BACK | replies.JUST_BEFORE, listed=cursor.place > 0)
    return (that_one, *by_number, onward, back, replace(AGAIN, listed=False))


def browse_timer(items: tuple[str, ...], cursor: Cursor, key: str) -> Timer | None:
    if cursor.place >= len(items):
        return None
    return Timer(key, Move(Browse.NEXT), TimerKind.LULL, LULL_SECONDS)
