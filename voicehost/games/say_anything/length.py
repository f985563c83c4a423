"""How long a game of Say Anything lasts: by laps of the table, or twelve rounds."""

from voicehost.core.table import Setup, from_seat
from voicehost.games.say_anything.state import Edition, State

ROUNDS_IN_2013 = 12


def edition_of(setup: Setup) -> Edition:
    return Edition.LATER if setup.choices.get("edition") == Edition.LATER else Edition.ORIGINAL


def questions_each(players: int) -> int:
    return 3 if players <= 4 else 2 if players <= 6 else 1


def rounds_in_all(state: State) -> int:
    """As things stand: under the original rules it changes when someone joins or leaves."""
    if state.edition is Edition.LATER:
        return ROUNDS_IN_2013
    everyone = state.seating.everyone
    played_this_lap = from_seat(everyone, state.opener).index(state.round.judge)
    played_before = state.number - 1 - played_this_lap
    return played_before + state.laps * len(everyone)
