"""What a line of a plain list holds besides its card: "Jaws - film", "Why me? | level: 1"."""

import re
from typing import NamedTuple

from voicehost.decks.cells import shown
from voicehost.decks.sheets import Diagnostics
from voicehost.lang.en.kinds import is_description, is_kind, is_topic, is_year

_EMPHASIS = re.compile(r"(?<!\S)(\*{1,3}|_{1,2}|`)(?![\s*_])([^*_`]+?)(?<!\s)\1(?![\w*])")
_LINK = re.compile(r"\[([^][]+)\]\((?:https?://|/|#)\S*\)")
_FOOTNOTE = re.compile(r"(?<=\S)\[\d{1,3}\]$")
_JOINT = re.compile(r" ?(?:=>|->|=|→|\|) ?|: | -{1,2} ")
_NEVER_IN_A_NAME = ("=", "=>", "->", "→", "|")
_BY_TOPIC = "topic"  # in place of a joint, where lines run "Films: Jaws, Up, Cars"
_LEADING = re.compile(r"\[([^][]{1,30})\]:? |\(([^()]{1,30})\):? |([^:?]{1,30}?)(?::| -) ")
_ASKS = re.compile(r"(?i)(?:q|question) ?\d*[:.)] ")
_TRAILING = re.compile(
    r"(?:\s*\|.*|\s+#[A-Za-z][\w-]*(?: #[\w-]+)*|(?<=[?.!])\s*[\[{][^][{}]*[\]}]"
    r"|(?<=[?.!])[ (-]+(?i:answer|a|level|category|difficulty|tags?|points): .*)$"
)
_AFTER_A_QUESTION = re.compile(r"(.+[?.!])\s*(?:\(([^()]+)\)|(?:-+|=|,|;) ?([^?]+))")
_IN_A_RUN = re.compile(
    r' ?"([^"]+)"(?=[,;]|$)'
    r"|((?:[^,;|•·(]|\([^()]*\)|\(|,(?=\d{3}\b| ?(?:Jr|Sr|Inc|The)\.?(?:[,;]|$)))++)"
)
_LAST_PIECE = re.compile(r"(.+?)(?: ?[,;/] ?| -|-(?=[a-z]))([^,;/-]+)")
DETAIL = re.compile(
    r"(?i)(?:[-*] )?(?:level|tags?|difficulty|points|source|hint|banned|forbidden|category) ?: "
)
ANSWER = re.compile(r"(?i)(?:[-*] )?(?:(?:a|ans|answer) ?\d*: |\(?[a-d][.)] [^?]*$)")


class Item(NamedTuple):
    row: int
    text: str
    hint: str = ""


def without_markdown(text: str) -> str:
    if not re.search(r"[*_`[]", text):
        return text
    return _FOOTNOTE.sub("", _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))).strip()


def bare_sentences(items: list[Item], diagnostics: Diagnostics) -> list[Item]:
    """Questions or red cards, without the labels before and after them."""
    tails = sum(bool(_AFTER_A_QUESTION.fullmatch(item.text)) for item in items)
    usual = tails >= max(3, 0.7 * len(items))
    bare = [Item(item.row, _bare_sentence(item.text, usual)) for item in items]
    if _made_alike(items, bare):
        return items
    if changed := [(a, b) for a, b in zip(items, bare, strict=True) if a.text != b.text]:
        written, read = changed[0]
        diagnostics.notes.append(
            f"Labels beside a card are not read: row {read.row}, {shown(written.text)}, "
            f"is {shown(read.text)}."
        )
    return bare


def _made_alike(written: list[Item], read: list[Item]) -> bool:
    """Whether what was taken for labels is all that tells many of the cards apart."""
    return len({item.text for item in read}) < 0.7 * len({item.text for item in written})


def _bare_sentence(text: str, tail_is_usual: bool) -> str:
    text = next((part.strip() for part in text.split("|") if "?" in part), text)
    bare = text[asks.end() :] if (asks := _ASKS.match(text)) else text
    if (lead := _LEADING.match(bare)) and bare[lead.end() :][:1].isupper():
        label = lead[1] or lead[2] or lead[3]
        if is_kind(label) or (lead[1] and label.istitle()):
            bare = bare[lead.end() :]
    bare = _TRAILING.sub("", bare)
    head, _, last = bare.rpartition(" - ")
    if head and is_kind(last) and not last.endswith("?"):
        bare = head
    if tail := _AFTER_A_QUESTION.fullmatch(bare):
        label = tail[2] or tail[3]
        if is_kind(label) or label.isdecimal() or (tail_is_usual and tail[1].endswith("?")):
            bare = tail[1]
    return bare.strip() or text


