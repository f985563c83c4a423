"""Resolves a recognition, or a recorded answer."""

from voicehost.core.moves import Move
from voicehost.dialogue import text_match
from voicehost.dialogue.grammar import Recognition
from voicehost.dialogue.intents import Intent
from voicehost.dialogue.patterns import UNPARSED
from voicehost.host.context import StepContext
from voicehost.host.events import Recorded
from voicehost.host.input import timing, utterances
from voicehost.host.input.access import spoken_options
from voicehost.host.lobby import names
from voicehost.host.private import handover
from voicehost.host.state.host import Host

SPOKEN_ANSWER = "(a spoken answer)"


def resolve(ctx: StepContext, recognition: Recognition) -> tuple[Intent, ...]:
    """Empty where the speech does not count: a repeat, too late, or the earpiece's own voice."""
    intent = _meaning(ctx.host, recognition)
    if intent is None or (ctx.playback.whispering and handover.overhears(ctx, intent.option)):
        return ()
    intent = timing.filtered(ctx, intent if recognition.sure else intent.doubted(), recognition)
    return (intent,) if intent else ()


def _meaning(host: Host, recognition: Recognition) -> Intent | None:
    options, words = spoken_options(host), recognition.text
    if recognition.key:
        option = next((option for option in options if option.id == recognition.key), None)
        return Intent.choosing(option, words) if option else None
    if words.endswith(UNPARSED):
        return None
    if intent := utterances.choice(host, words, options, None):
        is_loose = text_match.whole(words, (intent.option,)) is None
        return intent.doubted() if intent.option.costly and is_loose else intent
    if host.prompt.free is names.TYPED:
        return utterances.free_answer(host, names.spelled(host, words), None)
    return None


def resolve_recording(host: Host, event: Recorded) -> tuple[Intent, ...]:
    free = host.prompt.free
    if free is None or event.prompt != host.active.id:
        return ()
    move = Move(free.kind, host.prompt.player, clip=event.clip)
    return (Intent(free.option, move, SPOKEN_ANSWER),)
