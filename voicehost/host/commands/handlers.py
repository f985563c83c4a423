"""What the host does on each wake-word command."""

from voicehost.core.moves import CommonMove, Move
from voicehost.dialogue.speech import TaperedLine, Tone
from voicehost.host.commands import queries, settings
from voicehost.host.commands.options import Command, phrase
from voicehost.host.context import StepContext
from voicehost.host.events import Component
from voicehost.host.lobby import answers, opening_questions, roster
from voicehost.host.lobby.prompts import setup_of
from voicehost.host.lobby.questions import lesson
from voicehost.host.play import moves
from voicehost.host.state.host import Topic
from voicehost.lang.en.words import sentence

ATTENTIVE_SECONDS = 5.0


def obey(step: StepContext, move: Move) -> None:
    host = step.host
    step.cut = True
    step.set_floor(attentive_until=None)
    match move.kind:
        case Command.ATTEND:
            step.say(Tone.NOTED)
            step.set_floor(attentive_until=host.now + ATTENTIVE_SECONDS)
        case Command.UNDO:
            _undo(step)
        case Command.REPEAT:
            _repeat(step)
        case Command.PAUSE:
            step.set(paused=True)
            if host.floor.talking:  # the rest of what it was saying has yet to be heard
                step.set_floor(scene="")
            step.ask_again = True
        case Command.RESUME:
            # The table may choose to play on by keys or phones without the broken part.
            kept = {part: why for part, why in host.faults.items() if part is Component.EARPIECE}
            step.set(paused=False, faults=kept)
            step.set_ways(told={})
            step.ask_again = True
        case Command.RULES:
            _teach(step)
        case Command.ENOUGH:
            step.ask_again = True
        case Command.SWITCH:
            step.remark("I'll set this game aside." if host.playing else "")
            moves.put_by(step, answers.for_another_game(host, host.players))
            step.ask_again = True
        case Command.QUIT:
            step.say("The game is saved. Goodbye!" if host.playing else "Goodbye!")
            moves.leave(step)
        case CommonMove.JOIN | CommonMove.LEAVE:
            roster.change_table(step, move)
        case CommonMove.SKIP | CommonMove.END_TURN | CommonMove.THROW_OUT | CommonMove.FINISH:
            _order(step, move)
        case _ if reply := queries.reply(host, move):
            step.set_floor(teaching=move.kind == Command.MORE_HELP)
            step.say(*reply)
        case _:
            settings.adjust(step, move)


def _undo(step: StepContext) -> None:
    host, lobby = step.host, step.host.lobby
    if host.asides:
        roster.dismiss(step)
        if host.asides[0].topic is not Topic.TOO_FEW:
            return
    if lobby is None or lobby.afterwards:
        moves.undo(step)
    elif lobby.before:
        step.set(lobby=lobby.before)
        step.remark("Undone.")
        step.ask_again = True
    elif host.unfinished:
        moves.resume(step, host.unfinished)
    else:
        step.remark("There's nothing to undo.")


def _repeat(step: StepContext) -> None:
    floor = step.host.floor
    step.set_ways(told={})
    if floor.prompt.private:  # in a turn, the card is what there is to repeat
        return
    if floor.last_said:
        step.say(*floor.last_said)
    elif all(isinstance(part, TaperedLine) for part in floor.prompt.lines):
        step.say(queries.what_now(step.host))  # a short wording, such as "Ben?", tells nothing
    else:
        step.ask_again = True


def _teach(step: StepContext) -> None:
    host = step.host
    if match := host.playing:
        step.say(*lesson(host.game_of(match), match.setup))
    elif host.lobby and host.lobby.game and host.lobby.players:
        step.say(*lesson(host.config.games[host.lobby.game], setup_of(host, host.lobby)))
    elif host.lobby and host.lobby.complete:
        step.say(*opening_questions.descriptions(host, host.lobby))
        return
    else:
        step.say("Pick the players and the game first, and I'll explain it.")
    step.set_floor(teaching=True)
    step.say(host.floor.prompt.reminder)


def _order(step: StepContext, move: Move) -> None:
    host = step.host
    open_now = (*host.floor.prompt.orders, *([Move(CommonMove.FINISH)] if host.playing else []))
    order = next((order for order in open_now if order.kind == move.kind), None)
    if order is None:
        step.remark(f'"{sentence(phrase(move.kind))[:-1]}" isn\'t possible just now.')
    else:
        moves.make(step, order, undoable=True)
