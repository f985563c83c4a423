"""PocketSphinx, whose model comes with the product."""

from voicehost.audio.samples import Samples
from voicehost.dialogue.readings import Words
from voicehost.hearing.pronunciations import sayable, ways_to_say
from voicehost.hearing.spotting import Spotter
from voicehost.hearing.transcripts import TranscriptSpotter, Word


class SphinxEngine:
    name = "PocketSphinx"

    def can_hear(self, words: Words) -> bool:
        return sayable(words)

    def spotter(self) -> Spotter:
        return TranscriptSpotter(_Transcriber())


class _Transcriber:
    def __init__(self) -> None:
        import pocketsphinx

        self._decoder = pocketsphinx.Decoder(lm=None, dict=None, loglevel="FATAL", bestpath=False)
        self._phrases: frozenset[Words] = frozenset()
        self._open = False

    def start(self, phrases: frozenset[Words], fillers: Words) -> None:
        self.finish()
        if phrases != self._phrases:
            self._phrases = phrases
            arcs = [(0, 1, 0.0001, word) for word in fillers]
            arcs += [(0, 1, 0.01, "_".join(words)) for words in sorted(phrases)]
            for *_, word in arcs:
                if self._decoder.lookup_word(word) is None:
                    said = " ".join(
                        " ".join(next(iter(ways_to_say(part)))) for part in word.split("_")
                    )
                    self._decoder.add_word(word, said, False)
            self._decoder.add_fsg(
                "fsg", self._decoder.create_fsg("fsg", 0, 1, [*arcs, (1, 0, 1.0)])
            )
            self._decoder.activate_search("fsg")
        self._decoder.start_utt()
        self._open = True

    def feed(self, block: Samples) -> None:
        self._decoder.process_raw(block.tobytes())

    def so_far(self) -> list[Word]:
        return [
            Word(word, part.start_frame / 100, part.end_frame / 100)
            for part in self._decoder.seg() or ()
            if part.word[0] not in "<[("
            for word in part.word.split("_")
        ]

    def finish(self) -> list[Word]:
        if not self._open:
            return []
        self._open = False
        self._decoder.end_utt()
        return self.so_far()
