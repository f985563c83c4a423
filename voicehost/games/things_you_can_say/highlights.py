"""What is worth remembering of a round of Things You Can Say."""

from voicehost.core.moves import Move
from voicehost.core.story import CommonFeat, Feat, Feats
from voicehost.games.highlights import Highlights, Honor
from voicehost.games.things_you_can_say.phrases import phrase_text
from voicehost.games.things_you_can_say.views import TableView

_PAIRED, _INVENTED, _RESPONDED, _DEALT = "paired", "invented", "responded", "dealt"


def _feats(before: TableView, move: Move, after: TableView) -> Feats:
    if (won := after.won) is None:
        return ()
    others = (player for player in before.players if player not in (before.dealer, won.player))
    return (
        # The table casts no votes, so the winner's last line, which took the game, ranks first.
        Feat(
            CommonFeat.ANSWER,
            won.player,
            after.scores[won.player],
            won.text,
            won.clip,
            phrase_text(before),
        ),
        Feat(CommonFeat.WON, won.player),
        *(Feat(CommonFeat.MISSED, player) for player in others),
        *(Feat(_PAIRED, card.player) for card in before.phrase if card.player != before.dealer),
        *(Feat(_INVENTED, card.player) for card in before.played if card.is_invented),
        *(Feat(_RESPONDED, reply.player) for reply in before.answering.replies),
        Feat(_DEALT, before.dealer),
    )


HIGHLIGHTS = Highlights(
    feats=_feats,
    honors=(
        Honor(CommonFeat.WON, "Comedian", "{count} winning line{s}"),
        Honor(_PAIRED, "Matchmaker", "{count} red card{s} that a dealer picked"),
        Honor(_INVENTED, "Inventor", "{count} made-up card{s}"),
        Honor(_RESPONDED, "Ready wit", "{count} response{s}"),
        Honor(_DEALT, "Talent spotter", "picking {count} winner{s}"),
    ),
    streak_of="winning lines",
    has_top_score=False,
)
