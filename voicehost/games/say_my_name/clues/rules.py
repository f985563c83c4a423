"""Teams take turns at a card, and the earlier the clue, the more a right guess is worth."""

from dataclasses import dataclass, replace
from enum import StrEnum

from voicehost.core.cards import Cards
from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.core.table import (
    Scores,
    Setup,
    Standing,
    Teams,
    all_but,
    awarded,
    from_seat,
    leaders,
    left_of,
    with_player,
)
from voicehost.games.game import PhoneticKeys, TooFewCards
from voicehost.games.say_my_name.rules import fairness
from voicehost.games.say_my_name.rules.dealing import SPARES, with_reserves
from voicehost.games.say_my_name.schema import CLUES

CARDS_A_TEAM = 5
CARDS_TOGETHER = 10
SILENT_CARDS_TO_WAIT = 2
_FACE = ("character",)


class Kind(StrEnum):
    READY = "ready"
    GUESS = "guess"
    SCORE = "score"
    NEXT_CLUE = "next_clue"
    PASS = "pass"
    TIME = "time"


@dataclass(frozen=True)
class State:
    teams: Teams  # in the order of play; one team where everyone plays together
    scores: Scores
    up: str  # the team that is guessing
    count: int  # cards in the game, which are the match's first
    best: int
    card: int = 0
    clue: int = 0  # from 1; 0 while the host waits for "ready"
    silent: int = 0  # cards in a row whose time ran out
    finished: bool = False

    @property
    def points(self) -> int:
        return len(CLUES) + 1 - self.clue


def _cards_each(setup: Setup) -> int:
    return int(setup.choices.get("cards", CARDS_A_TEAM if len(setup.teams) > 1 else CARDS_TOGETHER))


def pick(setup: Setup, deck: Cards, sounds: PhoneticKeys) -> Cards:
    """In the order of play, so that each card suits the team that will guess it."""
    clued = tuple(card for card in deck if all(card.get(clue) for clue in CLUES))
    clued = fairness.table_deck(setup, clued, _FACE)
    teams = len(setup.teams)
    count = _cards_each(setup) * teams
    cards = with_reserves(setup, clued, _FACE, sounds, count + SPARES)
    if len(cards) < teams:
        raise TooFewCards(
            "This deck has too few characters with clues: fill in the columns character, "
            "clue_1, clue_2 and clue_3, or leave out --deck."
        )
    order = from_seat(tuple(setup.teams), _first_team(setup))
    turns = [setup.teams[team] for team in order] * (min(count, len(cards)) // teams)
    return fairness.one_for_each(turns, cards, setup.levels, _FACE)


def _first_team(setup: Setup) -> str:
    return next(team for team, members in setup.teams.items() if setup.first in members)


def start(setup: Setup, cards: Cards) -> State:
    first = _first_team(setup)
    return State(setup.teams, dict.fromkeys(setup.teams, 0), first, len(cards), setup.best)


def apply(state: State, move: Move) -> State:
    match move.kind:
        case _ if state.finished:
            raise NotAllowed("The game is over.")
        case CommonMove.FINISH:
            return replace(state, finished=True)
        case CommonMove.JOIN if move.player:
            return replace(state, teams=with_player(state.teams, move.player))
        case CommonMove.LEAVE if move.player:
            return _leave(state, move.player)
        case Kind.READY if not state.clue:
            return replace(state, clue=1, silent=0)
        case _ if not state.clue:
            raise NotAllowed("Say ready first.")
        case Kind.GUESS if move.numbers != (state.card,) or move.late:
            return state
        case Kind.GUESS if move.player and move.player not in state.teams[state.up]:
            return state
        case Kind.GUESS | Kind.SCORE:
            return _next_card(replace(state, scores=awarded(state.scores, state.up, state.points)))
        case Kind.NEXT_CLUE | Kind.TIME if state.clue < len(CLUES):
            return replace(state, clue=state.clue + 1)
        case Kind.TIME:
            return _next_card(state, state.silent + 1)
        case (
            Kind.NEXT_CLUE
            | Kind.PASS
            | CommonMove.SKIP
            | CommonMove.END_TURN
            | CommonMove.THROW_OUT
        ):
            return _next_card(state)
    raise NotAllowed("Not just now.")


def _next_card(state: State, silent: int = 0) -> State:
    """A table that has gone quiet is waited for, so that silence never ends the game."""
    return replace(
        state,
        card=state.card + 1,
        clue=0 if silent >= SILENT_CARDS_TO_WAIT else 1,
        silent=silent,
        up=left_of(tuple(state.teams), state.up),
        finished=state.card + 1 == state.count,
    )


def _leave(state: State, player: str) -> State:
    left = {team: all_but(members, player) for team, members in state.teams.items()}
    teams = {team: members for team, members in left.items() if members}
    if not teams:
        return replace(state, finished=True)
    return replace(
        state,
        teams=teams,
        scores={team: state.scores[team] for team in teams},
        up=state.up if state.up in teams else left_of(tuple(state.teams), state.up),
    )


def standing(state: State) -> Standing:
    deepest = max(map(len, state.teams.values()))
    seats = (team[n] for n in range(deepest) for team in state.teams.values() if n < len(team))
    return Standing(
        players=tuple(seats),
        scores=state.scores,
        teams=state.teams,
        winners=leaders(state.scores) if state.finished else None,
        seen=tuple(range(min(state.count, state.card + bool(state.clue)))),
    )
