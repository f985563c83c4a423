"""All that the demo's players can say, and who has a recording of it.

After a change here, run `python -m scripts.record_demo`.
"""

from voicehost.host.private.secrets import CODE_WORDS
from voicehost.lang.en.words import number

EVERYONE = ("Ana", "Ben", "Cy", "Di")
THREE = EVERYONE[:3]

CLUES = {
    "Titanic": "A huge ship hits an iceberg.",
    "Frozen": "Two sisters and a talking snowman.",
    "The Wizard of Oz": "Follow the yellow brick road.",
    "Mary Poppins": "A nanny with a flying umbrella.",
    "Santa Claus": "He comes down the chimney.",
    "Harry Potter": "The boy with the lightning scar.",
    "Sherlock Holmes": "The detective of Baker Street.",
    "Mount Everest": "The highest place on earth.",
    "Halloween": "Pumpkins, and trick or treat.",
    "Buckingham Palace": "Where the British king lives.",
}
ONE_WORD = {
    "Titanic": "Iceberg.",
    "Frozen": "Snowman.",
    "The Wizard of Oz": "Scarecrow.",
    "Mary Poppins": "Nanny.",
}
KEY_WORDS = {"galaxy": "Ana", "dinosaur": "Ben"}  # and who thinks of each

# Ana's answer, Ben's and Cy's.
ANSWERS = {
    "What's the worst thing to find in your shoe?": (
        "Yesterday's scrambled eggs.",
        "Somebody else's foot.",
        "A very angry crab.",
    ),
    "What would make the best pet?": (
        "A goat that does the dishes.",
        "A very small volcano.",
        "Three ducks in a raincoat.",
    ),
    "What should be an Olympic sport?": (
        "Putting the cover on a duvet.",
        "Tickling a crocodile.",
        "Parking while people watch.",
    ),
    "What's the worst birthday present?": (
        "A book about being more fun.",
        "An invisible sandwich.",
        "Socks full of custard.",
    ),
    "What's the scariest sound at night?": (
        "My uncle's singing.",
        "The cat, saying my name.",
        "The fridge, clearing its throat.",
    ),
}
# They fit almost any two red cards.
RESPONSES = {
    "Ana": ("It looked much better in the picture.", "I can't afford another one."),
    "Ben": ("That is a lot louder than I expected.", "Please keep it away from the children."),
    "Cy": ("It smells funny when it gets wet.", "My grandmother would not approve."),
}

READY = ("Ready.", "I'm ready.")
SCORE_IT = ("Score it.",)
CORRECT = ("Correct.", *SCORE_IT)
PASS = ("Pass.",)
THAT_ONE = ("That one.", "This one.")
NEXT_CLUE = ("Next clue.",)
LOCKED = ("Locked.", "Lock it in.")
SWAP = ("Swap them.",)
SPLIT = ("One and two.",)
SKIP = ("Hey host, skip them.",)
FINISH = ("Hey host, finish the game.",)
NUMBERS = {1: ("Number one.", "One."), 2: ("Number two.", "Two.")}


def guess(name: str) -> tuple[str, ...]:
    return (f"{name}!", f"Is it {name}?")


def word(text: str) -> tuple[str, ...]:
    return (f"{text}.".capitalize(),)


def called(player: str) -> tuple[str, ...]:
    return (*word(player), f"Player {number(EVERYONE.index(player) + 1)}.")


def _parts() -> list[tuple[tuple[str, ...], tuple[str, ...]]]:
    """Who records what. Of two players who know a name, one is always free to guess it."""
    others = [name for name in CLUES if name not in ONE_WORD]
    return [
        (EVERYONE, (*READY, *CORRECT, *PASS, *(way for name in ONE_WORD for way in guess(name)))),
        (THREE, (*CLUES.values(), *THAT_ONE, *SKIP, *FINISH, *NUMBERS[1], *NUMBERS[2], *SPLIT)),
        (("Ben", "Cy"), (*ONE_WORD.values(), *NEXT_CLUE)),
        (("Ana", "Ben"), (*LOCKED, *SWAP, *(word(code)[0] for code in CODE_WORDS))),
        *(((THREE[n % 3], THREE[n % 3 - 1]), guess(name)) for n, name in enumerate(others)),
        *(((player,), guess(key)) for key, player in KEY_WORDS.items()),
        *(((player,), called(player)) for player in THREE),
        *(((player,), responses) for player, responses in RESPONSES.items()),
        *(((p,), tuple(each[n] for each in ANSWERS.values())) for n, p in enumerate(THREE)),
    ]


RECORDED = tuple(
    (player, text) for players, texts in _parts() for player in players for text in texts
)
