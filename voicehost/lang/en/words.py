"""Numbers, lists and scores, as the host says them."""

from collections.abc import Iterable

from voicehost.core.table import Scores

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_LARGE = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))


def number(value: int) -> str:
    if value < 20:
        return _SMALL.split()[value]
    if value < 100:
        head, rest = _TENS.split()[value // 10 - 2], value % 10
    else:
        size, word = next(large for large in _LARGE if value >= large[0])
        head, rest = f"{number(value // size)} {word}", value % size
    return f"{head} {number(rest)}" if rest else head


NUMBERS = {number(value): value for value in range(1, 21)}  # those that name a thing in a list


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(count: float, noun: str) -> str:
    return f"{f'{count:.12g}' if count else 'no'} {noun}{'' if count == 1 else 's'}"


def sentence(text: str) -> str:
    """With a capital and a closing mark, so that the voice sets it apart."""
    text = text.strip()
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def scoreline(scores: Scores) -> str:
    """Best first, with those who are level in one breath."""
    levels = sorted(set(scores.values()), reverse=True)
    if levels in ([], [0]):
        return "No points yet."
    if len(levels) == 1 and len(scores) > 1:
        return f"All level on {levels[0]}."
    return " ".join(
        f"{listed(name for name in scores if scores[name] == level)}, {level}." for level in levels
    )


def tidy(text: str) -> str:
    """Users' text on one line, with nothing in it that a terminal would obey."""
    return " ".join("".join(c if c.isprintable() or c == "\u200d" else " " for c in text).split())
