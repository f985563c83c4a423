"""The matcher's second try: an option's phrasing as one clause of a longer line.

"Hey host, pause the game, dinner's ready" pauses. It is stricter without the wake word, since
people also talk to each other about the very options on offer.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from voicehost.core.moves import Move
from voicehost.core.table import Players
from voicehost.dialogue.prompts import Option
from voicehost.dialogue.sentence_match import Chart, core, padding, word_lists
from voicehost.lang.en.intents import clauses
from voicehost.lang.en.normalize import Words, tokens
from voicehost.lang.en.vocabulary import FUNCTION_WORDS
from voicehost.lang.en.words import NUMBERS
from voicehost.lang.phrasing import Phrasing

SURE_WORDS = 3  # a clause as long as this stands by itself
LONGEST_REST = 7  # words
CLEAR_LEAD = 2  # words, by which the longest clause must beat one that means something else


@dataclass(frozen=True)
class Clause:
    option: Option
    before: Words  # the rest of the line, without its padding
    words: Words
    after: Words

    @property
    def is_cut_short(self) -> bool:
        """The next word changes its meaning, as in "stop beeping" and "Dad is six points ahead"."""
        following = next(iter(self.after), "")
        is_a_doing = following.endswith("ing") and following not in clauses.STILL_A_PAUSE
        is_counted = self.words[-1] in NUMBERS and following not in ("", *FUNCTION_WORDS)
        return is_counted or (self.words[-1] == "stop" and is_a_doing)


def command_in(line: str, options: tuple[Option, ...]) -> Clause | None:
    """For what follows the wake word. `options` are the commands as said without it."""
    standing = [c for c in _clauses(line, options) if not (_is_negated(c) or c.is_cut_short)]
    return _longest(standing, lead=0)


def reply_in(
    line: str, options: tuple[Option, ...], players: Players, fewest: int
) -> Option | None:
    """`fewest`: words in a clause that counts. Below `SURE_WORDS`, only a yes or a no does."""
    names = {word.casefold() for player in players for word in tokens(player)}
    every = list(_clauses(line, options))
    if corrected := _correction(every):
        return corrected.option
    closing = [clause for clause in every if not clause.after and len(clause.words) >= SURE_WORDS]
    found = _longest(closing or every, CLEAR_LEAD)  # a reason comes first, and then the wish
    if found is None or len(found.words) < fewest or (found.before and found.after):
        return None
    rest, move = found.before + found.after, found.option.move
    is_question = bool(found.before) and found.before[0] in clauses.QUESTION_OPENERS
    if is_question or len(rest) > LONGEST_REST or names.intersection(rest):
        return None
    is_polite = len(found.words) > 1 and not found.before and found.after[:1] == ("please",)
    if len(found.words) < SURE_WORDS and not is_polite:
        is_plain = not (move.numbers[1:] or move.player) and clauses.HARMLESS.issuperset(rest)
        return found.option if is_plain and found.words[0] in clauses.YES_OR_NO else None
    if _is_negated(found) or clauses.NEGATIONS.intersection(found.after[:1]):
        return None
    if clauses.HEDGES.intersection(found.before + found.after[:1]):
        return None
    if clauses.POSTPONING.intersection(found.after):
        return None
    names_a_thing = bool(move.numbers or move.player or move.text) and not is_polite
    return None if names_a_thing and clauses.COMMITTING.isdisjoint(found.words) else found.option


def ends_in(line: str, phrasing: Phrasing) -> bool:
    """In a clause of two words or more."""
    found = _clauses(line, (Option(Move(""), phrasing),))
    return any(not clause.after and len(clause.words) > 1 for clause in found)


def _correction(every: list[Clause]) -> Clause | None:
    """ "Not Dad, it was Josh"."""
    refused = {
        ("not", *clause.words): clause.option for clause in every if clause.before == ("not",)
    }
    meant = (c for c in every if not c.after and refused.get(c.before, c.option) is not c.option)
    return next(meant, None)


def _clauses(line: str, options: tuple[Option, ...]) -> Iterator[Clause]:
    for spelled in word_lists(line)[:1]:
        chart = Chart(spelled)
        words = chart.words
        first = max(chart.ends(padding("lead"), 0))
        last = min(chart.tail_starts())
        for option in options:
            for start in range(len(words)):
                end = max(chart.ends(core(option.phrasing), start), default=start)
                if end > start:
                    yield Clause(option, words[first:start], words[start:end], words[end:last])


def _longest(found: list[Clause], lead: int) -> Clause | None:
    best = max(found, key=lambda clause: len(clause.words), default=None)
    if best is None:
        return None
    apart = (
        c
        for c in found
        if c.option.move != best.option.move and set(c.words).isdisjoint(best.words)
    )
    return None if any(len(c.words) + lead > len(best.words) for c in apart) else best


def _is_negated(clause: Clause) -> bool:
    before = (word for word in reversed(clause.before) if word not in clauses.AFTER_A_NEGATION)
    needless = " no need " in f" {' '.join(clause.before)} "
    return next(before, "") in clauses.NEGATIONS or needless or "yet" in clause.after
