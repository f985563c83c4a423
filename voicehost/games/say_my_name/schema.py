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
    examples=(
        {
            "title": "Treasure Island",
            "title_hint": "Book",
            "character": "Captain Hook (Hook)",
            "character_hint": "Story",
            "anything": "Blackbeard",
            "anything_hint": "Person",
            "key_word": "pirate",
            "easy": "yes",
            "clue_1": "He dreads a ticking sound.",
            "clue_2": "A crocodile has tasted him.",
            "clue_3": "He is the pirate who hates Peter Pan.",
        },
        {
            "title": "Our Camping Trip",
            "title_hint": "Family story",
            "character": "Grandma (Granny; Nana)",
            "character_hint": "Family",
        },
    ),
)
