"""What the host listens for in a turn and in a question, for hearing sound outside a game."""

from collections.abc import Iterable, Iterator

from voicehost.asr.recognizer import Recognizer
from voicehost.audio.samples import BLOCK, HEARING_RATE, Samples
from voicehost.dialogue.grammar import GrammarEntry, MatchMode, Recognition
from voicehost.host.commands import options as commands
from voicehost.lang.en.names import forms_in_play

CALLS = ("pass", "foul", "wrong", "score it")
PLAYERS = ("Ana", "Ben", "Cy", "Di")
REPEAT_SECONDS = 3.0


def command_list(players: tuple[str, ...] = PLAYERS) -> tuple[GrammarEntry, ...]:
    """The game's own commands. Each one's key is its first form."""
    options = commands.options("hey host", players, False)
    return tuple(GrammarEntry(option.says[0], option.says, option.mode) for option in options)


def turn(deck: Iterable[str], live: str) -> tuple[GrammarEntry, ...]:
    """A round-2 turn. A card's key is "correct" or "wrong", a space, and its first form."""
    name, *others = forms_in_play(tuple(dict.fromkeys((live, *deck))))
    return (
        GrammarEntry(f"correct {name[0]}", name, MatchMode.NAME),
        *(GrammarEntry(f"wrong {other[0]}", other, MatchMode.RIVAL) for other in others),
        *(GrammarEntry(call, (call,), MatchMode.CALL) for call in CALLS),
        *command_list(),
    )


def question(choices: Iterable[str]) -> tuple[GrammarEntry, ...]:
    answers = (GrammarEntry(f"choice {choice}", (choice,), MatchMode.ANSWER) for choice in choices)
    return (*answers, *command_list())


def recognitions(
    recognizer: Recognizer, blocks: Iterable[Samples | None]
) -> Iterator[tuple[float, Recognition]]:
    """Each ruling, with the seconds of sound that had been fed when it was made.

    None stands for a block to which the host is deaf.
    """
    fed, was_deaf = 0, False
    for block in blocks:
        fed += BLOCK if block is None else len(block)
        now = fed / HEARING_RATE
        if block is not None:
            yield from ((now, recognition) for recognition in recognizer.feed(block, now))
        elif not was_deaf:
            recognizer.reset()
        was_deaf = block is None
    yield from ((fed / HEARING_RATE, recognition) for recognition in recognizer.flush())


def without_repeats(
    made: Iterable[tuple[float, Recognition]],
) -> Iterator[tuple[float, Recognition]]:
    """People repeat themselves: "Titanic! Yes, Titanic!" is one ruling."""
    last: dict[str, float] = {}
    for at, recognition in made:
        if (
            recognition.key not in last
            or recognition.began > last[recognition.key] + REPEAT_SECONDS
        ):
            yield at, recognition
        last[recognition.key] = recognition.ended
