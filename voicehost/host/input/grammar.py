"""Tells the recognizer what to listen for."""

from voicehost.dialogue.grammar import GrammarEntry, MatchMode
from voicehost.dialogue.patterns import Alternatives, Pattern, SentenceGrammar, Sequence, optional
from voicehost.dialogue.sentence_match import core, padded
from voicehost.dialogue.templates import pattern_of, rule
from voicehost.host.context import StepContext
from voicehost.host.effects import Listen
from voicehost.host.input import hints
from voicehost.host.input.access import spoken_options
from voicehost.host.input.utterances import ANYWHERE
from voicehost.host.lobby import names
from voicehost.host.state.host import Host
from voicehost.lang.en.intents import replies
from voicehost.lang.phrasing import saying


def entries(host: Host) -> tuple[GrammarEntry, ...]:
    """Each is keyed by its option's id. The likeliest come first."""
    options = sorted(spoken_options(host), key=lambda option: not option.likeliest)
    return (*(GrammarEntry(o.id, o.says, o.mode) for o in options), *hints.entries(host))


def sentences(host: Host) -> tuple[SentenceGrammar, ...]:
    """Whole utterances. Refusals and hesitations are among them, so that they can win."""
    options = [o for o in spoken_options(host) if o.mode not in ANYWHERE]
    woken = Alternatives(
        tuple(pattern_of(o.phrasing) for o in options if o.mode is MatchMode.COMMAND)
    )
    plain = [o for o in options if o.mode is not MatchMode.COMMAND and not names.is_listed(o)]
    meant: list[Pattern] = [core(option.phrasing) for option in plain]
    if host.prompt.free is names.TYPED:
        meant.append(pattern_of(names.spoken(host)))
    wake = optional(pattern_of(saying(host.config.wake_word)))
    doubted = optional(Alternatives((rule("not"), rule("asks"))))
    said = Alternatives((Sequence((doubted, Alternatives(tuple(meant)))), core(replies.HOLD_ON)))
    mode = MatchMode.CALL if host.prompt.is_hurried else MatchMode.ANSWER
    return (
        SentenceGrammar(Sequence((woken, optional(rule("tail")))), MatchMode.COMMAND),
        SentenceGrammar(Sequence((wake, padded(said))), mode),
    )


def listen(ctx: StepContext, before: Host) -> None:
    """Emits `Listen` if what can be said has changed."""
    host = ctx.host
    is_new = host.active.id != before.active.id or _records(host) != _records(before)
    if host.config.hears and (is_new or host.options != before.options):
        ctx.do(Listen(entries(host), host.active.id if _records(host) else None, sentences(host)))


def _records(host: Host) -> bool:
    """Not while the answer is being typed, or the table's talk would be taken for it."""
    prompt = host.prompt
    return bool(prompt.free and prompt.free.recorded) and prompt.player not in host.input.typists
