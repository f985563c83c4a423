"""What screens show of a round of Things You Can Say."""

from voicehost.dialogue.prompts import Answer
from voicehost.dialogue.stage import Stage, Verdict
from voicehost.games.shared.free_answers import numbered
from voicehost.games.things_you_can_say.phrases import phrase_text
from voicehost.games.things_you_can_say.state import Phase
from voicehost.games.things_you_can_say.views import TableView


def stage(view: TableView) -> Stage:
    winner = view.won.player if view.won else None
    return Stage(
        question=phrase_text(view) if view.phrase else "",
        handed_in=numbered(view.answering.replies) if view.phase is Phase.RESPOND else (),
        invented=tuple(
            Answer(place, card.player, card.text, clip=card.clip)
            for place, card in enumerate(view.played)
            if card.clip
        ),
        verdict=Verdict("", winner, {winner: 1}) if winner else None,
    )
