"""Which of the open options each source of input may choose."""

from voicehost.dialogue.intents import Intent
from voicehost.dialogue.prompts import InputRoute, Option
from voicehost.host.commands.options import Command
from voicehost.host.private.channels import Channel, channel_of
from voicehost.host.state.host import Host

_SHARED_KEYBOARDS = (Channel.SCREEN, Channel.PASSED_PHONE)


def may_be_aloud(host: Host, option: Option) -> bool:
    """A number in a hand gives nothing away, so it may be said by one who has no `/as`."""
    if option.route is InputRoute.HAND and option.seat and option.seat == host.prompt.player:
        return channel_of(host, option.seat) is not Channel.OWN
    return option.route is InputRoute.ALOUD


def spoken_options(host: Host) -> tuple[Option, ...]:
    return tuple(option for option in host.options if may_be_aloud(host, option))


def private_sender(host: Host, player: str | None) -> str | None:
    """None where the input is public, as it is at a keyboard that everyone shares."""
    return None if player is None or channel_of(host, player) in _SHARED_KEYBOARDS else player


def signed(host: Host, player: str | None, intents: tuple[Intent, ...]) -> tuple[Intent, ...]:
    """An undo that comes privately says whose it is."""
    sender = private_sender(host, player)
    return tuple(each.by(sender) if each.move.kind == Command.UNDO else each for each in intents)


def options_for(host: Host, player: str | None) -> tuple[Option, ...]:
    """What may be typed or tapped by this player, or with None at the host's keyboard."""
    sender = private_sender(host, player)
    if player is not None and player not in host.players:
        return ()
    return tuple(
        option
        for option in host.options
        if (player and option.seat == player)
        or (may_be_aloud(host, option) and (sender is None or option.seat is None))
    )
