"""The columns of a Say My Name deck."""

from voicehost.core.cards import DeckSchema

CATEGORIES = ("title", "character", "anything")
CLUES = ("clue_1", "clue_2", "clue_3")  # for the character, vague to plain

SCHEMA = DeckSchema(
    game="say-my-name",
    package="voicehost.games.say_my_name",
    columns=(
        "title",
        "title_hint",
        "character",
        "character_hint",
        "anything",
        "anything_hint",
        "key_word",
    ),
    faces=CATEGORIES,
    heard=(*CATEGORIES, "key_word"),
    extras=("easy", *CLUES, "classic"),
)
