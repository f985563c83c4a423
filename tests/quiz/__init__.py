"""The smallest game: a pattern for a new one, and proof that the host supplies the rest."""

from dataclasses import dataclass, replace

from voicehost.core.cards import DeckSchema
from voicehost.core.moves import CommonMove, Move
from voicehost.core.table import Scores, Standing, awarded, leaders
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.games.game import Game
from voicehost.games.shared.seating import join_or_leave
from voicehost.lang.en.intents.guessing import PASS
from voicehost.lang.phrasing import saying

QUESTIONS = 10


@dataclass(frozen=True)
class State:
    scores: Scores  # in seat order
    left: int  # questions to go; the live card is cards[left - 1]

    @property
    def up(self):
        return list(self.scores)[-self.left % len(self.scores)]


def apply(state, move):
    match move.kind:
        case "guess":
            return State(awarded(state.scores, state.up), state.left - 1)
        case "pass":
            return replace(state, left=state.left - 1)
        case CommonMove.FINISH:
            return replace(state, left=0)
    return replace(state, scores=join_or_leave(state.scores, move))


def standing(state):
    winners = None if state.left else leaders(state.scores)
    return Standing(tuple(state.scores), state.scores, winners=winners)


def prompt(view):
    left, line = view
    return Prompt(f"question {left}", "question", (line,), (Option(Move("pass"), PASS),))


def guesses(state, cards):
    """The answer reaches the recognizer, and never the table's view."""
    answer = saying(cards[state.left - 1]["answer"])
    return (Option(Move("guess"), answer, MatchMode.NAME, listed=False),)


QUIZ = Game(
    key="quiz",
    title="Quiz",
    players=range(1, 9),
    schema=DeckSchema("quiz", __name__, columns=("question", "answer"), faces=("question",)),
    state_type=State,
    start=lambda setup, cards: State(dict.fromkeys(setup.players, 0), min(QUESTIONS, len(cards))),
    apply=apply,
    standing=standing,
    table_view=lambda state, cards: (
        state.left,
        f"{state.up}: {cards[state.left - 1]['question']}",
    ),
    prompt=prompt,
    guesses=guesses,
)
