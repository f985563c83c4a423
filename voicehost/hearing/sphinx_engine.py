"""PocketSphinx, whose model comes with the product. It takes our pronunciations as they are."""

from itertools import islice, product

from voicehost.audio.samples import Samples
from voicehost.dialogue.readings import Words
from voicehost.hearing.dictionary import Phones, common_words
from voicehost.hearing.pronunciations import sayable, ways_to_say
from voicehost.hearing.spotting import Spotter
from voicehost.hearing.transcripts import TranscriptSpotter, Word

ORDINARY_WORDS = 200
# A grammar's chances are not scaled by the language weight, hence their size.
PHRASE_CHANCE, ORDINARY_CHANCE = 1e-3, 1e-22
MOST_WAYS, MOST_COST = 4, 1.5
FRAME_RATE = 100
SETTINGS = {"bestpath": False, "silprob": 0.3, "beam": 1e-40, "pbeam": 1e-40, "wbeam": 1e-25}


def _ways(word: str) -> list[Phones]:
    """Far-fetched ways are left out: here they cannot be given a cost."""
    return [way for way, cost in ways_to_say(word).items() if cost <= MOST_COST]


class SphinxEngine:
    name = "PocketSphinx"

    def can_hear(self, words: Words) -> bool:
        return sayable(words)

    def spotter(self) -> Spotter:
        return TranscriptSpotter(_Transcriber())


class _Transcriber:
    """The grammar is a loop of words, and each phrase is one word of it."""

    def __init__(self) -> None:
        import pocketsphinx

        self._decoder = pocketsphinx.Decoder(lm=None, dict=None, loglevel="FATAL", **SETTINGS)
        self._phrases: frozenset[Words] = frozenset()
        self._open = False

    def start(self, phrases: frozenset[Words]) -> None:
        self.finish()
        if phrases != self._phrases:
            self._phrases = phrases
            taken = {way for words in phrases if len(words) == 1 for way in ways_to_say(words[0])}
            common = islice(common_words(), ORDINARY_WORDS)
            chances: dict[Words, float] = {
                (one.word,): ORDINARY_CHANCE for one in common if one.phones not in taken
            }
            chances |= dict.fromkeys(sorted(phrases), PHRASE_CHANCE)
            arcs = [(0, 1, chance, self._entered(words)) for words, chance in chances.items()]
            grammar = self._decoder.create_fsg("wanted", 0, 1, [*arcs, (1, 0, 1.0)])
            self._decoder.add_fsg("wanted", grammar)
            self._decoder.activate_search("wanted")
        self._decoder.start_utt()
        self._open = True

    def _entered(self, words: Words) -> str:
        entry = "_".join(words)
        if self._decoder.lookup_word(entry) is None:
            ways = list(islice(product(*map(_ways, words)), MOST_WAYS))
            # People pause after the wake word, or after whatever else is a phrase by itself.
            pauses = [place for place in range(1, len(words)) if words[:place] in self._phrases]
            ways += [(*ways[0][:place], ("SIL",), *ways[0][place:]) for place in pauses[:1]]
            for number, way in enumerate(ways, 1):
                phones = " ".join(phone for word in way for phone in word)
                self._decoder.add_word(entry + f"({number})" * (number > 1), phones, False)
        return entry

    def meant(self, heard: Words) -> Words:
        return heard

    def feed(self, block: Samples) -> None:
        self._decoder.process_raw(block.tobytes())

    def so_far(self) -> list[Word]:
        words = []
        for part in self._decoder.seg() or ():
            if part.word[0] not in "<[(":
                texts = part.word.partition("(")[0].split("_")
                began = part.start_frame / FRAME_RATE
                each = ((part.end_frame + 1) / FRAME_RATE - began) / len(texts)
                words += [
                    Word(text, began + place * each, began + (place + 1) * each)
                    for place, text in enumerate(texts)
                ]
        return words

    def finish(self) -> list[Word]:
        if not self._open:
            return []
        self._open = False
        self._decoder.end_utt()
        return self.so_far()
