"""Tells the recognizer what to listen for."""

from voicehost.dialogue.grammar import GrammarEntry
from voicehost.host.context import StepContext
from voicehost.host.effects import Listen
from voicehost.host.input import hints
from voicehost.host.input.access import spoken_options
from voicehost.host.state.host import Host


def entries(host: Host) -> tuple[GrammarEntry, ...]:
    """Each is keyed by its option's id. The likeliest come first."""
    options = sorted(spoken_options(host), key=lambda option: not option.likeliest)
    return (*(GrammarEntry(o.id, o.says, o.mode) for o in options), *hints.entries(host))


def listen(ctx: StepContext, before: Host) -> None:
    """Emits `Listen` if what can be said has changed."""
    host = ctx.host
    if host.config.hears and (host.active.id != before.active.id or host.options != before.options):
        records = host.prompt.free is not None and host.prompt.free.recorded
        ctx.do(Listen(entries(host), host.active.id if records else None))
