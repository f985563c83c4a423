"""Words for kinds of thing, which label a name or head a list but never name a card."""

import re

from voicehost.lang.en.vocabulary import word_set

_KINDS = word_set(
    # works
    "film movie book novel story tale fairytale fable poem play musical opera ballet song single "
    "album rhyme show series sitcom programme program tv television cartoon animation anime manga "
    "comic game videogame boardgame franchise title painting artwork art music soundtrack remake "
    "sequel version edition trilogy saga magazine newspaper podcast documentary drama comedy "
    "fiction literature entertainment cinema theatre theater meme myth mythology legend "
    # people
    "person people human man woman character celebrity celeb figure hero heroine superhero villain "
    "actor actress singer songwriter rapper musician composer band group duo dj artist painter "
    "sculptor author writer novelist poet playwright director comedian entertainer presenter host "
    "dancer model youtuber influencer athlete player footballer cricketer boxer wrestler golfer "
    "swimmer runner driver scientist physicist chemist biologist mathematician inventor explorer "
    "astronaut philosopher politician president leader ruler monarch royal royalty activist chef "
    "businessman entrepreneur god goddess deity mascot puppet muppet pokemon job occupation "
    "profession family relative friend neighbour neighbor teacher team club "
    # places
    "place location country nation state city capital town village county region continent island "
    "river lake sea ocean mountain volcano desert landmark building monument planet moon "
    "constellation geography travel space "
    # things
    "thing object item animal creature mammal bird fish insect reptile dinosaur breed pet plant "
    "tree flower food drink beverage dish fruit vegetable snack dessert sweet candy cheese brand "
    "company shop store restaurant website app software product toy gadget device machine tool "
    "instrument vehicle car ship transport clothing furniture sport hobby activity action "
    "dance event holiday festival element metal material colour color language emotion feeling "
    "concept idea phrase idiom saying word noun verb adjective nature science history technology "
    "weather culture politics religion school household misc miscellaneous other random "
    # how hard a card is
    "easy medium hard difficult tricky beginner intermediate advanced expert level round point pt"
)
_ORIGINS = word_set(
    "the a an fictional real historical classic original animated male female "
    "disney pixar marvel dc dreamworks nintendo netflix bbc "
    "us usa uk american british english scottish irish welsh canadian australian french german "
    "italian spanish greek roman norse egyptian indian chinese japanese korean russian mexican"
)
_QUALIFIERS = _ORIGINS | word_set(
    "and or of famous historic new old modern ancient live pop rock rap jazz folk video board card "
    "computer fairy nursery bible kid kids children children's adult everyday general horror "
    "fantasy sci fi star sign body part former popular football soccer tennis basketball baseball "
    "chemical programming christmas halloween farm zoo"
)
_NEVER_ENDS_A_NAME = word_set(
    "character company brand film novel series sitcom album singer rapper musician composer actor "
    "actress author writer poet comedian presenter athlete player footballer scientist politician "
    "villain superhero mascot franchise mythology"
)
_COLLECTIVE = word_set(
    "people fiction literature entertainment music art tv television food drink sport nature "
    "science history geography technology travel culture mythology misc miscellaneous other random "
    "easy medium hard difficult tricky beginner intermediate advanced expert clothing furniture "
    "transport household space"
)
_YEAR = re.compile(r"(?:1\d|20)\d\ds?|\d0s")
_WORD = re.compile(r"[^\W_]+(?:'s)?")


def _singular(word: str) -> str:
    """The kind that a word names, in the singular, or ""."""
    ways = (word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word))
    return next((way for way in ways if way in _KINDS), "")


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold().replace("é", "e"))


def is_year(word: str) -> bool:
    return bool(_YEAR.fullmatch(word))


def is_kind(text: str) -> bool:
    """Whether the whole text says only what sort of thing something is: "1997 Disney film"."""
    words = [word for word in _words(text) if not (word.isdecimal() or is_year(word))]
    if words[-2:] in (["star", "sign"], ["body", "part"], ["pop", "star"]):
        return True
    if not words or not _singular(words[-1]) or words == ["toy", "story"]:
        return False
    return all(_singular(word) or word in _QUALIFIERS for word in words)


def is_label(text: str) -> bool:
    """Whether it is a kind, or no more than what would stand before one: "Disney", "UK"."""
    words = _words(text)
    return is_kind(text) or (bool(words) and all(word in _ORIGINS for word in words))


def is_description(text: str) -> bool:
    """Whether a kind is its head word: "Brazilian footballer", "Capital of France"."""
    words = [word for word in _words(text) if word not in ("the", "a", "an")]
    if len(words) < 2:
        return False
    if words[1] in ("of", "from", "in", "who", "that", "with"):
        return words[0] in (_KINDS - {"man", "woman"}) | {"king", "queen", "emperor"}
    return words[-1] in _NEVER_ENDS_A_NAME or (text.islower() and words[-1] in _KINDS)


def is_topic(text: str) -> bool:
    """Whether it is a kind as a heading would have it: "Famous People", "Films", "Easy"."""
    last = "".join(_words(text)[-1:])
    return is_kind(text) and (last in _COLLECTIVE or (last.endswith("s") and last not in _KINDS))
