"""Taking players' names, by voice from a list, or typed as they come."""

import re
from functools import lru_cache

from voicehost.core.moves import Move, NotAllowed
from voicehost.core.table import LONGEST_NAME, MOST_PLAYERS, Players
from voicehost.dialogue.prompts import FreeAnswer, Option
from voicehost.dialogue.text_match import same_words
from voicehost.host.state.host import Host
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.words import number, tidy
from voicehost.lang.phrasing import saying

NAME = "name"  # the kind of move
_REPLIES = ("yes", "no", "nobody", "everyone", "everybody", "ready")
_CLOSING = re.compile(
    r"\b(?:that(?:['’]?s| is) (?:every\w+|all|it|us|the lot)|(?:nobody|no one) else|we['’]?re all)"
    r"\b[^,;]*$",
    re.IGNORECASE,
)
TYPED = FreeAnswer(NAME, label="Names", recorded=False)


@lru_cache(maxsize=2)
def _spoken(names: tuple[str, ...]) -> tuple[Option, ...]:
    return tuple(Option(Move(NAME, text=name), saying(name), listed=False) for name in names)


def options(host: Host) -> tuple[Option, ...]:
    """A name that this home has met is spelled as it was then. A number is the way out."""
    free = (f"Player {n}" for n in range(len(host.players) + 1, 2 * MOST_PLAYERS + 2))
    numbered = next(name for name in free if name not in host.players)
    by_number = Option(Move(NAME, text=numbered), say.USE_A_NUMBER, tag="by number")
    if not host.config.hears:
        return (by_number,)
    known = tuple(dict.fromkeys((*host.preferences.table, *host.preferences.people)))
    taken = frozenset[str]().union(*map(host.config.sounds, known))
    others = (name for name in host.config.first_names if name not in known)
    if known:
        others = (name for name in others if not taken & host.config.sounds(name))
    misheard = host.lobby.misheard if host.lobby else ()
    wrong = [name for seat, name in misheard if seat == len(host.players) + 1]
    return (by_number, *_spoken(tuple(name for name in (*known, *others) if name not in wrong)))


def closes(text: str) -> bool:
    """Whether typed names end in some way of saying that there are no more."""
    return _CLOSING.search(text) is not None


def split(text: str) -> Players:
    """ "Ana, Ben and Cy", or three or more names with only spaces between."""
    text = _CLOSING.sub("", text).rstrip(" .") if closes(text) else text
    names = [tidy(name) for name in re.split(r"[,;&]|\band\b", text)]
    if len(names) == 1 and len(names[0].split()) >= 3:
        names = names[0].split()
    return tuple(name for name in names if name)


def check(name: str, players: Players, most: int = MOST_PLAYERS) -> None:
    if len(players) >= most:
        raise NotAllowed(f"There is room for {most} players at most.")
    if not 0 < len(name) <= LONGEST_NAME:
        raise NotAllowed(f"A name can have 1 to {LONGEST_NAME} letters.")
    if name.casefold() in _REPLIES:
        raise NotAllowed(f"I would take {name} for a reply. Use another name, or a number.")
    if any(same_words(name, player) for player in players):
        raise NotAllowed(f"We already have {name}. Use another name, or a number.")


def seat_advice(host: Host, players: Players) -> tuple[str, ...]:
    """For those whose name the host would take for an earlier player's."""
    sounds = host.config.sounds
    return tuple(
        f"{name} sounds like another name here, so answer to: player {number(seat + 1)}."
        for seat, name in enumerate(players)
        if host.config.hears and any(sounds(name) & sounds(other) for other in players[:seat])
    )
