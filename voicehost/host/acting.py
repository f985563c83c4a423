"""Takes an option that a player has chosen to whoever deals with it."""

from voicehost.core.moves import Order
from voicehost.dialogue.prompts import Option
from voicehost.dialogue.wanted import Manner
from voicehost.host import asides, handover, obeying, playing
from voicehost.host.commands import Command
from voicehost.host.effects import Report
from voicehost.host.lobby import settling
from voicehost.host.scratch import Step
from voicehost.host.ways import in_need


def act(step: Step, option: Option, words: str | None) -> bool:
    """Says whether anything came of it. `words` are what the room heard."""
    before_its_effects = len(step.effects)
    if not _dispatch(step, option):
        return False
    step.by_player = True
    step.set_floor(quiet_since=step.host.now, unattended=0)
    if words is not None:
        step.effects.insert(before_its_effects, Report("heard", {"text": words}))
    return True


def _dispatch(step: Step, option: Option) -> bool:
    host, move, prompt = step.host, option.move, step.host.floor.prompt
    # A prompt may offer an order in its own words, as "skip me" is. That is no command.
    is_the_prompts = any(option.says is own.says for own in prompt.options)
    if option.refusal:
        step.remark(option.refusal)
    elif isinstance(move.kind, Command) or (isinstance(move.kind, Order) and not is_the_prompts):
        playing.expire_if_rung(step)
        obeying.obey(step, move)
    elif isinstance(move.kind, handover.Handing):
        handover.answer(step, move)
    elif prompt.phase == asides.PHASE:
        asides.answer(step, move)
    elif host.lobby:
        settling.answer(step, host.lobby, move)
    else:
        return _play(step, option)
    return True


def _play(step: Step, option: Option) -> bool:
    prompt = step.host.floor.prompt
    ends_a_guess = option.names_guesser and option.manner is Manner.NAME
    if not playing.make(step, option.move, undoable=not ends_a_guess):
        return False
    match = step.host.playing
    needy = in_need(step.host.prompt_of(match)) if match and prompt.hands_over else None
    if needy and needy == prompt.player:
        handover.taken(step, needy)
    # The guesser's name may still be coming; and no new card is shown once time is up.
    if option.names_guesser or not any(other.names_guesser for other in prompt.options):
        playing.expire_if_rung(step)
    return True
