"""Resolves a tap or a key, by its option's id."""

from voicehost.core.moves import CommonMove
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.intents import Intent
from voicehost.dialogue.prompts import InputRoute, Option
from voicehost.host.controls import controls_of, options_of
from voicehost.host.events import Pressed
from voicehost.host.input.access import private_sender, spoken_options
from voicehost.host.state.host import Host

LOOK_BACK_SECONDS = 1.0  # the page counts the same from when it showed the card

_AIMED_AT_A_PROMPT = (CommonMove.SKIP, CommonMove.END_TURN, CommonMove.THROW_OUT)


def resolve(host: Host, event: Pressed) -> tuple[Intent, ...]:
    """Empty unless this seat has the button, and it was pressed for the prompt that is open.

    A call that looks back, pressed for the prompt before or just after it, is about the last card.
    """
    option = next((o for o in _on_buttons(host, event.player) if o.id == event.option_id), None)
    if option is None:
        return ()
    late = option.looks_back and event.prompt_id == host.active.id - 1
    if event.prompt_id not in (None, host.active.id) and not (late or _outlasts_prompts(option)):
        return ()
    is_soon = host.config.hears and host.now < host.active.asked_at + LOOK_BACK_SECONDS
    late = late or (option.looks_back and is_soon)
    is_public = private_sender(host, event.player) is None and option.route is InputRoute.ALOUD
    return (Intent.choosing(option, option.says[0] if is_public else None).timed(late),)


def _on_buttons(host: Host, player: str | None) -> tuple[Option, ...]:
    if player is None:
        keys = (o for o in spoken_options(host) if o.listed or o.mode is MatchMode.COMMAND)
        return (*keys, *controls_of(host, None).main)
    return options_of(host, player) if player in host.players else ()


def _outlasts_prompts(option: Option) -> bool:
    """A late "pause" still pauses, but a late "skip them" would skip someone else."""
    return option.mode is MatchMode.COMMAND and option.move.kind not in _AIMED_AT_A_PROMPT
