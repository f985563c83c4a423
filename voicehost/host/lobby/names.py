"""Taking players' names, by voice from a list, or typed as they come."""

import re
from functools import lru_cache

from voicehost.core.moves import Move, NotAllowed
from voicehost.core.table import LONGEST_NAME, MOST_PLAYERS, Players
from voicehost.dialogue import sentence_match
from voicehost.dialogue.patterns import Alternatives, Pattern, Repeat
from voicehost.dialogue.prompts import FreeAnswer, Option
from voicehost.dialogue.templates import pattern_of, rule
from voicehost.dialogue.text_match import same_words
from voicehost.host.state.host import Host
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.intents.reserved import BESIDE_NAMES
from voicehost.lang.en.normalize import readings
from voicehost.lang.en.vocabulary import is_everyday, is_first_name, word_set
from voicehost.lang.en.words import number, tidy
from voicehost.lang.phrasing import Phrasing, saying

NAME = "name"  # the kind of move
MOST_WORDS = 3  # of one name
_BEFORE_NAMES = word_set(
    "big little old young baby uncle aunt auntie aunty cousin mr mrs miss dr player"
)
TYPED = FreeAnswer(NAME, label="Names", recorded=False)


@lru_cache(maxsize=2)
def _spoken(names: tuple[str, ...]) -> tuple[Option, ...]:
    return tuple(Option(Move(NAME, text=name), saying(name), listed=False) for name in names)


def is_listed(option: Option) -> bool:
    """Whether it is one of the many first names, which `spoken` stands for in a sentence."""
    return option.move.kind == NAME and not option.listed


def spoken(host: Host) -> Phrasing:
    """One name or several, with whatever people say round them."""
    return _in_a_sentence(tuple(o.move.text for o in host.prompt.options if is_listed(o)))


@lru_cache(maxsize=2)
def _in_a_sentence(names: tuple[str, ...]) -> Phrasing:
    name = saying(*names)
    return say.NAMES.of(
        introduction=say.INTRODUCTION,
        name=name,
        later=say.LATER_NAME.of(name=name),
        after=say.AFTER_A_NAME,
        closing=say.THATS_EVERYONE,
    )


def spelled(host: Host, words: str) -> str:
    """Recognized words, with each name spelled as it is listed and a comma after it."""
    names = [option.move.text for option in host.prompt.options if is_listed(option)]
    by_words = {way: name for name in reversed(names) for way in readings(name)}
    left, text = tuple(words.split()), []
    while left:
        size = next((n for n in range(MOST_WORDS, 0, -1) if left[:n] in by_words), 0)
        text.append(f"{by_words[left[:size]]}," if size else left[0])
        left = left[size or 1 :]
    return " ".join(text)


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
    """Whether names end in some way of saying that there are no more."""
    words = text.split()
    endings = (" ".join(words[cut:]) for cut in range(max(1, len(words) - 8), len(words)))
    return any(sentence_match.is_phrased(ending, say.THATS_EVERYONE) for ending in endings)


def split(text: str) -> Players:
    """The names in "I'm Ana, and that's Ben" or "Mum Dad and Lily". Empty where it is only talk."""
    parts = [_trimmed(part.split()) for part in re.split(r"[,;&]|\band\b", tidy(text))]
    parts = [words for words in parts if words]
    if parts and sentence_match.opens_with(text, pattern_of(say.INTRODUCTION)):
        parts = [
            parts[0],
            *(part for part in parts[1:] if not any(map(_is_talk, part))),
        ]  # "I'm six"
    words = [word for part in parts for word in part]
    if len(words) > 1 and any(map(_is_talk, words)):
        return _self_introduced(text)
    if "," not in text and len(words) >= 3:
        parts = [name for part in parts for name in _one_by_one(part, alone=len(parts) == 1)]
    return tuple(" ".join(part) for part in parts)


def _self_introduced(text: str) -> Players:
    """The name that closes a ramble: "who's playing, well, I'm Sarah"."""
    *before, last = tidy(text).rstrip(".!").split()
    ends = (" ".join(before[-size:]) for size in range(1, 4))
    is_introduced = any(sentence_match.fits(end, pattern_of(say.OWN_NAME)) for end in ends)
    return (last,) if is_introduced and is_first_name(last) else ()


def _trimmed(words: list[str]) -> list[str]:
    """Without its introduction, and without what follows the name."""
    before = Repeat(Alternatives((rule("lead"), pattern_of(say.INTRODUCTION))))
    after = Repeat(Alternatives((rule("tail"), pattern_of(say.AFTER_A_NAME | say.THATS_EVERYONE))))

    def is_all(part: list[str], pattern: Pattern) -> bool:
        return not is_first_name(" ".join(part)) and sentence_match.fits(" ".join(part), pattern)

    end = next((n for n in range(len(words)) if is_all(words[n:], after)), len(words))
    start = next((n for n in range(end, 0, -1) if is_all(words[:n], before)), 0)
    name = " ".join(words[start:end]).rstrip(".!")
    return (re.sub("['’]s$", "", name) if end < len(words) else name).split()  # "Lily's next"


def _is_talk(word: str) -> bool:
    """An everyday word, unless a capital makes it a name."""
    if is_first_name(word) or word.casefold().rstrip(".") in _BEFORE_NAMES:
        return False
    return is_everyday(word.strip("?!.")) and (word.islower() or "'" in word) and word != "the"


def _one_by_one(words: list[str], alone: bool) -> list[list[str]]:
    """With no commas, each word is a name, but for a title such as "Uncle"."""
    if not alone and not all(is_first_name(word) for word in words):
        return [words]
    names: list[list[str]] = []
    for word in words:
        if names and len(names[-1]) == 1 and names[-1][0].casefold().rstrip(".") in _BEFORE_NAMES:
            names[-1].append(word)
        else:
            names.append([word])
    return names


def check(name: str, players: Players, most: int = MOST_PLAYERS, wake_word: str = "") -> None:
    """Raises NotAllowed, with the reason, unless one more player can have this name."""
    if len(players) >= most:
        raise NotAllowed(f"There is room for {most} players at most.")
    if not 0 < len(name) <= LONGEST_NAME:
        raise NotAllowed(f"A name can have 1 to {LONGEST_NAME} letters.")
    if re.search(r"[,;]", name):
        raise NotAllowed(f"{name} looks like two names. Give them one at a time.")
    if any(same_words(name, reply) for reply in BESIDE_NAMES):
        raise NotAllowed(f"I would take {name} for a reply. Use another name, or a number.")
    if wake_word and same_words(name, wake_word):
        raise NotAllowed(f"{name} is what I answer to. Use another name, or a number.")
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
