"""Takes an option that a player has chosen to whoever deals with it."""

from voicehost.core.moves import CommonMove
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option
from voicehost.host.commands import handlers
from voicehost.host.commands.options import Command
from voicehost.host.context import StepContext
from voicehost.host.effects import Report
from voicehost.host.lobby import answers, roster
from voicehost.host.play import moves
from voicehost.host.private import handover
from voicehost.host.private.channels import in_need


def act(step: StepContext, option: Option, words: str | None) -> bool:
    """Says whether anything came of it. `words` are what the room heard."""
    before_its_effects = len(step.effects)
    if not _dispatch(step, option):
        return False
    step.by_player = True
    step.set_floor(quiet_since=step.host.now, unattended=0)
    if words is not None:
        step.effects.insert(before_its_effects, Report("heard", {"text": words}))
    return True


def _dispatch(step: StepContext, option: Option) -> bool:
    host, move, prompt = step.host, option.move, step.host.floor.prompt
    # A prompt may offer an order in its own words, as "skip me" is. That is no command.
    is_the_prompts = any(option.says is own.says for own in prompt.options)
    if option.refusal:
        step.remark(option.refusal)
    elif isinstance(move.kind, Command) or (
        isinstance(move.kind, CommonMove) and not is_the_prompts
    ):
        moves.expire_if_rung(step)
        handlers.obey(step, move)
    elif isinstance(move.kind, handover.HandoverMove):
        handover.answer(step, move)
    elif prompt.phase == roster.PHASE:
        roster.answer(step, move)
    elif host.lobby:
        answers.answer(step, host.lobby, move)
    else:
        return _play(step, option)
    return True


def _play(step: StepContext, option: Option) -> bool:
    prompt = step.host.floor.prompt
    ends_a_guess = option.names_guesser and option.mode is MatchMode.NAME
    if not moves.make(step, option.move, undoable=not ends_a_guess):
        return False
    match = step.host.playing
    needy = in_need(step.host.prompt_of(match)) if match and prompt.hands_over else None
    if needy and needy == prompt.player:
        handover.taken(step, needy)
    # The guesser's name may still be coming; and no new card is shown once time is up.
    if option.names_guesser or not any(other.names_guesser for other in prompt.options):
        moves.expire_if_rung(step)
    return True
