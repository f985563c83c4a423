"""An author's correction of their caption, from a phone's field or as a typed line.

It is no move: it makes no intent, never cuts the host off, and leaves the recording as it is.
"""

from voicehost.dialogue.prompts import Answer
from voicehost.dialogue.speech import Tone
from voicehost.host.context import StepContext
from voicehost.host.effects import Chime
from voicehost.host.events import LONGEST_LINE, Submitted, Typed
from voicehost.host.input.access import private_sender
from voicehost.host.play import captions
from voicehost.host.state.host import Host
from voicehost.host.views import FieldKind, Outcome, Receipt
from voicehost.lang.en.words import tidy

CAPTION, CARD = "/caption", "/card"

_NOT_ON_SHOW = "That recording is no longer on show."
_HOW = "To correct a caption, type its author's name and then their words after the command."
_TOO_LONG = f"A caption can have up to {LONGEST_LINE} letters."


def is_correction(line: str) -> bool:
    return line.lstrip().partition(" ")[0].rstrip().lower() in (CAPTION, CARD)


def is_for_a_caption(event: Submitted) -> bool:
    return event.field is FieldKind.CAPTION or is_correction(event.text)


def take_line(ctx: StepContext, event: Typed) -> None:
    """`/caption NAME WORDS`. From a private channel it is the sender's own, and has no name."""
    refusal = _by_command(ctx, event.text, event.player)
    if refusal:
        ctx.remark(refusal)
    else:
        ctx.do(Chime(Tone.NOTED))


def take_field(ctx: StepContext, event: Submitted) -> None:
    """The caption's own field holds just the words. Any other holds a command."""
    if is_correction(event.text):
        refusal = _by_command(ctx, event.text, event.player)
    else:
        own = captions.own_recording(ctx.host, captions.stage_in_play(ctx.host), event.player)
        refusal = _correct(ctx, own, event.text) if own else _NOT_ON_SHOW
    outcome = Outcome.REFUSED if refusal else Outcome.TAKEN
    ctx.input = ctx.input.without_typist(event.player)
    ctx.delivery = ctx.delivery.acknowledged(Receipt(event.ticket, outcome, refusal))


def _by_command(ctx: StepContext, line: str, player: str | None) -> str:
    """Returns why it was refused, or nothing."""
    command, _, rest = tidy(line).partition(" ")
    author, words = _author(ctx.host, player, rest)
    if author is None:
        return _HOW
    stage = captions.stage_in_play(ctx.host)
    if command.lower() == CARD:
        own = next((card for card in stage.invented if card.player == author), None)
    else:
        own = captions.own_recording(ctx.host, stage, author)
    return _correct(ctx, own, words) if own else f"No recording of {author}'s is on show."


def _author(host: Host, player: str | None, rest: str) -> tuple[str | None, str]:
    """At a keyboard that everyone shares, the longest name that opens the words is the author's."""
    if private_sender(host, player) is None:
        for name in sorted(host.players, key=len, reverse=True):
            if rest[: len(name) + 1].casefold().rstrip(" :,") == name.casefold():
                return name, rest[len(name) + 1 :]
    return (player if player in host.players else None), rest


def _correct(ctx: StepContext, recording: Answer, words: str) -> str:
    if len(words) > LONGEST_LINE:
        return _TOO_LONG
    if not tidy(words):
        return _HOW
    captions.correct(ctx, recording.clip, tidy(words))
    return ""
