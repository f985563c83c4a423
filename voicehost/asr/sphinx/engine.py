"""PocketSphinx as an engine. Its model comes with the product."""

from threadpoolctl import threadpool_limits

from voicehost.asr.engine import Spotter
from voicehost.asr.lexicon.pronunciations import sayable
from voicehost.asr.sphinx.decoders import Proposer
from voicehost.asr.sphinx.evidence import Scales
from voicehost.asr.sphinx.spotter import ProposalSpotter
from voicehost.lang.en.normalize import Words


class SphinxEngine:
    name = "PocketSphinx"

    def __init__(self) -> None:
        threadpool_limits(1, "blas")  # on matrices this small, more threads only spin
        self._scales = Scales()

    def can_hear(self, words: Words) -> bool:
        return sayable(words)

    def spotter(self) -> Spotter:
        return ProposalSpotter(Proposer(), self._scales)
