"""The small English Vosk model as an engine: our search over its scores, checked by Vosk."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path

from threadpoolctl import threadpool_limits

from voicehost.asr.engine import Spotter, Verifier
from voicehost.asr.kaldi.acoustic.binary_io import Archive
from voicehost.asr.kaldi.acoustic.frontend import Frontend
from voicehost.asr.kaldi.acoustic.ivectors import SpeakerModel
from voicehost.asr.kaldi.acoustic.tdnn import ADAPTATION, Network
from voicehost.asr.kaldi.acoustic.units import read_sounds
from voicehost.asr.kaldi.grammars import FREE_PHONE_COST, PhraseGraph, phrase_graph, talk_graph
from voicehost.asr.kaldi.search import Search
from voicehost.asr.kaldi.sentences.network import GrammarNetwork
from voicehost.asr.kaldi.sentences.search import SentenceSearch
from voicehost.asr.kaldi.sentences.spotter import SentenceSpotter
from voicehost.asr.kaldi.spotter import FrameSpotter
from voicehost.asr.lexicon.cmudict import common_words
from voicehost.asr.lexicon.pronunciations import sayable
from voicehost.asr.models.checking import STANDARD
from voicehost.lang.en.normalize import Words

RARE_WORD_COSTS = (6.0, 3.5)  # nats for a word outside the common ones, and for each later phone
GRAPHS_KEPT = 12  # a game goes to and fro between a few prompts


def is_small_english(folder: Path) -> bool:
    """Only this model's layout is known here, and the thresholds were set on it."""
    try:
        return all(
            (folder / name).stat().st_size == size
            for name, (size, _) in STANDARD.items()
            if name != "conf/model.conf"
        )
    except OSError:
        return False


class SmallVoskEngine:
    """An `Engine`. `folder` must pass `is_small_english`: the adaptation fits no other model."""

    name = "Vosk"

    def __init__(self, folder: Path, load_verifier: Callable[[], Verifier]) -> None:
        with ThreadPoolExecutor(1) as loader:  # Vosk loads outside the interpreter's lock
            verifier = loader.submit(load_verifier)
            self._load(folder)
            self.verifier = verifier.result()

    def _load(self, folder: Path) -> None:
        threadpool_limits(1, "blas")  # on matrices this small, more threads only spin
        archive = Archive(folder / "am" / "final.mdl")
        models = archive.counts(4 * archive.after("<Tuples>").count()).reshape(-1, 4)
        self._network = Network(archive)
        del archive
        self._network.adapt(ADAPTATION)
        self._sounds = read_sounds(folder / "graph" / "HCLr.fst", models)
        self._speakers = SpeakerModel(folder / "ivector")
        self._talk = talk_graph(self._sounds, common_words(), *RARE_WORD_COSTS)
        self._free = talk_graph(self._sounds, (), FREE_PHONE_COST, FREE_PHONE_COST)
        self._graph = lru_cache(GRAPHS_KEPT)(self._phrase_graph)
        self._grammar = lru_cache(GRAPHS_KEPT)(partial(GrammarNetwork, self._sounds))

    def can_hear(self, words: Words) -> bool:
        return sayable(words)

    def spotter(self) -> Spotter:
        search = Search(self._talk, self._free, self._graph(()))
        keyphrases = FrameSpotter(
            Frontend(self._network, self._speakers), search, self._graph, self.verifier
        )
        return SentenceSpotter(keyphrases, search, SentenceSearch(self._sounds), self._grammar)

    def _phrase_graph(self, phrases: tuple[Words, ...]) -> PhraseGraph:
        return phrase_graph(self._sounds, phrases)
