"""An option as a button: its label, its place in the menu, and whether a tap is asked about."""

from voicehost.core.moves import CommonMove
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option
from voicehost.host.commands.options import Command, phrase
from voicehost.host.lobby.prompts import LobbyMove
from voicehost.host.state.host import Host
from voicehost.host.views import Button

_NOW, _GAME, _PLAYERS = "Also open now", "The game", "Players"
_TIME, _VOICE, _ASK, _END = "Time", "The host's voice", "Ask the host", "Ending"

# The menu's sections in order. A command that is in none is a question for the host.
_SECTIONS: dict[str, tuple[str, ...]] = {
    _NOW: (),
    _GAME: (
        *(Command.UNDO, Command.REPEAT, Command.PAUSE, Command.RESUME),
        *(CommonMove.SKIP, CommonMove.END_TURN, CommonMove.THROW_OUT),
    ),
    _PLAYERS: (CommonMove.JOIN, CommonMove.LEAVE, Command.PHONE, Command.SCREEN, Command.EARPIECE),
    _END: (CommonMove.FINISH, Command.SWITCH, Command.QUIT),
    _TIME: (Command.MORE_TIME, Command.LESS_TIME, Command.CLOCK_OFF, Command.CLOCK_ON),
    _ASK: (),
    _VOICE: (Command.SLOWER, Command.FASTER, Command.LOUDER, Command.QUIETER),
}
_SECTION_OF = {kind: section for section, kinds in _SECTIONS.items() for kind in kinds}

_FOR_ONESELF: dict[str, str] = {
    CommonMove.LEAVE: "I'm leaving",
    Command.MORE_TIME: "More time for me",
    Command.LESS_TIME: "Less time for me",
    Command.PHONE: "My secrets on this phone",
    Command.SCREEN: "My secrets on the host's screen",
    Command.EARPIECE: "My secrets in the earpiece",
}

_END_OF_EVENING = "End the evening for everyone? The host will switch off."
_COSTLY: dict[str, str] = {
    LobbyMove.GOODBYE: _END_OF_EVENING,
    Command.QUIT: _END_OF_EVENING,
    LobbyMove.NEW_PLAYERS: "Clear the table? Everyone will have to join again.",
    LobbyMove.UNNAME: "Take the last name off the table?",
    CommonMove.FINISH: "Finish the game now? Whoever leads wins.",
    Command.SWITCH: "Set this game aside and choose another?",
}


def button(host: Host, option: Option, group: str = "") -> Button:
    move = option.move
    return Button(
        option.id,
        _label(host, option),
        option.says[0],
        str(move.kind),
        move.numbers,
        option.looks_back,
        _question(host, option),
        group,
    )


def menu(host: Host, options: tuple[Option, ...]) -> tuple[Button, ...]:
    """In the order of the sections."""
    buttons = (
        button(host, o, _SECTION_OF.get(o.move.kind, _ASK) if _is_command(o) else _NOW)
        for o in options
    )
    order = list(_SECTIONS)
    return tuple(sorted(buttons, key=lambda each: order.index(each.group)))


def _is_command(option: Option) -> bool:
    return option.mode is MatchMode.COMMAND and not option.listed


def _skipped(host: Host) -> str | None:
    order = next((o for o in host.prompt.orders if o.kind == CommonMove.SKIP), None)
    return (order and order.player) or host.prompt.player


def _label(host: Host, option: Option) -> str:
    move, say = option.move, option.says[0]
    if _is_command(option):
        if move.player:
            return _FOR_ONESELF.get(move.kind, say)
        if move.kind == CommonMove.SKIP:
            return f"Skip {_skipped(host) or 'this'}"
        say = phrase(move.kind)
    return option.label or say[:1].upper() + say[1:]


def _question(host: Host, option: Option) -> str:
    move = option.move
    if move.kind == CommonMove.LEAVE and move.player:
        return f"Take {move.player} out of the game?"
    if move.kind == CommonMove.SKIP and _is_command(option) and (player := _skipped(host)):
        return f"Skip {player}?"
    return _COSTLY.get(move.kind, "")
