"""Which buttons and which text field each phone has.

Screens are drawn from this and taps are checked against it. Every listed option lands on some
phone: on its owner's, or where no owner has one awake, on the phone that goes round, or else in
everyone's menu. The menu also has the commands, and a field that takes any other phrase.
"""

from dataclasses import dataclass, replace

from voicehost.core.moves import CommonMove, Move
from voicehost.core.table import Players
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import InputRoute, Option, Prompt, TimerKind
from voicehost.host.commands import ask_back
from voicehost.host.commands.options import Command
from voicehost.host.state.host import Host
from voicehost.host.views import FieldKind

MOST_IN_MENU = 40  # of a prompt's options; a longer list, as of numbers, is typed

_FOR_THE_SIDE_IN_PLAY = (CommonMove.END_TURN, CommonMove.THROW_OUT)


@dataclass(frozen=True)
class Controls:
    main: tuple[Option, ...]
    menu: tuple[Option, ...]  # rare moves, and those of players who have no phone
    field: FieldKind | None


def controls_of(host: Host, player: str | None) -> Controls:
    """`player` is None for the phone that goes round, while it is nobody's in particular."""
    field = field_of(host, player)
    main, menu = _asked_back(host, player), list[Option]()
    for option in host.prompt.options:
        if not option.listed or not _is_for(host, option, player):
            continue
        if option.mends_a_guess and not host.input.missed:
            menu += [option] * host.config.hears  # a spoken guess may have gone unheard
        elif option.button and _is_own(host, option, player) and not _is_shortcut(host, option):
            main.append(option)
        else:
            menu.append(option)
    # A bet on two and one is the bet on one and two.
    shown = {_gist(option) for option in (*main, *menu) if option.button}
    menu = [option for option in menu if option.button or _gist(option) not in shown]
    if len(menu) > MOST_IN_MENU:
        menu, field = [], field or FieldKind.COMMAND
    is_hurried = host.timer and host.timer.is_shown and host.timer.spec.kind is TimerKind.FIXED
    if is_hurried and player in host.prompt.guessers:
        own_time = Move(Command.MORE_TIME, player)
        main += (o for o in host.options if o.mode is MatchMode.COMMAND and o.move == own_time)
    return Controls(tuple(main), tuple(menu), field)


def open_commands(host: Host) -> tuple[Option, ...]:
    """The wake-word commands that can do something now."""
    commands = (o for o in host.options if o.mode is MatchMode.COMMAND and not o.listed)
    return tuple(option for option in commands if _can_do_something(host, option.move))


def commands_of(host: Host, player: str | None, commands: tuple[Option, ...]) -> tuple[Option, ...]:
    """Those of `commands` that are not about another player, or the other side's to give."""
    prompt = host.prompt
    side = (prompt.player, *prompt.guessers)
    is_played_by_phone = bool(prompt.guessers and host.channels.phones.awake.intersection(side))
    barred = _FOR_THE_SIDE_IN_PLAY if is_played_by_phone and player not in (None, *side) else ()
    return tuple(
        o for o in commands if o.move.player in (None, player) and o.move.kind not in barred
    )


def options_of(host: Host, player: str | None) -> tuple[Option, ...]:
    """Everything that this phone has a button for."""
    controls = controls_of(host, player)
    return (*controls.main, *controls.menu, *commands_of(host, player, open_commands(host)))


def asks_the_table(prompt: Prompt) -> bool:
    """Whether the words that it takes, such as names, are no one player's answer."""
    return prompt.free is not None and prompt.player is None and not prompt.free.others


def field_of(host: Host, player: str | None) -> FieldKind | None:
    prompt, free = host.prompt, host.prompt.free
    if free:
        is_asked = player is not None and player in (prompt.player, *free.others)
        return FieldKind.ANSWER if is_asked or asks_the_table(prompt) else None
    if not host.active.takes_guesses or (player is not None and player == prompt.player):
        return None
    may_guess = player is None or not prompt.guessers or player in prompt.guessers
    return FieldKind.GUESS if may_guess else None


def passed_to(host: Host, done: Players) -> str | None:
    """For whom the phone that goes round acts, where no secret has been handed over with it.

    `done` have answered already. Whoever is typing keeps it.
    """
    prompt = host.prompt
    others = (p for p in (prompt.free.others if prompt.free else ()) if p not in done)
    asked = [p for p in (prompt.player, *others) if p and p not in host.channels.phones.seated]
    owners = {owner for option in prompt.options for owner in _owners(host, option)}
    busy = [p for p in asked if prompt.free or p in owners]
    return next((p for p in busy if p in host.input.typists), next(iter(busy), None))


def _asked_back(host: Host, player: str | None) -> list[Option]:
    """Yes and no, for whoever could have made the move that the host is unsure of."""
    doubt = host.input.doubt
    if doubt is None or not _is_for(host, doubt.option, player):
        return []
    yes, no = ask_back.options(host)
    meant = doubt.option.label or next(iter(doubt.option.says), doubt.move.text)
    return [replace(yes, label=f"Yes: {meant}"), replace(no, label="No, not that")]


def _is_shortcut(host: Host, option: Option) -> bool:
    """A game named at "Play again?", where "Another game" leads to them all."""
    return bool(host.lobby and host.lobby.afterwards and option.move.text in host.config.games)


def _gist(option: Option) -> tuple[object, ...]:
    move = option.move
    return move.kind, move.player, move.text, *sorted(move.numbers)


def _owners(host: Host, option: Option) -> Players:
    """Empty where it is everyone's. Calls are for whoever is to answer, or is being read to."""
    if option.shown_to:
        return option.shown_to
    prompt = host.prompt
    is_read_to = prompt.timer is not None and prompt.timer.kind is TimerKind.LULL
    floor = (option.move.player or prompt.player) if prompt.free or is_read_to else None
    return tuple(filter(None, (option.seat or floor,)))


def _is_own(host: Host, option: Option, player: str | None) -> bool:
    """As against standing in for someone, or being called back to speak out of turn."""
    if option.seat or option.shown_to or not host.prompt.free:
        owners = _owners(host, option)
        return not owners or player is None or player in owners
    return option.move.player in (None, host.prompt.player) and (
        host.prompt.player in (None, player)
    )


def _is_for(host: Host, option: Option, player: str | None) -> bool:
    owners, phones = _owners(host, option), host.channels.phones
    if player in owners:
        return True
    if option.route is not InputRoute.ALOUD or phones.awake.intersection(owners):
        return False
    return not owners or player not in phones.seated or not phones.passed_awake


def _can_do_something(host: Host, move: Move) -> bool:
    match kind := move.kind:
        case CommonMove.FINISH:
            return host.playing is not None
        case CommonMove.SKIP | CommonMove.END_TURN | CommonMove.THROW_OUT:
            return not move.player and any(order.kind == kind for order in host.prompt.orders)
        case Command.ATTEND | Command.DISMISS | Command.RESUME:  # a pause has its own button
            return False
        case Command.CLOCK_ON | Command.CLOCK_OFF:
            return bool(host.turn_seconds) == (kind == Command.CLOCK_OFF)
        case Command.EARPIECE:
            return host.config.earpiece
        case Command.SCREEN:
            return host.config.screen
    return True
