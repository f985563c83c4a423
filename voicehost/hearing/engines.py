"""Which engine hears."""

from pathlib import Path

from voicehost.hearing.sphinx_engine import SphinxEngine
from voicehost.hearing.spotting import Engine
from voicehost.hearing.vosk_engine import VoskEngine

__all__ = ["Engine", "open_engine"]


def open_engine(model: Path | None) -> Engine:
    """The engine for a Vosk model folder, or PocketSphinx where there is none."""
    return SphinxEngine() if model is None else VoskEngine(model)
