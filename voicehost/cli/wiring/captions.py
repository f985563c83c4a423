"""Chooses the transcribers of an evening, and starts the download of one that is missing."""

from contextlib import ExitStack, closing, suppress
from pathlib import Path

from voicehost.asr.transcription.releases import MOONSHINE, RELEASES, WHISPER, Download, Release
from voicehost.asr.transcription.selection import Selection
from voicehost.asr.transcription.transcriber import Family
from voicehost.cli.wiring import devices
from voicehost.errors import UserError
from voicehost.paths import offline
from voicehost.runtime.captioner import Captioner
from voicehost.runtime.loop import Inbox


def runnable(family: str) -> Release:
    """Raises UserError where the libraries that it runs on are not installed."""
    release = RELEASES[Family(family)]
    if missing := release.missing_libraries:
        raise UserError(
            f"Captions by {release.name} need {' and '.join(missing)}: "
            "add what is missing with pip or pipx inject, or leave out --captions."
        )
    return release


def open_captioner(
    family: str | None, vosk: Path | None, live: bool, inbox: Inbox, stack: ExitStack
) -> Captioner:
    """`family` is None for the standard one. Only live play downloads, and it does not wait."""
    releases = [runnable(family)] if family and family != Family.VOSK else []
    if (family is None or releases == [WHISPER]) and not MOONSHINE.missing_libraries:
        releases.append(MOONSHINE)
    download = None
    if live and releases and not releases[0].installed and not offline():
        wanted = releases[0]
        devices.warn(
            f"Downloading {wanted.name} for captions, in the background: {wanted.megabytes} MB, "
            f"{wanted.licence} licence. To do without, start with --captions off."
        )
        with suppress(OSError):  # the screens will say that it has not been downloaded
            download = stack.enter_context(closing(Download(wanted)))
    captioner = Captioner(Selection(releases, vosk, download), inbox.put, patient=not live)
    return stack.enter_context(closing(captioner))
