"""From what was heard or typed to the option that it makes."""

import re
from dataclasses import replace

from voicehost.core.moves import CommonMove, Move
from voicehost.dialogue import text_match
from voicehost.dialogue.grammar import GrammarEntry, MatchMode, Recognition
from voicehost.dialogue.prompts import InputRoute, Option
from voicehost.host.context import StepContext
from voicehost.host.dispatch import act
from voicehost.host.events import LONGEST_LINE, Recorded, Typed
from voicehost.host.input import hints, timing
from voicehost.host.private import handover
from voicehost.host.private.channels import Channel, channel_of
from voicehost.host.state.host import Host
from voicehost.lang.en.words import tidy

_ANYWHERE = (MatchMode.NAME, MatchMode.RIVAL)
_SHARED_KEYBOARDS = (Channel.SCREEN, Channel.PASSED_PHONE)
_JOINS = re.compile(r"[\s,:]*(.+?)\s+(?:joins|is joining)\W*", re.IGNORECASE)


def key_of(option: Option) -> str:
    """The same for as long as a phrase means the same, whichever card is live."""
    move = option.move
    return f"{move.kind}|{move.player}|{move.numbers}|{move.text}|{option.says[0]}"


def _aloud(host: Host, option: Option) -> bool:
    """A number in a hand gives nothing away, so it may be said by one who has no `/as`."""
    if option.route is InputRoute.HAND and option.seat and option.seat == host.floor.prompt.player:
        return channel_of(host, option.seat) is not Channel.OWN
    return option.route is InputRoute.ALOUD


def wanted(host: Host) -> tuple[GrammarEntry, ...]:
    sayable = [o for o in host.floor.options if _aloud(host, o)]
    sayable.sort(key=lambda option: not option.likeliest)
    return (*(GrammarEntry(key_of(o), o.says, o.mode) for o in sayable), *hints.wanted(host))


def heard(step: StepContext, recognition: Recognition) -> None:
    host = step.host
    said = (o for o in host.floor.options if key_of(o) == recognition.key and _aloud(host, o))
    option = next(said, None)
    if option is None:
        hints.heard(step, recognition)
    elif not (host.floor.whispering and handover.overhears(step, option)):
        option = timing.judged(step, option, recognition)
        if option and act(step, option, recognition.text):
            timing.note_acted_on(step, recognition)


def recorded(step: StepContext, event: Recorded) -> None:
    floor = step.host.floor
    if floor.prompt.free and event.prompt == floor.id:
        move = Move(floor.prompt.free.kind, floor.prompt.player, clip=event.clip)
        act(step, Option(move, ("",)), "(a spoken answer)")


def typed(step: StepContext, event: Typed) -> None:
    host, line = step.host, tidy(event.text[: LONGEST_LINE + 1])
    if len(event.text) > LONGEST_LINE:
        step.remark(f"That line is too long: I take up to {LONGEST_LINE} characters.")
        return
    if not line or (event.player is not None and event.player not in host.players):
        return
    # At a keyboard that everyone shares, only the moves of a hand are the holder's own.
    at_screen = event.player is not None and channel_of(host, event.player) in _SHARED_KEYBOARDS
    sender = None if at_screen else event.player
    options = tuple(
        option
        for option in host.floor.options
        if (event.player and option.seat == event.player)
        or (_aloud(host, option) and (sender is None or option.seat is None))
    )
    commands = tuple(option for option in options if option.mode is MatchMode.COMMAND)
    stale = event.prompt is not None and event.prompt != host.floor.id
    command = text_match.whole(line, commands) or _named_joiner(host, line)
    if command and not _is_the_live_card(line, options):
        if not (stale and isinstance(command.move.kind, CommonMove)):
            act(step, command, None if sender else line)
    elif stale or _typed_move(step, line, options, sender):
        return
    elif _is_for_the_host(host, line):
        step.remark(f"I don't know that one. Try: {host.config.wake_word}, help.")
    else:
        hints.typed(step, line, sender)


def _is_the_live_card(line: str, options: tuple[Option, ...]) -> bool:
    """A card can be won even if it is called "Pass", or by the wake word."""
    live = tuple(o for o in options if o.mode is MatchMode.NAME and not o.names_guesser)
    return text_match.whole(line, live, strict=True) is not None


def _is_for_the_host(host: Host, line: str) -> bool:
    return text_match.opens_with(line, host.config.wake_word)


def _named_joiner(host: Host, line: str) -> Option | None:
    """ "Hey host, Zoe joins": typed, any name will do."""
    if not _is_for_the_host(host, line):
        return None
    rest = line.split(maxsplit=len(host.config.wake_word.split()))[-1]
    joins = _JOINS.fullmatch(rest)
    return Option(Move(CommonMove.JOIN, joins[1]), (line,), MatchMode.COMMAND) if joins else None


def _typed_move(
    step: StepContext, line: str, options: tuple[Option, ...], sender: str | None
) -> bool:
    prompt = step.host.floor.prompt
    public = None if sender else line
    calls = tuple(option for option in options if option.mode not in _ANYWHERE)
    may_answer = prompt.free and (sender in (None, prompt.player, *prompt.free.others))
    if prompt.free and sender not in (None, prompt.player):
        calls = tuple(option for option in calls if option.seat == sender)
    option = text_match.whole(line, calls, strict=bool(prompt.free))
    if option and not _is_the_live_card(line, options):
        return act(step, option, public if option.route is InputRoute.ALOUD else None)
    if prompt.free and may_answer and not _is_for_the_host(step.host, line):
        move = Move(prompt.free.kind, sender or prompt.player, text=line)
        return act(step, Option(move, (line,)), public)
    return _typed_guesses(step, line, options, sender)


def _typed_guesses(
    step: StepContext, line: str, options: tuple[Option, ...], sender: str | None
) -> bool:
    """The guesser's name may follow a guess in its line, or be all of the next."""
    public = None if sender else line
    names = tuple(option for option in options if option.mode in _ANYWHERE)
    found = text_match.within(line, names)
    guesses = [option for option in found if not option.names_guesser]
    if not guesses:
        credit = text_match.whole(line, names)
        return credit is not None and act(step, credit, public)
    guesser = next((option.move.player for option in found if option.names_guesser), sender)
    return any(act(step, replace(g, move=replace(g.move, player=guesser)), public) for g in guesses)
