"""Resolves a tap or a key, by its option's id."""

from voicehost.core.moves import CommonMove
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.intents import Intent
from voicehost.dialogue.prompts import InputRoute, Option
from voicehost.host.events import Pressed
from voicehost.host.input.access import options_for, private_sender
from voicehost.host.state.host import Host


def resolve(host: Host, event: Pressed) -> tuple[Intent, ...]:
    """Empty unless the option is on a button, and open to this seat at the prompt it was for."""
    option = next((o for o in options_for(host, event.player) if o.id == event.option_id), None)
    if option is None or not (option.listed or option.mode is MatchMode.COMMAND):
        return ()
    if event.prompt_id not in (None, host.active.id) and not _outlasts_prompts(option):
        return ()
    is_public = private_sender(host, event.player) is None and option.route is InputRoute.ALOUD
    return (Intent.choosing(option, option.says[0] if is_public else None),)


def _outlasts_prompts(option: Option) -> bool:
    """A late "pause" still pauses, but a late "skip them" would skip someone else."""
    return option.mode is MatchMode.COMMAND and not isinstance(option.move.kind, CommonMove)
