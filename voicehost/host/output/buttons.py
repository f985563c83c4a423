"""An option as a button: its label, its place in the menu, and whether a tap is asked about."""

from voicehost.core.moves import CommonMove, Move
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.games.shared.free_answers import Call
from voicehost.games.shared.list_reader import Browse
from voicehost.host.commands import ask_back
from voicehost.host.commands.options import Command
from voicehost.host.controls import asks_the_table, commands_of, open_commands
from voicehost.host.lobby.names import NAME
from voicehost.host.lobby.prompts import LobbyMove
from voicehost.host.state.host import Host
from voicehost.host.views import Button
from voicehost.lang.en.intents import replies

_YES = "yes"
_NOW, _GAME, _PLAYERS = "Also open now", "The game", "Players"
_TIME, _VOICE, _MORE, _END = "Time", "The host's voice", "More", "Ending"

# The menu's sections in order. A command that is in none stands under "More".
_SECTIONS: dict[str, tuple[str, ...]] = {
    _GAME: (
        *(Command.UNDO, Command.REPEAT, Command.PAUSE, Command.RESUME),
        *(CommonMove.SKIP, CommonMove.END_TURN, CommonMove.THROW_OUT),
    ),
    _PLAYERS: (CommonMove.JOIN, CommonMove.LEAVE, Command.PHONE, Command.SCREEN, Command.EARPIECE),
    _END: (CommonMove.FINISH, Command.SWITCH, Command.QUIT),
    _TIME: (Command.MORE_TIME, Command.LESS_TIME, Command.CLOCK_OFF, Command.CLOCK_ON),
    _MORE: (),
    _VOICE: (Command.SLOWER, Command.FASTER, Command.LOUDER, Command.QUIETER),
}
_SECTION_OF = {kind: section for section, kinds in _SECTIONS.items() for kind in kinds}

_ASIDES = (
    *(LobbyMove.DESCRIBE, LobbyMove.ADVISE, LobbyMove.JUST_START, LobbyMove.NAME_TEAMS),
    *(LobbyMove.UNNAME, NAME, *Call, *Browse),
)
_IN_PASSING = (LobbyMove.CHOOSE, LobbyMove.GAME)  # may be settled at another question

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
    # A yes to what the host asked back is no card or answer, whichever it would pick.
    move = Move(_YES) if option.tag == ask_back.TAG else option.move
    return Button(
        option.id,
        _label(host, option),
        option.says[0],
        str(move.kind),
        move.numbers,
        option.looks_back,
        _question(host, option),
        group,
        not group and option.tag != ask_back.TAG and _is_minor(host.prompt, option),
    )


class Menus:
    """The phones' menus at one moment. They are made before the chime, so they share buttons."""

    def __init__(self, host: Host) -> None:
        self._host = host
        order = list(_SECTIONS)
        commands = open_commands(host)
        self._commands = tuple(sorted(commands, key=lambda o: order.index(_section(o))))
        self._buttons = {o.move: button(host, o, _section(o)) for o in commands}

    def of(self, player: str | None, moves: tuple[Option, ...]) -> tuple[Button, ...]:
        """`moves` come first, and then the commands in the order of their sections."""
        commands = commands_of(self._host, player, self._commands)
        return (
            *(button(self._host, option, _NOW) for option in moves),
            *(self._buttons[option.move] for option in commands),
        )


def _is_minor(prompt: Prompt, option: Option) -> bool:
    kind, asked_for = option.move.kind, prompt.options[0].move.kind if prompt.options else ""
    if prompt.free and not asks_the_table(prompt):
        return True  # the answer itself has a field
    if kind == asked_for or option.says[0] in (*replies.YES.says[:1], *replies.NO.says[:1]):
        return False
    return kind in _ASIDES or bool(prompt.answers or (option.move.text and kind in _IN_PASSING))


def _section(command: Option) -> str:
    return _SECTION_OF.get(command.move.kind, _MORE)


def _is_command(option: Option) -> bool:
    return option.mode is MatchMode.COMMAND and not option.listed


def _skipped(host: Host) -> str | None:
    order = next((o for o in host.prompt.orders if o.kind == CommonMove.SKIP), None)
    return (order and order.player) or host.prompt.player


def _label(host: Host, option: Option) -> str:
    move, say = option.move, option.says[0]
    if _is_command(option):
        if move.player and move.kind in _FOR_ONESELF:
            return _FOR_ONESELF[move.kind]
        if move.kind == CommonMove.SKIP:
            return f"Skip {_skipped(host) or 'this'}"
        say = say.removeprefix(f"{host.config.wake_word} ")
    return option.label or say[:1].upper() + say[1:]


def _question(host: Host, option: Option) -> str:
    move = option.move
    if move.kind == CommonMove.LEAVE:
        return f"Take {move.player} out of the game?" if move.player else ""
    if move.kind == CommonMove.SKIP and _is_command(option) and (player := _skipped(host)):
        return f"Skip {player}?"
    return _COSTLY.get(move.kind, f"{_label(host, option)}?" if option.costly else "")
