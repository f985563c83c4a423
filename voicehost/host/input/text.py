"""Resolves a typed line."""

import re

from voicehost.core.moves import CommonMove, Move
from voicehost.dialogue import text_match
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.intents import Intent
from voicehost.dialogue.prompts import InputRoute, Option
from voicehost.host.events import LONGEST_LINE, Typed
from voicehost.host.input.access import options_for, private_sender
from voicehost.host.input.slips import with_slips
from voicehost.host.state.host import Host
from voicehost.lang.en.words import tidy
from voicehost.lang.phrasing import saying

_ANYWHERE = (MatchMode.NAME, MatchMode.RIVAL)
_JOINS = re.compile(r"[\s,:]*(.+?)\s+(?:joins|is joining)\W*", re.IGNORECASE)


def resolve(host: Host, event: Typed) -> tuple[Intent, ...]:
    """What the line may mean, likeliest first. Only a line of guesses gives more than one."""
    options = options_for(host, event.player)
    if len(event.text) > LONGEST_LINE or not options or not (line := tidy(event.text)):
        return ()
    sender = private_sender(host, event.player)
    public = None if sender else line
    if not _is_the_live_card(line, options):
        option = _command(host, line, options) or _reply(host, line, options, sender)
        if option:
            return (Intent.choosing(option, public if option.route is InputRoute.ALOUD else None),)
    prompt, free = host.prompt, host.prompt.free
    if free and sender in (None, prompt.player, *free.others) and not is_for_the_host(host, line):
        return (Intent(free.option, Move(free.kind, sender or prompt.player, text=line), public),)
    return _guesses(host, line, options, sender)


def is_for_the_host(host: Host, line: str) -> bool:
    return text_match.opens_with(line, host.config.wake_word)


def _is_the_live_card(line: str, options: tuple[Option, ...]) -> bool:
    """A card can be won even if it is called "Pass", or by the wake word."""
    live = tuple(o for o in options if o.mode is MatchMode.NAME and not o.names_guesser)
    return text_match.whole(line, live, strict=True) is not None


def _command(host: Host, line: str, options: tuple[Option, ...]) -> Option | None:
    commands = tuple(option for option in options if option.mode is MatchMode.COMMAND)
    return text_match.whole(line, commands) or _named_joiner(host, line)


def _named_joiner(host: Host, line: str) -> Option | None:
    """ "Hey host, Zoe joins": typed, any name will do."""
    if not is_for_the_host(host, line):
        return None
    rest = line.split(maxsplit=len(host.config.wake_word.split()))[-1]
    joins = _JOINS.fullmatch(rest)
    if joins is None:
        return None
    return Option(Move(CommonMove.JOIN, joins[1]), saying(line), MatchMode.COMMAND)


def _reply(host: Host, line: str, options: tuple[Option, ...], sender: str | None) -> Option | None:
    prompt = host.prompt
    replies = tuple(option for option in options if option.mode not in _ANYWHERE)
    if prompt.free and sender not in (None, prompt.player):
        replies = tuple(option for option in replies if option.seat == sender)
    return text_match.whole(line, replies, strict=bool(prompt.free))


def _guesses(
    host: Host, line: str, options: tuple[Option, ...], sender: str | None
) -> tuple[Intent, ...]:
    """The guesser's name may follow a guess in its line, or be all of the next."""
    public = None if sender else line
    names = tuple(option for option in options if option.mode in _ANYWHERE)
    found = with_slips(host.config, line, names, text_match.within(line, names))
    guesses = [option for option in found if not option.names_guesser]
    if not guesses:
        credit = text_match.whole(line, names)
        return (Intent.choosing(credit, public),) if credit else ()
    guesser = next((option.move.player for option in found if option.names_guesser), sender)
    return tuple(Intent.choosing(guess, public).by(guesser) for guess in guesses)
