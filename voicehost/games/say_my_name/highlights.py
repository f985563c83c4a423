"""What is worth remembering of Say My Name, in teams or Everyone vs. Everyone.

Feats follow the points, so a correction takes back exactly what its card had given.
"""

from collections.abc import Iterator

from voicehost.core.moves import CommonMove, Move
from voicehost.core.story import CommonFeat, Feat, Feats
from voicehost.games.highlights import Highlights, Honor
from voicehost.games.say_my_name.state import Kind, Phase
from voicehost.games.say_my_name.views import LastTurn, TableView

_BY_ROUND = _DESCRIBED, _ONE_WORD, _ACTED = "described", "one_word", "acted"
_GUESSED, _LIGHTNING = "guessed", "lightning"


def _feats(before: TableView, move: Move, after: TableView) -> Feats:
    if move.kind == CommonMove.LEAVE:
        return ()
    gains = {side: after.scores.get(side, was) - was for side, was in before.scores.items()}
    if before.flash:
        return (Feat(_LIGHTNING, after.flash_winner),) if any(gains.values()) else ()
    if move.kind == Kind.READY:  # a streak stays within one turn
        return (Feat(CommonFeat.MISSED, before.giver),)
    if before.last_turn is None:
        return ()
    feats = tuple(_of_points(before.last_turn, gains, before.in_teams))
    is_set_aside = before.phase is Phase.TURN and after.set_aside > before.set_aside
    return (*feats, Feat(CommonFeat.MISSED, before.giver)) if is_set_aside else feats


def _of_points(turn: LastTurn, gains: dict[str, int], in_teams: bool) -> Iterator[Feat]:
    for side, points in gains.items():
        if points and (in_teams or side == turn.giver):
            yield Feat(CommonFeat.WON, turn.giver, points)
            yield Feat(_BY_ROUND[turn.round - 1] if in_teams else _DESCRIBED, turn.giver, points)
        if points and not in_teams and side != turn.giver:
            yield Feat(_GUESSED, side, points)
        if points and in_teams and len(turn.guessers) == 1:  # among more, nobody knows who it was
            yield Feat(_GUESSED, turn.guessers[0], points)


HIGHLIGHTS = Highlights(
    feats=_feats,
    honors=(
        Honor(_GUESSED, "Mind reader", "{count} right guess{es}"),
        Honor(_ACTED, "Star of the stage", "{count} card{s} acted out"),
        Honor(_ONE_WORD, "One-word wonder", "{count} one-word clue{s} that worked"),
        Honor(_LIGHTNING, "Bright spark", "{count} lightning card{s}"),
        Honor(_DESCRIBED, "Smooth talker", "{count} card{s} explained"),
    ),
    streak=5,
    streak_of="cards",
)
