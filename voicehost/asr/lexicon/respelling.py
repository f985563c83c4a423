"""Names outside a model's vocabulary, spelled with words that it has: "ju man gee"."""

from collections.abc import Callable
from functools import cache

from voicehost.asr.lexicon.cmudict import VOWELS, Phones, short_words
from voicehost.asr.lexicon.pronunciations import ways_to_say
from voicehost.lang.en.normalize import Words

LONGEST_PIECE = 4  # phones
PIECE_COST, DROPPED_CONSONANT_COST, DROPPED_VOWEL_COST = 1, 3, 4
MOST_RESPELLINGS = 3


class Respeller:
    def __init__(self, knows: Callable[[str], bool]) -> None:
        self._knows = knows
        self.word = cache(self._word)

    def phrase(self, words: Words) -> tuple[Words, ...]:
        """The likeliest respelling first. There is none where a word has none."""
        ways = [self.word(word) for word in words]
        ranks = range(max(map(len, ways))) if all(ways) else ()
        return tuple(
            tuple(piece for way in ways for piece in way[min(rank, len(way) - 1)]) for rank in ranks
        )

    def _word(self, word: str) -> tuple[Words, ...]:
        if self._knows(word):
            return ((word,),)
        ways = (self._pieces(phones) for phones in list(ways_to_say(word))[:MOST_RESPELLINGS])
        return tuple(dict.fromkeys(way for way in ways if way))

    def _pieces(self, phones: Phones) -> Words:
        """The fewest short words that cover the most of the sound."""
        best: list[tuple[int, Words]] = [(0, ())]
        for end, phone in enumerate(phones, 1):
            cost, pieces = best[-1]
            dropped = DROPPED_VOWEL_COST if phone in VOWELS else DROPPED_CONSONANT_COST
            ways = [(cost + dropped, pieces)]
            for start in range(max(0, end - LONGEST_PIECE), end):
                spellings = short_words(LONGEST_PIECE).get(" ".join(phones[start:end]), "")
                if piece := next(filter(self._knows, spellings.split()), None):
                    ways.append((best[start][0] + PIECE_COST, (*best[start][1], piece)))
            best.append(min(ways))
        return best[-1][1]
