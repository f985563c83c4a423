"""What the host listens for in a turn and in a question, for hearing sound outside a game."""

from collections.abc import Iterable, Iterator

from voicehost.audio.samples import HEARING_RATE, Samples
from voicehost.core.cards import forms
from voicehost.dialogue.wanted import Manner, Ruling, Wanted
from voicehost.hearing.listener import Listener
from voicehost.host import commands

CALLS = ("pass", "foul", "wrong", "score it")
PLAYERS = ("Ana", "Ben", "Cy", "Di")
REPEAT_SECONDS = 3.0


def command_list(players: tuple[str, ...] = PLAYERS) -> tuple[Wanted, ...]:
    """The game's own commands. Each one's key is its first form."""
    options = commands.options("hey host", players, False)
    return tuple(Wanted(option.says[0], option.says, option.manner) for option in options)


def turn(deck: Iterable[str], live: str) -> tuple[Wanted, ...]:
    """A round-2 turn. A card's key is "correct" or "wrong", a space, and its first form."""
    others = (cell for cell in dict.fromkeys(deck) if cell != live)
    return (
        Wanted(f"correct {forms(live)[0]}", forms(live), Manner.NAME),
        *(Wanted(f"wrong {forms(cell)[0]}", forms(cell), Manner.RIVAL) for cell in others),
        *(Wanted(call, (call,), Manner.CALL) for call in CALLS),
        *command_list(),
    )


def question(choices: Iterable[str]) -> tuple[Wanted, ...]:
    answers = (Wanted(f"choice {choice}", (choice,), Manner.ANSWER) for choice in choices)
    return (*answers, *command_list())


def rulings(listener: Listener, blocks: Iterable[Samples]) -> Iterator[tuple[float, Ruling]]:
    """Each ruling, with the seconds of sound that had been fed when it was made."""
    fed = 0
    for block in blocks:
        fed += len(block)
        now = fed / HEARING_RATE
        yield from ((now, ruling) for ruling in listener.feed(block, now))
    yield from ((fed / HEARING_RATE, ruling) for ruling in listener.flush())


def without_repeats(made: Iterable[tuple[float, Ruling]]) -> Iterator[tuple[float, Ruling]]:
    """People repeat themselves: "Titanic! Yes, Titanic!" is one ruling."""
    last: dict[str, float] = {}
    for at, ruling in made:
        if ruling.key not in last or ruling.began > last[ruling.key] + REPEAT_SECONDS:
            yield at, ruling
        last[ruling.key] = ruling.ended
