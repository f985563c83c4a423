"""Which engine hears. Each is imported only when it is chosen."""

from pathlib import Path

from voicehost.asr.engine import Engine

__all__ = ["Engine", "open_engine"]


def open_engine(model: Path | None) -> Engine:
    """The engine for a Vosk model folder, or PocketSphinx where there is none."""
    if model is None:
        from voicehost.asr.lexicon.cmudict import sphinx_folder
        from voicehost.asr.sphinx.engine import SphinxEngine

        sphinx_folder()  # which says what to do where it is not installed
        return SphinxEngine()
    from voicehost.asr.kaldi.engine import SmallVoskEngine, is_small_english
    from voicehost.asr.vosk_engine import VoskEngine

    if is_small_english(model):
        return SmallVoskEngine(model, lambda: VoskEngine(model))
    return VoskEngine(model)
