"""What the host does on each wake-word command."""

from voicehost.core.moves import CommonMove, Move
from voicehost.dialogue.speech import TaperedLine, Tone
from voicehost.host.commands import queries, settings
from voicehost.host.commands.options import REPEAT_QUESTION, Command, phrase
from voicehost.host.context import StepContext
from voicehost.host.effects import IfSaved
from voicehost.host.lobby import answers, opening_questions, questions, roster
from voicehost.host.lobby.prompts import setup_of
from voicehost.host.play import levels, lifecycle, moves
from voicehost.host.state.interruptions import Topic
from voicehost.lang.en.words import sentence

ATTENTIVE_SECONDS = 5.0
FAREWELL = IfSaved("The game is saved. Goodbye!", "I couldn't save the latest moves. Goodbye!")


def handle(ctx: StepContext, move: Move) -> None:
    host = ctx.host
    ctx.cut = True
    ctx.input = ctx.input.attention_over()
    match move.kind:
        case Command.ATTEND:
            ctx.say(Tone.NOTED)
            ctx.input = ctx.input.woken(host.now + ATTENTIVE_SECONDS)
        case Command.UNDO:
            _undo(ctx, move.player)
        case Command.REPEAT:
            _repeat(ctx, only_the_question=move == REPEAT_QUESTION)
        case Command.PAUSE:
            ctx.interruptions = ctx.interruptions.pause()
            if host.playback.talking:  # the rest of what it was saying has yet to be heard
                ctx.active = ctx.active.intro_unheard()
            ctx.ask_again = True
        case Command.RESUME:
            ctx.interruptions = ctx.interruptions.resume()
            ctx.delivery = ctx.delivery.resend_all()
            ctx.ask_again = True
        case Command.RULES:
            _teach(ctx)
        case Command.ENOUGH:
            ctx.ask_again = True
        case Command.DISMISS:
            ctx.say(Tone.NOTED)
        case Command.MISHEARD:
            ctx.remark(queries.what_now(host))
        case Command.SWITCH:
            ctx.remark("I'll set this game aside." if host.playing else "")
            lifecycle.suspend_match(ctx, answers.lobby_for_another_game(host, host.players))
            ctx.ask_again = True
        case Command.QUIT:
            ctx.say(FAREWELL if host.playing else "Goodbye!")
            lifecycle.end_evening(ctx)
        case CommonMove.JOIN | CommonMove.LEAVE:
            roster.change_table(ctx, move)
        case CommonMove.SKIP | CommonMove.END_TURN | CommonMove.THROW_OUT | CommonMove.FINISH:
            _order(ctx, move)
        case _ if reply := queries.reply(host, move):
            ctx.playback = ctx.playback.explaining(move.kind == Command.MORE_HELP)
            ctx.say(*reply)
        case _:
            settings.adjust(ctx, move)


def set_level(ctx: StepContext, move: Move) -> None:
    """With the wake word or, in the lobby, without. The lobby's own question stays open."""
    moves.expire_if_rung(ctx)
    ctx.cut = True
    ctx.input = ctx.input.attention_over()
    levels.choose(ctx, move)
    lobby = ctx.host.lobby
    if lobby and not ctx.interruptions.paused and (question := questions.prompt(ctx.host, lobby)):
        ctx.say(question.headline)


def _undo(ctx: StepContext, player: str | None) -> None:
    host, lobby = ctx.host, ctx.host.lobby
    if host.interruptions.questions:
        roster.dismiss(ctx)
        if host.interruptions.questions[0].topic is not Topic.TOO_FEW:
            return
    if lobby is None or lobby.afterwards:
        moves.undo(ctx, player)
    elif lobby.before:
        ctx.progress = ctx.progress.in_lobby(lobby.before)
        ctx.remark("Undone.")
        ctx.ask_again = True
    elif host.progress.unfinished:
        lifecycle.resume_match(ctx, host.progress.unfinished)
    else:
        ctx.remark("There's nothing to undo.")


def _repeat(ctx: StepContext, only_the_question: bool) -> None:
    host = ctx.host
    ctx.delivery = ctx.delivery.resend_all()
    if host.prompt.private:  # in a turn, the card is what there is to repeat
        return
    if only_the_question and host.prompt.question:
        ctx.say(*host.prompt.question)
    elif host.history.last_said and not (only_the_question and host.prompt.lines):
        ctx.say(*host.history.last_said)
    elif all(isinstance(part, TaperedLine) for part in host.prompt.lines):
        ctx.say(queries.what_now(ctx.host))  # a short wording, such as "Ben?", tells nothing
    else:
        ctx.ask_again = True


def _teach(ctx: StepContext) -> None:
    host = ctx.host
    if match := host.playing:
        ctx.say(*questions.lesson(host.game_of(match), match.setup))
    elif host.lobby and host.lobby.game and host.lobby.players:
        ctx.say(*questions.lesson(host.config.games[host.lobby.game], setup_of(host, host.lobby)))
    elif host.lobby and host.lobby.complete:
        ctx.say(*opening_questions.descriptions(host, host.lobby))
        return
    else:
        ctx.say("Pick the players and the game first, and I'll explain it.")
    ctx.playback = ctx.playback.explaining()
    ctx.say(host.prompt.reminder)


def _order(ctx: StepContext, move: Move) -> None:
    host = ctx.host
    open_now = (*host.prompt.orders, *([Move(CommonMove.FINISH)] if host.playing else []))
    order = next((order for order in open_now if order.kind == move.kind), None)
    if order is None:
        ctx.remark(f'"{sentence(phrase(move.kind))[:-1]}" isn\'t possible just now.')
    elif move.player not in (None, order.player or host.prompt.player):
        ctx.remark(f"It isn't {move.player}'s turn.")
    else:
        moves.make(ctx, order, undoable=True)
