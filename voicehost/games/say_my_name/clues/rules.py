"""Teams take turns at a card, and the earlier the clue, the more a right guess is worth."""

from dataclasses import dataclass, replace
from enum import StrEnum

from voicehost.core.cards import Cards, Pile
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
    ALSO_GOT = "also_got"


@dataclass(frozen=True)
class Missed:
    """A card that was named without a point. Its team may yet say that they had it."""

    card: int
    team: str
    points: int
    is_replaced: bool = False  # by the live card, after an undo


@dataclass(frozen=True)
class State:
    teams: Teams  # in the order of play; one team where everyone plays together
    scores: Scores
    up: str  # the team that is guessing
    count: int  # cards in the game
    best: int
    card: int = 0  # how many have been played
    clue: int = 0  # from 1; 0 while the host waits for "ready"
    silent: int = 0  # cards in a row whose time ran out
    finished: bool = False
    pile: Pile | None = None  # see `to_come`
    played: Pile = ()
    spares: Pile = ()
    replaced: Pile = ()  # by a spare, after an undo
    missed: Missed | None = None

    @property
    def to_come(self) -> Pile:
        """The live card is on top. A save with no pile plays the match's cards in their order."""
        return tuple(range(self.card, self.count)) if self.pile is None else self.pile

    @property
    def points(self) -> int:
        return len(CLUES) + 1 - self.clue


def _cards_each(setup: Setup) -> int:
    return int(setup.choices.get("cards", CARDS_A_TEAM if len(setup.teams) > 1 else CARDS_TOGETHER))


def pick(setup: Setup, deck: Cards, sounds: PhoneticKeys) -> Cards:
    """In the order of play, so that each card suits the team that will guess it; then spares."""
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
    turns += [setup.players] * min(SPARES, len(cards) - len(turns))
    return fairness.one_for_each(turns, cards, setup.levels, _FACE)


def _first_team(setup: Setup) -> str:
    return next(team for team, members in setup.teams.items() if setup.first in members)


def start(setup: Setup, cards: Cards) -> State:
    teams, places = setup.teams, tuple(range(len(cards)))
    count = min(_cards_each(setup), len(cards) // len(teams)) * len(teams)
    state = State(teams, dict.fromkeys(teams, 0), _first_team(setup), count, setup.best)
    return replace(state, pile=places[:count], spares=places[count:])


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
        case Kind.ALSO_GOT if state.missed and state.missed.team in state.teams:
            return _given_after_all(state, state.missed)
        case _ if not state.clue:
            raise NotAllowed("Say ready first.")
        case Kind.GUESS if move.numbers != state.to_come[:1] or move.late:
            return state
        case Kind.GUESS if move.player and move.player not in state.teams[state.up]:
            return state
        case Kind.GUESS | Kind.SCORE:
            scores = awarded(state.scores, state.up, state.points)
            return next_card(replace(state, scores=scores, missed=None))
        case Kind.NEXT_CLUE | Kind.TIME if state.clue < len(CLUES):
            return replace(state, clue=state.clue + 1)
        case Kind.TIME:
            return _given_up(state, state.silent + 1)
        case (
            Kind.NEXT_CLUE
            | Kind.PASS
            | CommonMove.SKIP
            | CommonMove.END_TURN
            | CommonMove.THROW_OUT
        ):
            return _given_up(state)
    raise NotAllowed("Not just now.")


def _given_up(state: State, silent: int = 0) -> State:
    missed = Missed(state.to_come[0], state.up, state.points)
    return next_card(replace(state, missed=missed), silent)


def _given_after_all(state: State, missed: Missed) -> State:
    state = replace(state, scores=awarded(state.scores, missed.team, missed.points), missed=None)
    return next_card(state) if missed.is_replaced else state


def next_card(state: State, silent: int = 0) -> State:
    """A table that has gone quiet is waited for, so that silence never ends the game."""
    return replace(
        state,
        card=state.card + 1,
        pile=state.to_come[1:],
        played=state.played + state.to_come[:1],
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
        seen=state.played + state.replaced + state.to_come[: bool(state.clue)],
    )


def census(state: State) -> Pile:
    return state.played + state.to_come + state.spares + state.replaced
