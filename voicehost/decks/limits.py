"""How large a deck may be. Each limit is checked before the work that it bounds."""

from voicehost.errors import BadInput

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 10 * MEGABYTE
MAX_UNPACKED_BYTES = 40 * MEGABYTE
MAX_CARDS = 50_000
MAX_ROWS = 4 * MAX_CARDS  # blank rows count
MAX_COLUMNS = 200
MAX_CELLS = 20 * MAX_CARDS
MAX_CELL_CHARACTERS = 1000
MAX_PROBLEMS = 100  # any more are only counted


def too_many(limit: int, things: str) -> BadInput:
    return BadInput(f"it has more than the limit of {limit:,} {things}; make it smaller.")


def too_long(row: int) -> BadInput:
    return BadInput(
        f"row {row} has a text longer than the limit of {MAX_CELL_CHARACTERS:,} characters; "
        "shorten it, and give each card a row of its own."
    )
