"""The wake-word commands: what can be said at any moment."""

from enum import StrEnum
from functools import lru_cache

from voicehost.core.moves import CommonMove, Move
from voicehost.core.table import Players
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option, option_id
from voicehost.host.play import levels
from voicehost.lang.en.intents import commands, replies
from voicehost.lang.phrasing import Phrasing, saying

_WOKEN, _BARE = "command", "bare command"  # tags of option ids


class Command(StrEnum):
    ATTEND = "attend"
    UNDO = "undo"
    REPEAT = "repeat"
    PAUSE = "pause"
    RESUME = "resume"
    SCORES = "scores"
    WHOSE_TURN = "whose_turn"
    WHO_PLAYS = "who_plays"
    TIME_LEFT = "time_left"
    HELP = "help"
    PHRASES = "phrases"
    MORE_HELP = "more_help"
    RULES = "explain"
    ENOUGH = "enough"
    DISMISS = "dismiss"  # the host was called for nothing
    MISHEARD = "misheard"  # no, to what it asked back
    SLOWER = "slower"
    FASTER = "faster"
    LOUDER = "louder"
    QUIETER = "quieter"
    MORE_TIME = "more_time"
    LESS_TIME = "less_time"
    CLOCK_OFF = "clock_off"
    CLOCK_ON = "clock_on"
    LESS_CHAT = "less_chat"
    MORE_CHAT = "more_chat"
    RECORDS = "records"
    FORGET = "forget"
    FORGET_NOW = "forget_now"  # yes, to what it then asks back
    EARPIECE = "earpiece"
    SCREEN = "screen"
    PHONE = "phone"
    ADDRESS = "address"
    SWITCH = "switch"
    QUIT = "quit"


REPEAT_QUESTION = Move(Command.REPEAT, text="question")

_PHRASES: dict[str, Phrasing] = {
    Command.UNDO: commands.UNDO,
    Command.REPEAT: commands.REPEAT,
    Command.PAUSE: commands.PAUSE,
    Command.RESUME: commands.RESUME,
    Command.SCORES: commands.SCORES,
    Command.WHOSE_TURN: commands.WHOSE_TURN,
    Command.WHO_PLAYS: commands.WHO_PLAYS,
    Command.TIME_LEFT: commands.TIME_LEFT,
    Command.HELP: commands.HELP,
    Command.PHRASES: commands.PHRASES,
    Command.MORE_HELP: commands.MORE_HELP,
    Command.RULES: commands.RULES,
    Command.SLOWER: commands.SLOWER,
    Command.FASTER: commands.FASTER,
    Command.LOUDER: commands.LOUDER,
    Command.QUIETER: commands.QUIETER,
    Command.MORE_TIME: commands.MORE_TIME,
    Command.LESS_TIME: commands.LESS_TIME,
    Command.CLOCK_OFF: commands.CLOCK_OFF,
    Command.CLOCK_ON: commands.CLOCK_ON,
    Command.LESS_CHAT: commands.LESS_CHAT,
    Command.MORE_CHAT: commands.MORE_CHAT,
    Command.RECORDS: commands.RECORDS,
    Command.FORGET: commands.FORGET,
    Command.ADDRESS: commands.ADDRESS,
    Command.SWITCH: commands.SWITCH,
    Command.QUIT: commands.QUIT,
    Command.DISMISS: commands.DISMISS,
    CommonMove.THROW_OUT: commands.THROW_OUT,
    CommonMove.END_TURN: commands.END_TURN,
    CommonMove.SKIP: commands.SKIP,
    CommonMove.JOIN: commands.JOIN,
    CommonMove.LEAVE: commands.LEAVE,
    CommonMove.FINISH: commands.FINISH,
}

_ABOUT_A_PLAYER: dict[str, Phrasing] = {
    Command.MORE_TIME: commands.MORE_TIME_FOR,
    Command.LESS_TIME: commands.LESS_TIME_FOR,
    Command.EARPIECE: commands.EARPIECE_FOR,
    Command.SCREEN: commands.SCREEN_FOR,
    Command.PHONE: commands.PHONE_FOR,
    CommonMove.LEAVE: commands.PLAYER_LEAVES,
    CommonMove.SKIP: commands.SKIP_PLAYER,
}

QUERIES = (  # these change nothing, so a word is enough to ask for one
    *(Command.SCORES, Command.WHOSE_TURN, Command.TIME_LEFT, Command.RULES, Command.HELP),
    *(Command.REPEAT, Command.PAUSE),
)
_COSTLY = (Command.QUIT, Command.SWITCH, CommonMove.FINISH, CommonMove.LEAVE)

ON_BUTTONS = (
    *(Command.UNDO, Command.REPEAT, Command.PAUSE, Command.SCORES, Command.HELP),
    *(CommonMove.SKIP, CommonMove.END_TURN, CommonMove.THROW_OUT),
)


def phrase(kind: str) -> str:
    return _PHRASES[kind].says[0]


def command_id(kind: str) -> str:
    """Of the option that gives this command, after the wake word."""
    return option_id(Move(kind), _WOKEN)


@lru_cache(maxsize=8)
def options(wake_word: str, players: Players, attentive: bool) -> tuple[Option, ...]:
    """Every command. Just after the bare wake word (`attentive`), each also counts without it."""
    table = [(Move(kind), phrasing) for kind, phrasing in _PHRASES.items()]
    table += [
        (Move(kind, player), replies.about(players, player, phrasing))
        for player in players
        for kind, phrasing in _ABOUT_A_PLAYER.items()
    ]
    table += [(option.move, option.phrasing) for option in levels.options(players)]
    woken = [
        Option(
            move,
            commands.woken(wake_word, phrasing),
            MatchMode.COMMAND,
            listed=False,
            costly=move.kind in _COSTLY,
            tag=_WOKEN,
        )
        for move, phrasing in table
    ]
    bare = [
        Option(move, phrasing, listed=False, costly=move.kind in _COSTLY, tag=_BARE)
        for move, phrasing in table
        if attentive
    ]
    attend = Option(Move(Command.ATTEND), saying(wake_word), MatchMode.COMMAND, listed=False)
    return (*woken, attend, *bare)


def without_wake_word(players: Players) -> tuple[Option, ...]:
    every = options("", players, attentive=True)
    return tuple(o for o in every if o.tag == _BARE and o.move.kind != Command.DISMISS)
