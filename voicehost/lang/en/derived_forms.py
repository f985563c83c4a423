"""The ways of saying a name that a fair person accepts although the deck does not list them.

A shortened form must be distinctive, or a clue or chatter would win the card: "Seuss" is derived
from "Dr. Seuss", but not "Pepper" from "Dr. Pepper", nor "Harry" from "Prince Harry".
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from voicehost.lang.en.kinds import is_kind, is_label, is_year
from voicehost.lang.en.normalize import ARTICLES, BOUND_SPACE, plain_text, tokens
from voicehost.lang.en.vocabulary import FUNCTION_WORDS, is_everyday, is_first_name

_MOST_FORMS = 8  # each costs the recognizer time
_LONGEST_NAME = 200  # characters
_CHATTER = 400  # a phrase made only of this many commonest words turns up in any talk
_COMMON = 4500  # a main title rarer than this many words may stand alone: "Terminator"

_TITLE = re.compile(
    r"(?i)(?:the )?(?:(?:dr|mr|mrs|ms|prof|capt|sgt|lt|col|gen|rev|mt|st)(?:\. ?| )"
    r"|(?:doctor|mister|miss|madame?|sir|dame|lord|lady|count|baron|professor|captain|sergeant"
    r"|lieutenant|colonel|general|admiral|inspector|detective|agent|sheriff|judge|reverend|pope"
    r"|saint|president|prime minister|senator|king|queen|prince|princess|emperor|empress|pharaoh"
    r"|master|chef|uncle|aunt|auntie|mount) )(?=\S)"
)
_SUFFIX = re.compile(r"(?i),? (?:jr|sr|jnr|snr|junior|senior|esq|ph\.?d|m\.d|[ocm]be|inc|ltd)\.?$")
_REGNAL_NUMBER = re.compile(r" (?:[IVX]{1,5}|(?i:the (?:\w+th|first|second|third|great)))$")
_MIDDLE_INITIALS = re.compile(r"(?<=[a-z]{2} )(?:[A-Z]\. ?|[B-HJ-UW] )+(?=[A-Z][a-z]+)")
_SUBTITLE = re.compile(r": | -{1,2} |; or,? |,? (?=(?:Part|Vol\.?|Volume|Episode|Chapter) \w)")
_NICKNAME = re.compile(r"""(.*?)(?:^| )(?:"([^"]+)"|'(.+?)'|\(([^()]+)\)) (.+)""")
_PAIR = re.compile(r"(?i) (and|&|\+|vs?\.?|versus) ")
_ALIAS = re.compile(r"(?i),? (?:a\.?k\.?a\.?|also known as) ")
_STYLED = (
    (re.compile(r"(?<=[A-Za-z])\$|\$(?=[A-Za-z])"), "s"),
    (re.compile(r"(?<=[A-Za-z])!(?=[a-z])"), "i"),
    (re.compile(r"(?i) ?'n' ?| n' | 'n |-n-"), " and "),
    (re.compile(r"(?<=[a-z]{2})in'(?!\w)"), "ing"),
)


def alternatives(name: str) -> tuple[str, ...]:
    """The names that a text offers side by side: "Clark Kent / Superman", but not "AC/DC"."""
    text = plain_text(name)
    if len(sides := _ALIAS.split(text)) > 1:
        return tuple(side.strip() for side in sides)
    if len(sides := re.split(r" / | \| " if " / " in text else r"(?<!\d)/|/(?!\d)", text)) > 1:
        fair = all(
            len(side.strip()) > 2 and _content(side) and not is_label(side) for side in sides
        )
    else:
        sides = re.split(r"(?i)[,;]? or,? ", text)
        fair = len(sides) > 1 and all(map(_is_distinctive, sides))
    return tuple(side.strip() for side in sides) if fair else ()


@lru_cache(maxsize=4096)
def derived_forms(name: str) -> tuple[str, ...]:
    """Likeliest first, without the name itself. Rules combine: "Dr. Martin Luther King Jr."."""
    found = [plain_text(name)] if len(name) <= _LONGEST_NAME else []
    for form in found:  # grows as it is read
        for made in (*_reworded(form), *_shortened(form)):
            if made not in found and len(found) <= _MOST_FORMS:
                found.append(made)
    return tuple(found[1:])


