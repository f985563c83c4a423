"""The answers to the commands that only ask something, and the help."""

from math import ceil

from voicehost.core.moves import Move
from voicehost.dialogue.prompts import InputRoute
from voicehost.dialogue.speech import Gap, Speech
from voicehost.host.commands.options import Command, phrase
from voicehost.host.lobby.teams import lineup
from voicehost.host.play import records
from voicehost.host.play.timer import seconds_left
from voicehost.host.state.host import Host
from voicehost.lang.en.words import counted, listed, scoreline, sentence

MOST_PHRASES_READ = 6


def reply(host: Host, move: Move) -> Speech:
    """Empty where the command is of another kind."""
    prompt, standing = host.prompt, host.standing_of(host.match) if host.match else None
    more = f"For more, say: {host.config.wake_word}, {phrase(Command.MORE_HELP)}."
    match move.kind:
        case Command.SCORES:
            return (scoreline(standing.scores if standing else {}),)
        case Command.WHOSE_TURN:
            is_news = prompt.player and not prompt.headline.startswith(prompt.player)
            return (f"It's {prompt.player}'s turn." if is_news else "", sentence(prompt.headline))
        case Command.WHO_PLAYS if standing and standing.teams and host.playing:
            return lineup.introductions(standing.teams)
        case Command.WHO_PLAYS:
            seats = (f"Player {seat}, {name}." for seat, name in enumerate(host.players, 1))
            return tuple(seats) or ("Nobody yet.",)
        case Command.TIME_LEFT if (left := seconds_left(host)) is not None:
            return (sentence(counted(ceil(left), "second")),)
        case Command.TIME_LEFT:
            return ("No clock is running.",)
        case Command.RECORDS:
            return records.read_out(host)
        case Command.ADDRESS:
            return (host.config.phones or "Phones are off. Start me with the phones option.",)
        case Command.HELP:
            return (what_now(host), Gap(), more)
        case Command.PHRASES:
            return (_open_phrases(host) or what_now(host), Gap(), more)
        case Command.MORE_HELP:
            return _commands(host)
        case _:
            return ()


def what_now(host: Host) -> str:
    prompt = host.prompt
    return prompt.reminder or f"{sentence(prompt.headline)} {_open_phrases(host)}".strip()


def _open_phrases(host: Host) -> str:
    """Empty where they would not be the whole answer to what one can say."""
    prompt = host.prompt
    shown = [option for option in prompt.options if option.listed and option.button]
    if not shown or prompt.free or any(option.route is not InputRoute.ALOUD for option in shown):
        return ""
    few = listed((option.says[0] for option in shown[:MOST_PHRASES_READ]), "or")
    return f"{'Guess aloud, or say' if host.active.takes_guesses else 'You can say'}: {few}."


def _commands(host: Host) -> Speech:
    orders = listed((phrase(order.kind) for order in host.prompt.orders), "or")
    return (
        f"Say {host.config.wake_word}, and then: undo, repeat, pause, score, rules, or quit.",
        f"Just now, also: {orders}." if orders else "",
        Gap(),
        "For my voice: slower, faster, louder, quieter, or less chat.",
        Gap(),
        "For the clock: time left, more time, or clock off.",
        Gap(),
        "For the table: someone joins, someone leaves, records, switch game, or finish the game.",
        Gap(),
        "And with a player's name: more time for, earpiece for, or screen for.",
        "Also with a name: easy cards for, classics for, or all the cards for.",
    )
