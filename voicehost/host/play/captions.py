"""Captions of recorded answers: which recordings are on show, and the text kept for each.

They are kept with the match, by the clip's name and beside the rules' state, so they outlast an
undo and a restart, and can change no prompt, ruling or spoken line.

A recording was spoken to the whole room, so its caption is for every screen at once. Sound that
the game did not take as an answer, or that has since been taken back, is never shown.
"""

from dataclasses import replace

from voicehost.core.match import AnyMatch, Caption
from voicehost.dialogue.prompts import Answer
from voicehost.dialogue.stage import Stage
from voicehost.host.context import StepContext
from voicehost.host.effects import ShowCaption, Transcribe
from voicehost.host.events import LONGEST_LINE
from voicehost.host.state.host import Host
from voicehost.lang.en.profanity import masked
from voicehost.lang.en.words import tidy

GUESS = "the host's guess"


def recorded_answers(host: Host, stage: Stage) -> tuple[Answer, ...]:
    """Those on the table, and those that have been handed in."""
    return tuple(answer for answer in (*host.prompt.answers, *stage.handed_in) if answer.clip)


def stage_in_play(host: Host) -> Stage:
    if (match := host.playing) is None:
        return Stage()
    game = host.game_of(match)
    return game.stage(game.table_view(match.state, match.cards))


def own_recording(host: Host, stage: Stage, player: str | None) -> Answer | None:
    """The player's recorded answer, or else the card that they invented aloud."""
    recordings = (*recorded_answers(host, stage), *stage.invented)
    return next((each for each in recordings if each.player == player), None)


def request(ctx: StepContext, before: Host) -> None:
    """Emits `Transcribe` for each recording that has come on show without a caption."""
    match = ctx.host.playing
    if match is None or not before.config.captions:
        return
    if missing := [clip for clip in _authors(ctx.host) if clip not in match.captions]:
        asked_for = _authors(before)
        for clip in missing:
            if clip not in asked_for:
                ctx.do(Transcribe(clip))


def guess(ctx: StepContext, clip: str, text: str) -> None:
    """Keeps the transcriber's text, unless the author has been quicker."""
    match = ctx.host.playing
    if match and clip not in match.captions and (text := tidy(text)[:LONGEST_LINE].rstrip(",; ")):
        _keep(ctx, match, clip, Caption(masked(text, coarse_too=match.setup.has_children)))


def correct(ctx: StepContext, clip: str, text: str) -> None:
    if match := ctx.host.playing:
        _keep(ctx, match, clip, Caption(text, guessed=False))


def quoted(caption: Caption) -> str:
    return f"“{caption.text}” ({GUESS if caption.guessed else 'as corrected'})"


def _authors(host: Host) -> dict[str, str]:
    """Of the recordings on show, by clip."""
    stage = stage_in_play(host)
    return {each.clip: each.player for each in (*stage.invented, *recorded_answers(host, stage))}


def _keep(ctx: StepContext, match: AnyMatch, clip: str, caption: Caption) -> None:
    ctx.progress = ctx.progress.moved(replace(match, captions={**match.captions, clip: caption}))
    if author := _authors(ctx.host).get(clip):
        ctx.do(ShowCaption(f"{author}: {quoted(caption)}"))
        ctx.report("caption", player=author, text=caption.text, guessed=caption.guessed)