def _reworded(name: str) -> Iterator[str]:
    """The whole name in another order or spelling, which is as distinctive as the name is."""
    styled = name
    for pattern, letters in _STYLED:
        styled = pattern.sub(letters, styled)
    yield styled
    if moved := re.fullmatch(r"(?i)(.+), (the|an?)", name):
        yield f"{moved[2]} {moved[1]}"
    elif filed := re.fullmatch(r"([\w'-]+), ([A-Z][\w.]*(?: [A-Z][\w.]*)?)", name):
        if not (_SUFFIX.search(name) or is_everyday(filed[1], _CHATTER)):
            yield f"{filed[2]} {filed[1]}"  # "Einstein, Albert"
    elif len(pair := _PAIR.split(name)) == 3 and not re.search("[:,]| - ", name):
        one, joint, other = pair
        if max(len(one.split()), len(other.split())) <= 3 and not _TITLE.match(f"{one} x"):
            yield f"{other} {joint} {one}"


def _shortened(name: str) -> Iterator[str]:
    for cut in _SUBTITLE.finditer(name):
        main = name[: cut.start()]
        if _is_distinctive(main, main_title=True):
            yield main
    yield from (form for form in _without_trimmings(name) if form != name and _is_distinctive(form))
    if nick := _NICKNAME.fullmatch(name):
        first, nickname, last = nick[1], nick[2] or nick[3] or nick[4], nick[5]
        if not _content(nickname) or nickname.casefold() == "n":
            return
        if _is_distinctive(rest := f"{first} {last}".strip()):
            yield rest
        if nick[4] and not (first and nickname[0].isupper() and not is_kind(nickname)):
            return  # part of a title, or a remark: "(500) Days of Summer"
        if _is_distinctive(nickname):
            yield nickname
        elif nickname.startswith("The "):
            yield nickname.replace(" ", BOUND_SPACE, 1)  # "The Rock", but never "rock"
        if first and not nickname.startswith("The "):
            yield f"{nickname} {last}"


def _without_trimmings(name: str) -> Iterator[str]:
    if title := _TITLE.match(name):
        rest = name[title.end() :]
        is_a_place = title[0].casefold().startswith(("st", "saint")) and " " not in rest
        if rest[0].isalpha() and rest.split()[0].casefold() not in FUNCTION_WORDS:
            yield from () if is_a_place else (rest,)
            yield _REGNAL_NUMBER.sub("", name)
    elif is_first_name(name.partition(" ")[0]):
        yield _REGNAL_NUMBER.sub("", name)
    yield _SUFFIX.sub("", name)
    yield _MIDDLE_INITIALS.sub("", name)
    # "Kermit the Frog", "Indiana Jones and the Last Crusade", "Paris, France"
    lead = re.match(r"(?i)([\w'-]+)(?<!ing) the \w|(.+?) (?:and|&) the \w|([^,]+), [^,]+$", name)
    if lead and name.split()[0].casefold() not in ARTICLES:
        head = lead[1] or lead[2] or lead[3]
        if (lead[2] and head.istitle()) or not all(map(is_everyday, _content(head))):
            yield head


def _content(text: str) -> list[str]:
    return [w for w in tokens(text) if w[0].isalnum() and w.casefold() not in FUNCTION_WORDS]


def _is_distinctive(form: str, main_title: bool = False) -> bool:
    """Whether talk is unlikely to hold it by chance. A main title is given more room."""
    words = _content(form)
    if not words or is_label(form):
        return False
    if len(words) > 1:
        return not all(is_everyday(word, _CHATTER) for word in words)
    [word] = words
    if word.isdecimal():
        return main_title and is_year(word)
    if is_first_name(word) and not main_title:
        return False
    if main_title:
        has_more = len([token for token in tokens(form) if token.casefold() not in ARTICLES]) > 1
        return len(word) >= 4 and not is_everyday(word, _CHATTER if has_more else _COMMON)
    syllables = len(re.findall(r"(?i)ia|[aeiouy]+(?<![^aeiou]e\b)", word))
    return not is_everyday(word) and len(word) >= (4 if syllables > 1 else 5)
