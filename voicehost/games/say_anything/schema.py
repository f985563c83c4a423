"""The columns of a Say Anything deck."""

from voicehost.core.cards import DeckSchema

SCHEMA = DeckSchema(
    game="say-anything",
    package="voicehost.games.say_anything",
    columns=("question",),
    faces=("question",),
    extras=("easy",),
    examples=(
        {"question": "What should we call our next family outing?", "easy": "yes"},
        {"question": "If I wrote the house rules, what would come first?"},
    ),
)
