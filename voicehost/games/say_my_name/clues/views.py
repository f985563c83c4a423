"""What the table may know when the host gives the clues. No seat knows more."""

from dataclasses import dataclass

from voicehost.core.cards import Cards, first_form
from voicehost.core.moves import Move
from voicehost.core.table import Players, Scores
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option
from voicehost.games.say_my_name.clues.rules import Kind, State
from voicehost.games.say_my_name.schema import CLUES
from voicehost.lang.en.names import forms_in_play
from voicehost.lang.phrasing import saying


@dataclass(frozen=True)
class TableView:
    up: str
    guessers: Players
    scores: Scores
    best: int
    card: int
    count: int
    clues: tuple[str, ...]  # those read so far
    points: int
    last_name: str  # of the card before
    missed: tuple[str, ...]  # the forms of a name whose point can still be given
    finished: bool

    @property
    def together(self) -> bool:
        return len(self.scores) == 1

    @property
    def is_last_clue(self) -> bool:
        return len(self.clues) == len(CLUES)

    @property
    def round(self) -> int:
        """A round is one card for each team."""
        return self.card // len(self.scores) + 1


def _forms(cards: Cards) -> list[tuple[str, ...]]:
    return forms_in_play(tuple(card["character"] for card in cards))


def table_view(state: State, cards: Cards) -> TableView:
    read = () if state.finished else CLUES[: state.clue]
    return TableView(
        up=state.up,
        guessers=state.teams[state.up],
        scores=state.scores,
        best=state.best,
        card=state.card,
        count=state.count,
        clues=tuple(cards[state.to_come[0]][clue] for clue in read),
        points=state.points,
        last_name=first_form(cards[state.played[-1]]["character"]) if state.played else "",
        missed=_forms(cards)[state.missed.card] if state.missed else (),
        finished=state.finished,
    )


def guesses(state: State, cards: Cards) -> tuple[Option, ...]:
    if state.finished or not state.clue:
        return ()
    return tuple(
        Option(
            Move(Kind.GUESS, numbers=(place,)),
            saying(*forms),
            MatchMode.NAME if place == state.to_come[0] else MatchMode.RIVAL,
            listed=False,
        )
        for place, forms in enumerate(_forms(cards))
        if place not in state.spares
    )
