"""What may be known in Say Anything. The judge's choice is the game's only secret."""

from dataclasses import dataclass

from voicehost.core.cards import Cards
from voicehost.core.table import Players, Scores
from voicehost.games.say_anything import length, rules
from voicehost.games.say_anything.state import Bet, Outcome, Phase, State
from voicehost.games.shared.free_answers import Answering
from voicehost.games.shared.list_reader import Cursor


@dataclass(frozen=True)
class TableView:
    phase: Phase
    round: int
    rounds: int
    deal: int
    by_voice: bool
    players: Players  # those in this round
    everyone: Players  # with those who join at the next
    scores: Scores
    judge: str
    on_fingers: bool
    questions: tuple[str, ...]
    cursor: Cursor
    question: str
    answering: Answering
    bettors: Players
    bets: tuple[Bet, ...]
    outcome: Outcome | None
    singers: Players


@dataclass(frozen=True)
class SeatView:
    choice: int | None  # the judge's own, while the others bet


def table_view(state: State, cards: Cards) -> TableView:
    now = state.round
    ended = now.phase in (Phase.TIE, Phase.OVER)
    return TableView(
        phase=now.phase,
        round=state.number,
        rounds=state.number if ended else length.rounds_in_all(state),
        deal=state.deals,
        by_voice=state.by_voice,
        players=state.seating.players,
        everyone=state.seating.everyone,
        scores=state.seating.scores,
        judge=now.judge,
        on_fingers=state.on_fingers,
        questions=tuple(cards[index]["question"] for index in now.card),
        cursor=now.cursor,
        question="" if now.question is None else cards[now.question]["question"],
        answering=now.answering,
        bettors=now.bettors,
        bets=now.bets,
        outcome=state.outcome,
        singers=rules.singers(state) if now.phase is Phase.TIE else (),
    )


def seat_view(state: State, cards: Cards, player: str) -> SeatView:
    # On a shared screen the choice would stand there for the bettors to see.
    told = state.confirms and player == state.round.judge and state.round.phase is Phase.BET
    return SeatView(state.round.choice if told else None)
