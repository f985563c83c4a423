"""What every kind of file is turned into before it is read as cards."""

from dataclasses import dataclass, field
from typing import NamedTuple

from voicehost.decks.limits import MAX_PROBLEMS


class Row(NamedTuple):
    number: int  # as a spreadsheet or an editor shows it
    cells: list[str]  # as they stand in the file, not yet cleaned


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]  # blank rows are left out
    name: str = ""
    separator: str = ""  # where it was text, in which a separator may really be part of a name
    faults: tuple[tuple[int, int, str], ...] = ()  # row, column from 0, and what is wrong there
    has_header: bool = False  # its first row is known to name the columns


@dataclass
class Diagnostics:
    """Problems are faults in the file. Notes tell how a sound file was read."""

    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def capped(sentences: list[str]) -> tuple[str, ...]:
    more = len(sentences) - MAX_PROBLEMS
    if more <= 1:
        return tuple(sentences)
    return (*sentences[:MAX_PROBLEMS], f"There are {more:,} more; mend these and check again.")
