"""Takes an intent to its handler."""

from voicehost.core.moves import CommonMove
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.intents import Intent
from voicehost.host.commands import ask_back, handlers
from voicehost.host.commands.options import Command
from voicehost.host.context import StepContext
from voicehost.host.effects import Report
from voicehost.host.lobby import answers, roster, start
from voicehost.host.play import levels, moves
from voicehost.host.private import handover
from voicehost.host.private.channels import in_need
from voicehost.host.state.host import Host


def dispatch(ctx: StepContext, intent: Intent) -> bool:
    """Carries the intent out, and says whether anything came of it."""
    before_its_effects = len(ctx.effects)
    ctx.input = ctx.input.doubting(None).offering(None)
    if not intent.sure:
        return ask_back.ask(ctx, intent)
    if not _route(ctx, intent):
        return False
    ctx.by_player = True
    ctx.idle = ctx.idle.player_acted(ctx.now)
    if intent.words is not None:
        ctx.effects.insert(before_its_effects, Report("heard", {"text": intent.words}))
    return True


def follow_up(ctx: StepContext, before: Host) -> None:
    """What follows from any change, whichever event made it."""
    start.move_on(ctx)
    levels.pass_on(ctx)
    roster.note_new_teammates(ctx, before)
    handover.note_changed_channels(ctx, before)


def _route(ctx: StepContext, intent: Intent) -> bool:
    host, option, move = ctx.host, intent.option, intent.move
    # A prompt may offer a common move in its own words, as "skip me" is. That is no command.
    is_offered = option.mode is not MatchMode.COMMAND and any(
        o.move == move for o in host.prompt.options
    )
    is_command = isinstance(move.kind, CommonMove) and not is_offered
    if option.refusal:
        ctx.remark(option.refusal)
        ctx.input = ctx.input.offering(option.offers)
    elif move.kind == levels.SET_LEVEL:
        handlers.set_level(ctx, move)
    elif is_command or isinstance(move.kind, Command):
        moves.expire_if_rung(ctx)
        handlers.handle(ctx, move)
    elif isinstance(move.kind, handover.HandoverMove):
        handover.answer(ctx, move)
    elif host.prompt.phase == roster.PHASE:
        roster.answer(ctx, move)
    elif host.lobby:
        answers.answer(ctx, host.lobby, move)
    else:
        return _play(ctx, intent)
    return True


def _play(ctx: StepContext, intent: Intent) -> bool:
    prompt, option = ctx.host.prompt, intent.option
    ends_a_guess = option.names_guesser and option.mode is MatchMode.NAME
    if not moves.make(ctx, intent.move, undoable=not ends_a_guess):
        return False
    match = ctx.host.playing
    needy = in_need(ctx.host.prompt_of(match)) if match and prompt.hands_over else None
    if needy and needy == prompt.player:
        handover.taken(ctx, needy)
    # The guesser's name may still be coming; and no new card is shown once time is up.
    if option.names_guesser or not any(other.names_guesser for other in prompt.options):
        moves.expire_if_rung(ctx)
    return True
