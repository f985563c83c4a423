"""The wake-word commands: what can be said at any moment."""

from enum import StrEnum
from functools import lru_cache

from voicehost.core.moves import CommonMove, Move
from voicehost.core.table import Players
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option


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
    SLOWER = "slower"
    FASTER = "faster"
    LOUDER = "louder"
    QUIETER = "quieter"
    MORE_TIME = "more_time"
    LESS_TIME = "less_time"
    CLOCK_OFF = "clock_off"
    CLOCK_ON = "clock_on"
    EARPIECE = "earpiece"
    SCREEN = "screen"
    PHONE = "phone"
    ADDRESS = "address"
    SWITCH = "switch"
    QUIT = "quit"


_PHRASES: dict[str, tuple[str, ...]] = {
    Command.UNDO: ("undo", "undo that", "take that back"),
    Command.REPEAT: ("repeat", "repeat that", "say that again"),
    Command.PAUSE: ("pause", "wait"),
    Command.RESUME: ("resume", "continue", "carry on"),
    Command.SCORES: ("score", "scores", "what's the score"),
    Command.WHOSE_TURN: ("whose turn", "whose turn is it"),
    Command.WHO_PLAYS: ("who's playing", "what are the teams"),
    Command.TIME_LEFT: ("time left", "how much time is left"),
    Command.HELP: ("help",),
    Command.PHRASES: ("what can I say",),
    Command.MORE_HELP: ("more help",),
    Command.RULES: ("explain the rules", "rules"),
    Command.SLOWER: ("slower", "speak slower"),
    Command.FASTER: ("faster", "speak faster"),
    Command.LOUDER: ("louder", "speak up"),
    Command.QUIETER: ("quieter", "softer"),
    Command.MORE_TIME: ("more time", "longer turns"),
    Command.LESS_TIME: ("less time", "shorter turns"),
    Command.CLOCK_OFF: ("clock off", "no clock"),
    Command.CLOCK_ON: ("clock on", "use the clock"),
    Command.ADDRESS: ("phone address",),
    Command.SWITCH: ("switch game", "new game", "another game"),
    Command.QUIT: ("quit", "goodbye"),
    CommonMove.THROW_OUT: ("throw out this card", "throw out the card"),
    CommonMove.END_TURN: ("end turn", "end the turn"),
    CommonMove.SKIP: ("skip them", "skip"),
    CommonMove.JOIN: ("someone joins", "add a player"),
    CommonMove.LEAVE: ("someone leaves", "remove a player"),
    CommonMove.FINISH: ("finish the game", "end the game"),
}

_ABOUT_A_PLAYER: dict[str, tuple[str, ...]] = {
    Command.MORE_TIME: ("more time for {}",),
    Command.LESS_TIME: ("less time for {}",),
    Command.EARPIECE: ("earpiece for {}",),
    Command.SCREEN: ("screen for {}",),
    Command.PHONE: ("phone for {}",),
    CommonMove.LEAVE: ("{} leaves", "{} is leaving"),
}

ON_BUTTONS = (
    *(Command.UNDO, Command.REPEAT, Command.PAUSE, Command.SCORES, Command.HELP),
    *(CommonMove.SKIP, CommonMove.END_TURN, CommonMove.THROW_OUT),
)


def phrase(kind: str) -> str:
    return _PHRASES[kind][0]


@lru_cache(maxsize=8)
def options(wake_word: str, players: Players, attentive: bool) -> tuple[Option, ...]:
    """Just after the bare wake word, a command counts without it."""
    table = [(Move(kind), says) for kind, says in _PHRASES.items()]
    table += [
        (Move(kind, player), tuple(template.replace("{}", player) for template in templates))
        for player in players
        for kind, templates in _ABOUT_A_PLAYER.items()
    ]
    woken = [
        Option(move, tuple(f"{wake_word} {say}" for say in says), MatchMode.COMMAND, listed=False)
        for move, says in table
    ]
    bare = [Option(move, says, listed=False) for move, says in table if attentive]
    attend = Option(Move(Command.ATTEND), (wake_word,), MatchMode.COMMAND, listed=False)
    return (*woken, attend, *bare)
