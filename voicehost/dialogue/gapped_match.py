"""The matcher's last try: a phrasing with a few light words in its midst, or after it.

"Tell us a bit more" is "tell us more". The line must still begin as the phrasing does, because its
first words tell a wish from a remark or a question.
"""

from voicehost.dialogue.prompts import Option
from voicehost.dialogue.sentence_match import Chart, core, padding, word_lists
from voicehost.lang.en.intents.clauses import LIGHT_WORDS
from voicehost.lang.en.normalize import Words

MOST_SKIPPED = 3  # words, and never more than were matched


class _GappedChart(Chart):
    """A place is a word's index, plus `stride` for each word that was skipped on the way."""

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.stride = len(words) + 1

    def word_at(self, place: int) -> str | None:
        return super().word_at(place % self.stride)

    def past_word(self, place: int) -> frozenset[int]:
        places = [place + 1]
        while places[-1] // self.stride < MOST_SKIPPED and self.word_at(places[-1]) in LIGHT_WORDS:
            places.append(places[-1] + 1 + self.stride)
        return frozenset(places)


def best_option(line: str, options: tuple[Option, ...]) -> Option | None:
    """The one that skips the fewest words. None where two that differ do as well."""
    for words in word_lists(line)[:1]:
        plain, gapped = Chart(words), _GappedChart(words)
        starts, stops = plain.ends(padding("lead"), 0), plain.tail_starts()
        found = [
            (skipped, option)
            for option in options
            for start in starts
            for place in gapped.ends(core(option.phrasing), start)
            for skipped, end in [divmod(place, gapped.stride)]
            if end in stops and 0 < 2 * skipped <= end - start
        ]
        fewest = min((skipped for skipped, _ in found), default=0)
        best = [option for skipped, option in found if skipped == fewest]
        if len({option.move for option in best}) == 1:
            return best[0]
    return None
