"""Resolves a typed line."""

from voicehost.dialogue import text_match
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.intents import Intent
from voicehost.dialogue.prompts import Option
from voicehost.host.events import LONGEST_LINE, Typed
from voicehost.host.input.access import options_for, private_sender
from voicehost.host.input.slips import with_slips
from voicehost.host.input.utterances import ANYWHERE, choice, free_answer
from voicehost.host.state.host import Host
from voicehost.lang.en.words import tidy


def resolve(host: Host, event: Typed) -> tuple[Intent, ...]:
    """What the line may mean, likeliest first. Only a line of guesses gives more than one."""
    options = options_for(host, event.player)
    if len(event.text) > LONGEST_LINE or not options or not (line := tidy(event.text)):
        return ()
    sender = private_sender(host, event.player)
    chosen = None if _is_the_live_card(line, options) else choice(host, line, options, sender)
    intent = chosen or free_answer(host, line, sender)
    return (intent,) if intent else _guesses(host, line, options, sender)


def _is_the_live_card(line: str, options: tuple[Option, ...]) -> bool:
    """A card can be won even if it is called "Pass", or by the wake word."""
    live = tuple(o for o in options if o.mode is MatchMode.NAME and not o.names_guesser)
    return text_match.whole(line, live, strict=True) is not None


def _guesses(
    host: Host, line: str, options: tuple[Option, ...], sender: str | None
) -> tuple[Intent, ...]:
    """The guesser's name may follow a guess in its line, or be all of the next."""
    public = None if sender else line
    names = tuple(option for option in options if option.mode in ANYWHERE)
    found = with_slips(host.config, line, names, text_match.within(line, names))
    guesses = [option for option in found if not option.names_guesser]
    if not guesses:
        credit = text_match.whole(line, names)
        return (Intent.choosing(credit, public),) if credit else ()
    guesser = next((option.move.player for option in found if option.names_guesser), sender)
    return tuple(Intent.choosing(guess, public).by(guesser) for guess in guesses)
