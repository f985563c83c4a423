"""The columns of a Things You Can Say deck."""

from voicehost.core.cards import DeckSchema

WILD = "Anything Goes"

SCHEMA = DeckSchema(
    game="things-you-can-say",
    package="voicehost.games.things_you_can_say",
    columns=("card",),
    faces=("card",),
    extras=("easy",),
    wild=WILD,
    examples=(
        {"card": "our kitchen", "easy": "yes"},
        {"card": "the family car"},
        {"card": WILD, "easy": "yes"},
    ),
)
