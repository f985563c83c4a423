"""What it means to talk over the host: whatever takes effect stops it, and nothing else does."""

from collections.abc import Iterable

from voicehost.dialogue.grammar import MatchMode, Recognition
from voicehost.dialogue.intents import Intent
from voicehost.host.commands.options import Command
from voicehost.host.context import StepContext
from voicehost.host.events import Recognized

SHORT_WORDS = 2  # "oh no", "yes please": these mean nothing without a question
ENCORE_SECONDS = 0.8  # "Yes. Yes!" is one answer, though the next question has begun

# After these the host has said all that it should, or has been asked to be quiet and listen.
_SELF_CONTAINED = (
    *(Command.ATTEND, Command.QUIT, Command.REPEAT),
    *(Command.RULES, Command.HELP, Command.MORE_HELP, Command.PHRASES),
)


def filtered(ctx: StepContext, intents: Iterable[Intent], event: Recognized) -> list[Intent]:
    """Without a short reply to something other than the open question, such as the scores."""
    return [intent for intent in intents if _counts(ctx, intent, event)]


def _counts(ctx: StepContext, intent: Intent, event: Recognized) -> bool:
    recognition = event.recognition
    is_short = len(recognition.text.split()) <= SHORT_WORDS
    if intent.option.mode is not MatchMode.ANSWER or not is_short:
        return True
    if intent.move.kind == Command.ENOUGH or intent.option.names_guesser:
        return True
    return not event.unasked and not (ctx.playback.talking and _is_encore(ctx, recognition))


def cut_in(ctx: StepContext, intent: Intent) -> None:
    """For speech that has taken effect. A question that it cut off, and left open, is put again."""
    if not ctx.playback.talking:
        return
    ctx.cut = True
    kind = intent.move.kind
    is_aside = isinstance(kind, Command) and kind not in _SELF_CONTAINED
    if (is_aside or intent.option.refusal) and not ctx.host.prompt.is_hurried:
        ctx.ask_again = True


def _is_encore(ctx: StepContext, recognition: Recognition) -> bool:
    return any(recognition.began < ended + ENCORE_SECONDS for ended in ctx.input.lately.values())
