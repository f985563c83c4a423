"""The state of Say My Name, in teams or Everyone vs. Everyone.

A card is its place in the match's list. Cards that the table holds itself are negative.
In teams, each card of `deck` is in `pile`, set aside in the turn, or already won this round.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from voicehost.core.cards import Pile, without
from voicehost.core.shuffle import mixed, shuffled
from voicehost.core.table import Players, Scores, Standing, Teams, awarded, leaders

ROUNDS = 3


class Phase(StrEnum):
    DRAFT = "draft"
    READY = "ready"
    TURN = "turn"
    CREDIT = "credit"
    RECAP = "recap"  # a last chance to correct a turn, where no `ready` follows it
    RETIRE = "retire"
    LIGHTNING = "lightning"
    OVER = "over"


class Kind(StrEnum):
    KEEP = "keep"
    DROP = "drop"
    READY = "ready"
    GUESS = "guess"
    SCORE = "score"
    PASS = "pass"
    WRONG = "wrong"
    FOUL = "foul"
    TIME = "time"
    CREDIT = "credit"
    NOBODY = "nobody"
    TAKE_BACK = "take_back"
    ALSO_GOT = "also_got"
    WHICH = "which"
    CONTINUE = "continue"
    RETIRE = "retire"


@dataclass(frozen=True)
class Win:
    card: int
    guesser: str | None = None  # in Everyone vs. Everyone: None until known, "" for nobody


@dataclass(frozen=True)
class Turn:
    """The turn being played, or the last one while it can still be corrected."""

    giver: str
    round: int
    wins: tuple[Win, ...] = ()
    aside: Pile = ()  # once the turn is over: every card that was shown and not won
    previous: int | None = None  # the card before the live one
    shown: int = 1  # counts the changes of card
    withdrawn: Pile = ()  # by an undo, once named. The recap can still give their points.

    @property
    def unwon(self) -> Pile:
        return self.aside + without(self.withdrawn, [win.card for win in self.wins])


@dataclass(frozen=True)
class Told:
    """A card whose answer the room has heard, from moves that were then undone."""

    card: int
    round: int | None = None  # None for a lightning card


@dataclass(frozen=True)
class Lightning:
    card: int
    number: int
    tied: tuple[str, ...] = ()  # empty in the lightning round
    unguessed: int = 0  # cards so far that won no point


@dataclass(frozen=True)
class State:
    players: Players
    teams: Teams  # empty in Everyone vs. Everyone
    scores: Scores
    seed: int
    categories: tuple[str, ...]  # one for each round
    keep: int  # cards a player
    box: Pile  # unseen
    linked: Pile  # the cards that can be lightning cards
    giver: str
    phase: Phase = Phase.READY
    round: int = 1
    own_cards: bool = False
    by_voice: bool = False
    unsighted: Players = ()
    joining: Players = ()
    hands: Mapping[str, Pile] = field(default_factory=dict)
    dropped: Mapping[str, Pile] = field(default_factory=dict)  # of those still drafting
    discards: Pile = ()  # dropped in the draft, or handed back by a leaver
    gone: Pile = ()  # thrown out, or retired
    deck: Pile = ()  # the cards that come back in every round
    pile: Pile = ()  # the live card is on top
    flashes: Pile = ()  # kept for the lightning round
    flashed: Pile = ()  # lightning cards that have been opened
    flash_winner: str = ""  # who won the last of them that was closed, if anyone did
    turn: Turn | None = None
    turns: int = 0  # begun so far, in all rounds
    givers: Players = ()  # in teams: who has given clues, the latest last
    barren: int = 0  # turns in a row that won nothing
    to_give: Players = ()  # in Everyone vs. Everyone: whose turn is still to come this round
    lightning: Lightning | None = None
    seen: Pile = ()
    unknown: tuple[Mapping[str, Pile], ...] = ()  # each round's cards outside a player's level
    told: tuple[Told, ...] = ()
    winners: tuple[str, ...] | None = None

    @property
    def category(self) -> str:
        return self.categories[self.round - 1]

    def side_of(self, player: str) -> str:
        """Whose score a player's points go to."""
        return next((team for team, members in self.teams.items() if player in members), player)

    def scoring(self, player: str, points: int) -> "State":
        side = self.side_of(player)
        if side not in self.scores:  # they have left
            return self
        return replace(self, scores=awarded(self.scores, side, points))

    def showing(self, cards: Pile) -> "State":
        new = tuple(card for card in cards if card >= 0 and card not in self.seen)
        return replace(self, seen=self.seen + new)

    def shuffling(self, pile: Pile) -> "State":
        return replace(self, pile=shuffled(pile, self.seed), seed=mixed(self.seed))

    def ended(self) -> "State":
        return replace(self, phase=Phase.OVER, lightning=None, winners=leaders(self.scores))


def standing(state: State) -> Standing:
    return Standing(
        players=state.players + state.joining,
        scores=state.scores,
        teams=state.teams,
        winners=state.winners,
        seen=state.seen,
    )


def census(state: State) -> Pile:
    drafted = (card for hand in state.hands.values() for card in hand if card not in state.deck)
    piles = (state.box, state.discards, state.gone, state.deck, state.flashes, state.flashed)
    return tuple(card for pile in (*piles, drafted) for card in pile if card >= 0)
