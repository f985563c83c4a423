"""What is worth remembering when the host gives the clues. It knows teams, not who guessed."""

from voicehost.core.moves import Move
from voicehost.core.story import CommonFeat, Feat, Feats
from voicehost.games.highlights import Highlights, Honor
from voicehost.games.say_my_name.clues.views import TableView

_BY_POINTS = {3: "first_clue", 2: "second_clue", 1: "last_clue"}


def _feats(before: TableView, move: Move, after: TableView) -> Feats:
    for team, was in before.scores.items():
        if points := after.scores.get(team, was) - was:
            return (Feat(CommonFeat.WON, team), Feat(_BY_POINTS[points], team))
    return (Feat(CommonFeat.MISSED, before.up),) if after.card != before.card else ()


HIGHLIGHTS = Highlights(
    feats=_feats,
    honors=(
        Honor(_BY_POINTS[3], "Quick off the mark", "{count} card{s} on the first clue"),
        Honor(_BY_POINTS[2], "Fine detective work", "{count} card{s} on the second clue"),
        Honor(_BY_POINTS[1], "Never say die", "{count} card{s} on the last clue"),
    ),
    streak_of="cards",
)
