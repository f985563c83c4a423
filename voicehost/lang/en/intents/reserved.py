"""The host's own words, which can be neither a player's name nor the wake word."""

from voicehost.lang.en.intents import answering, guessing, lobby, replies

# Each is open at some moment at which a player's name is too.
BESIDE_NAMES = (
    *(replies.YES | replies.NO | replies.NOBODY | replies.NEVER_MIND | replies.READY).says,
    *(guessing.PASS | guessing.WRONG | guessing.FOUL | guessing.CORRECT | guessing.GIVE_UP).says,
    *(lobby.THATS_EVERYONE | lobby.EVERYONE | lobby.YOU_PICK | lobby.JUST_START).says,
    *(answering.REDO | answering.SHARE).says,
    "everybody",
)
_OTHERS = (
    *(replies.RESUME, replies.CARRY_ON, replies.ENOUGH, replies.WE_ARE_READY, replies.THAT_ONE),
    *(replies.NEXT, replies.BACK, replies.READ_AGAIN, replies.PARDON, lobby.PLAY, lobby.TEACH),
    *(lobby.TOGETHER, lobby.IN_TEAMS, lobby.GOODBYE, lobby.DESCRIBE, *lobby.CATEGORIES.values()),
    *(guessing.NEXT_CLUE, guessing.NO_CORRECTIONS, guessing.DROP_SEVERAL, answering.LATER),
    *(answering.LOCKED, answering.SWAP, answering.KEEP_ORDER),
    *(replies.item(place) for place in range(1, 17)),
)
REPLIES = (*BESIDE_NAMES, *(say for phrasing in _OTHERS for say in phrasing.says))