def names_and_hints(items: list[Item], headed: bool, diagnostics: Diagnostics) -> list[Item]:
    """Parts each name from what stands beside it, which becomes its hint.

    A kind of thing is a hint on any line. Other text is one only where most lines have the same
    joint, and the list has no header: alone, "Star Wars - A New Hope" is one name.
    """
    splits = [_JOINT.search(_masked(item.text)) for item in items]
    usual = "" if headed else _usual_joint(items, splits)
    topics = sum(is_topic(split.string[: split.start()]) for split in splits if split)
    usual = _BY_TOPIC if topics and 2 * topics >= len(items) else usual
    named = [
        made
        for item, split in zip(items, splits, strict=True)
        for made in (_parted(item, split, usual) if split else (item,))
    ]
    named = _without_last_pieces(named)
    if _made_alike(items, named):
        return items
    if first := next((item for item in named if item.hint), None):
        diagnostics.notes.append(
            f"Row {first.row} is read as the name {shown(first.text)} with the hint "
            f'{shown(first.hint)}. To keep such lines whole, put "title" in a first row.'
        )
    return named


def _without_last_pieces(items: list[Item]) -> list[Item]:
    """A comma or a slash parts a name from its kind only where most lines are so."""
    cuts = [None if item.hint else _LAST_PIECE.fullmatch(item.text) for item in items]
    cuts = [cut if cut and _is_a_label(cut[2]) else None for cut in cuts]
    labelled = sum(map(bool, cuts)) + sum(bool(item.hint) for item in items)
    if labelled < max(2, 0.7 * len(items)):
        return items
    return [Item(i.row, cut[1], cut[2]) if cut else i for i, cut in zip(items, cuts, strict=True)]


def _masked(text: str) -> str:
    return re.sub(r"\([^()]*\)|<[^<>]*>", lambda inside: "x" * len(inside[0]), text)


def _usual_joint(items: list[Item], splits: list[re.Match[str] | None]) -> str:
    for joint in (*_NEVER_IN_A_NAME, "-", "--", ":"):
        found = [
            (item.text[: split.start()], item.text[split.end() :])
            for item, split in zip(items, splits, strict=True)
            if split and split[0].strip() == joint
        ]
        if len(found) < max(3 if joint in ("-", "--") else 2, 0.7 * len(items)):
            continue
        is_a_series = len({name for name, _ in found}) < 0.8 * len(found)
        subtitles = joint == ":" and 2 * sum(_is_prose(rest) for _, rest in found) <= len(found)
        if joint in _NEVER_IN_A_NAME or not (is_a_series or subtitles):
            return joint
    return ""


def _is_prose(text: str) -> bool:
    """Unlike a subtitle, in which the long words have capitals."""
    return bool(re.search(r"(?<!\S)[a-z]{5}|^[a-z]|,.*,|[a-z]{3}\.$", text))


def _parted(item: Item, split: re.Match[str], usual: str) -> list[Item]:
    left, right = item.text[: split.start()].strip(), item.text[split.end() :].strip()
    joint = split[0].strip()
    if not (left and right):
        return [item]
    if usual == _BY_TOPIC or is_topic(left):
        names = run_of_cards(right, 2)
        if len(names) > 1 and not all(map(is_kind, names)):
            return [Item(item.row, name, left) for name in names]
    head, _, last = item.text.rpartition(" - ")
    if head and joint != usual and _is_a_label(last):
        return [Item(item.row, head, last)]
    if _is_a_category(left) and joint != "=" and not right.islower():
        return [Item(item.row, right, left)]
    is_a_subtitle = joint == ":" and " " in right and right.istitle()  # "Twilight: New Moon"
    if joint == usual or (_is_a_label(right) and not is_a_subtitle):
        return [Item(item.row, left, right)]
    return [item]


def _is_a_label(text: str) -> bool:
    if text.startswith("The ") or re.search(r"\d", text):  # not "Jackass: The Movie"
        return is_year(text)
    return is_kind(text) or (is_description(text) and text.islower())


def _is_a_category(text: str) -> bool:
    """Of the kinds, those that open no title: not "Toy Story: ...", nor "Pokémon: ..."."""
    opening = (
        r"movie|film|book|song|tv|tv show|show|person|people|celebrity|character|place|animal|thing"
    )
    return bool(re.fullmatch(rf"(?i)(?:{opening}|object|action|food|easy|medium|hard)s?", text))


def run_of_cards(text: str, least: int = 3) -> list[str]:
    """The items of "Jaws, Up, and Cars", or the text alone where it has fewer than `least`."""
    parts = [part for item in _IN_A_RUN.finditer(text) if (part := (item[1] or item[2]).strip())]
    if len(parts) < least:
        return [text]
    return [*parts[:-1], parts[-1].removeprefix("and ")]
