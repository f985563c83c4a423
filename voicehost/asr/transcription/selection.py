"""Which transcriber to use now: the best that is there and has not failed this evening."""

from collections.abc import Sequence
from pathlib import Path

from voicehost.asr.transcription.releases import Download, Release
from voicehost.asr.transcription.transcriber import Family, Model

MEND = "To mend that, run: voicehost models install --captions"


class Selection:
    """For one thread. `releases` are best first, and a `vosk` model is the last resort.

    A release that a `download` brings in mid-evening is used from the next answer on.
    """

    def __init__(
        self, releases: Sequence[Release], vosk: Path | None, download: Download | None = None
    ) -> None:
        self._releases, self._vosk, self._download = releases, vosk, download
        self._failed: set[Model] = set()

    def best(self) -> Model | None:
        models = [release.model for release in self._releases if release.installed]
        models += [Model(Family.VOSK, self._vosk)] if self._vosk else []
        return next((model for model in models if model not in self._failed), None)

    def rule_out(self, model: Model) -> None:
        self._failed.add(model)

    def shortfall(self) -> str:
        """Why captions are worse than was asked for, as a line for the screens, or nothing."""
        best = self.best()
        wanted = self._releases[0] if self._releases else None
        if best and (wanted is None or best == wanted.model):
            return ""
        effect = "Captions will be rougher" if best else "There will be no captions"
        if wanted is None:
            return f"{effect}, because Vosk is not working. Start without --captions."
        if self._download and not self._download.done:
            return f"{effect} until their model has been downloaded."
        cause = "does not work" if wanted.model in self._failed else "has not been downloaded"
        return f"{effect}, because their model {cause}. {MEND} {wanted.family}"
