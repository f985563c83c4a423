"""The PocketSphinx library, set to its three jobs. It takes our pronunciations as they are."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, product
from math import log
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from voicehost.asr.kaldi.acoustic.binary_io import Floats
from voicehost.asr.lexicon.cmudict import PHONES, Phones, common_words, word_costs
from voicehost.asr.lexicon.pronunciations import ways_to_say
from voicehost.errors import UserError
from voicehost.lang.en.normalize import Words

ORDINARY_WORDS = 300  # that compete with the phrases for a proposal
ORDINARY_COST = 4.5  # nats, on top of their rarity
MOST_WAYS, MOST_COST = 6, 1.5
SCORE_UNIT = 1024  # the library's scores are nats divided by this
_WIDE_BEAMS = {"beam": 1e-70, "pbeam": 1e-70, "wbeam": 1e-45, "lpbeam": 1e-60, "lponlybeam": 1e-45}


@dataclass(frozen=True)
class Part:
    """A word or a phrase of a reading. Silence and noise have no words."""

    words: Words
    began: int  # frames
    ended: int
    score: float  # nats: how far it falls below the best sound of each frame, and below certainty


def _ways(word: str) -> list[Phones]:
    """Far-fetched ways are left out: here they cannot be given a cost."""
    ways = ways_to_say(word)
    return [way for way, cost in ways.items() if cost <= MOST_COST] or list(ways)[:1]


class _Decoder:
    def __init__(self, **settings: float) -> None:
        import pocketsphinx

        self._decoder = pocketsphinx.Decoder(
            lm=None, dict=None, loglevel="FATAL", fwdflat=False, bestpath=False, **settings
        )
        self._decoder.config["cmn"] = "none"  # only now: the model's own settings come last
        self._decoder.reinit_feat()
        self._entries: dict[str, Words] = {}

    def _entry(self, name: str, words: Words, ways: Iterable[Phones]) -> str:
        if name not in self._entries:
            self._entries[name] = words
            for number, way in enumerate(ways, 1):
                self._decoder.add_word(name + f"({number})" * (number > 1), " ".join(way), False)
        return name

    def _common(self, many: int | None = None) -> dict[str, float]:
        ways: dict[str, list[Phones]] = {}
        for common in islice(common_words(), many):
            ways.setdefault(common.word, []).append(common.phones)
        return {self._entry(word, (word,), ways[word]): word_costs()[word] for word in ways}

    def _expect(self, costs: dict[str, float]) -> None:
        """Any string of these entries. The library searches a language model faster than a
        grammar, and reads one only from a file.
        """
        costs = costs | {"<s>": 0.0, "</s>": 99.0}  # or every reading must end in silence
        lines = "".join(f"{-cost / log(10):.3f} {name}\n" for name, cost in costs.items())
        model = f"\\data\\\nngram 1={len(costs)}\n\n\\1-grams:\n{lines}\n\\end\\\n"
        try:
            with TemporaryDirectory() as folder:
                path = Path(folder) / "words.arpa"
                path.write_text(model, "utf-8")
                self._decoder.add_lm_file("words", str(path))
        except OSError as error:
            raise UserError("I cannot write a temporary file: free some disk space.") from error
        self._decoder.activate_search("words")

    def _reading(self, origin: int = 0) -> list[Part]:
        return [
            Part(
                self._entries.get(part.word.partition("(")[0], ()),
                origin + part.start_frame,
                origin + part.end_frame + 1,
                SCORE_UNIT * log(max(part.ascore * part.lscore, 1e-300)),
            )
            for part in self._decoder.seg() or ()
        ]

    def _decode(self, cepstra: Floats) -> None:
        self._decoder.start_utt()
        self._decoder.process_cep(cepstra.astype(np.float32).tobytes(), full_utt=True)
        self._decoder.end_utt()


class Proposer(_Decoder):
    """Follows the speech, and would rather hear a phrase too many than miss one."""

    def __init__(self) -> None:
        super().__init__(lw=10, ds=2, pl_window=0, **_WIDE_BEAMS)
        common = self._common(ORDINARY_WORDS)
        self._ordinary = {word: cost + ORDINARY_COST for word, cost in common.items()}
        self._origin: int | None = None

    def listen_for(self, costs: dict[Words, float]) -> None:
        """A phrase is one word to the decoder, so it is heard whole or not at all."""
        self.stop()
        self._expect(
            self._ordinary | {self._phrase(words, costs): cost for words, cost in costs.items()}
        )

    def _phrase(self, words: Words, others: Iterable[Words]) -> str:
        # People pause after the wake word, or after whatever else is a phrase by itself.
        pauses = [place for place in range(1, len(words)) if words[:place] in others][:1]
        name = "_".join((*map(str, pauses), "", *words))
        if name in self._entries:
            return name
        ways = list(islice(product(*map(_ways, words)), MOST_WAYS))
        ways += [(*ways[0][:place], ("SIL",), *ways[0][place:]) for place in pauses]
        return self._entry(name, words, (sum(way, ()) for way in ways))

    def follow(self, cepstra: Floats, first: int) -> list[Part]:
        """The best reading so far, given the next frames."""
        if self._origin is None:
            self._origin = first
            self._decoder.start_utt()
        for frame in cepstra.astype(np.float32):  # given many at once, the library loses them all
            self._decoder.process_cep(frame.tobytes())
        return self._reading(self._origin)

    def stop(self) -> None:
        if self._origin is not None:
            self._decoder.end_utt()
        self._origin = None


class FillerDecoder(_Decoder):
    """Reads a stretch as ordinary talk. Its scores and the aligner's can be compared, because
    both weigh every sound of the model in every frame.
    """

    def __init__(self) -> None:
        super().__init__(compallsen=True, ds=2, maxhmmpf=3000)
        self._expect(self._common())

    def read(self, cepstra: Floats) -> list[Part]:
        self._decode(cepstra)
        return self._reading()


class Aligner(_Decoder):
    """Reads a stretch as one phrase, however badly it fits."""

    def __init__(self) -> None:
        super().__init__(compallsen=True, ds=2, beam=1e-200, pbeam=1e-200, wbeam=1e-200)

    def align(self, words: Words, cepstra: Floats) -> tuple[list[Part], list[int]]:
        """Its words, and the length of each phone. Neither, if there are too few frames."""
        entries = (self._entry(word, (word,), _ways(word)) for word in words)
        self._decoder.set_align_text(" ".join(entries))
        self._decode(cepstra)
        reading = self._reading()
        if sum(len(part.words) for part in reading) != len(words):
            return [], []
        try:
            self._decoder.set_alignment()
            self._decode(cepstra)
        except RuntimeError:
            return [], []
        phones = self._decoder.get_alignment().phones()
        return reading, [phone.duration for phone in phones if phone.name in PHONES]
