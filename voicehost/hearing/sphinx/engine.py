"""PocketSphinx as an engine. Its model comes with the product."""

from threadpoolctl import threadpool_limits

from voicehost.dialogue.readings import Words
from voicehost.hearing.pronunciations import sayable
from voicehost.hearing.sphinx.decoders import Proposer
from voicehost.hearing.sphinx.evidence import Scales
from voicehost.hearing.sphinx.spotter import ProposalSpotter
from voicehost.hearing.spotting import Spotter


class SphinxEngine:
    name = "PocketSphinx"

    def __init__(self) -> None:
        threadpool_limits(1, "blas")  # on matrices this small, more threads only spin
        self._scales = Scales()

    def can_hear(self, words: Words) -> bool:
        return sayable(words)

    def spotter(self) -> Spotter:
        return ProposalSpotter(Proposer(), self._scales)
