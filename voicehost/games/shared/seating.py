"""Who plays this round and who waits for the next, where each scores for themselves.

Only those who have a seat have a score. A leaver takes theirs away, and starts from nothing if
they come back.
"""

from dataclasses import dataclass, replace

from voicehost.core.cards import Pile
from voicehost.core.moves import CommonMove, Move, NotAllowed
from voicehost.core.table import Players, Scores, Standing, all_but, from_seat
from voicehost.lang.en.words import scoreline

FEWEST = 3  # one to judge, and two to choose between
ROUNDS_BETWEEN_SCORES = 3  # how often the host reads them all
FRESH_ROUND = "Let's start a fresh round, with everyone."


@dataclass(frozen=True)
class Seating:
    players: Players
    scores: Scores
    joining: Players = ()

    @property
    def everyone(self) -> Players:
        return self.players + self.joining

    @property
    def needs_its_latecomers(self) -> bool:
        """The round is short of players, and someone is waiting for a seat."""
        return len(self.players) < FEWEST and bool(self.joining)

    def others(self, player: str) -> Players:
        """Everyone else in this round, going left."""
        return from_seat(self.players, player)[1:]

    def joined_by(self, name: str | None) -> "Seating":
        if not name:
            raise NotAllowed("Who is joining?")
        if name in self.everyone:
            raise NotAllowed(f"{name} is already playing.")
        return replace(self, joining=(*self.joining, name))

    def left_by(self, name: str | None) -> "Seating":
        if name not in self.everyone:
            raise NotAllowed("Nobody of that name is playing.")
        return Seating(
            players=all_but(self.players, name),
            scores={player: points for player, points in self.scores.items() if player != name},
            joining=all_but(self.joining, name),
        )

    def with_latecomers(self) -> "Seating":
        return Seating(self.everyone, {name: self.scores.get(name, 0) for name in self.everyone})

    def scoring(self, gains: Scores) -> "Seating":
        totals = {name: points + gains.get(name, 0) for name, points in self.scores.items()}
        return replace(self, scores=totals)

    def standing(self, winners: Players | None, seen: Pile) -> Standing:
        return Standing(self.everyone, self.with_latecomers().scores, winners=winners, seen=seen)


def seated(players: Players) -> Seating:
    return Seating(players, dict.fromkeys(players, 0))


def seats_latecomers(kind: str, before: Players, after: Players) -> bool:
    """Whether a change at the table has itself brought someone into the round."""
    return kind in (CommonMove.JOIN, CommonMove.LEAVE) and not set(after) <= set(before)


def join_or_leave(scores: Scores, move: Move) -> Scores:
    """For a game that seats a latecomer at once. Raises NotAllowed for any other move."""
    seating = Seating(tuple(scores), scores)
    match move.kind:
        case CommonMove.JOIN:
            return seating.joined_by(move.player).with_latecomers().scores
        case CommonMove.LEAVE if len(scores) > 1:
            return seating.left_by(move.player).scores
        case _:
            raise NotAllowed("That isn't possible just now.")


def scores_so_far(scores: Scores) -> str:
    return f"Scores: {scoreline(scores)}"


def must_be(player: str, move: Move) -> None:
    if move.player not in (None, player):
        raise NotAllowed(f"It's {player}'s turn.")
