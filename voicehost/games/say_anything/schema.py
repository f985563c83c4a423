"""The columns of a Say Anything deck."""

from voicehost.core.cards import DeckSchema

SCHEMA = DeckSchema(
    game="say-anything",
    package="voicehost.games.say_anything",
    columns=("question",),
    faces=("question",),
    extras=("easy",),
)
