"""The channel by which each player's secrets reach them. None of them is the loudspeaker."""

from enum import Enum, auto

from voicehost.core.table import Players, Privacy
from voicehost.dialogue.prompts import InputRoute, Prompt
from voicehost.host.events import Component
from voicehost.host.preferences import PreferredChannel
from voicehost.host.state.channels import EarpieceCheck
from voicehost.host.state.host import Host


class Channel(Enum):
    OWN = auto()  # `secret` events and `/as`
    PHONE = auto()
    PASSED_PHONE = auto()
    SCREEN = auto()
    EARPIECE = auto()
    NONE = auto()


SHARED = (Channel.PASSED_PHONE, Channel.SCREEN, Channel.EARPIECE)


def channel_of(host: Host, player: str) -> Channel:
    config, phones = host.config, host.channels.phones
    # After a restart, a phone that has not come back yet is asleep, and not gone.
    match = host.playing if config.phones else None
    liking = host.preferences.person(player).liking
    offered = (
        (Channel.OWN, config.own_ways),
        (Channel.EARPIECE, config.earpiece and liking is PreferredChannel.LISTEN),
        (Channel.SCREEN, config.screen and liking is PreferredChannel.SCREEN),
        (Channel.PHONE, player in phones.seated or (match and player in match.on_phones)),
        (Channel.PASSED_PHONE, phones.passed or (match and match.passed_phone)),
        (Channel.SCREEN, config.screen and liking is not PreferredChannel.LISTEN),
        (Channel.EARPIECE, config.earpiece),
    )
    return next((channel for channel, is_open in offered if is_open), Channel.NONE)


def privacy_of(host: Host, players: Players) -> Privacy:
    channels = {channel_of(host, player) for player in players}
    if Channel.NONE in channels:
        return Privacy.NONE
    return Privacy.SHARED if channels.intersection(SHARED) else Privacy.OWN


def in_need(prompt: Prompt) -> str | None:
    """The player who cannot answer this prompt without their private channel."""
    private = any(
        o.route is not InputRoute.ALOUD and o.seat == prompt.player for o in prompt.options
    )
    return prompt.player if prompt.private or private else None


def next_to_hold(prompt: Prompt) -> str | None:
    """Whose private channel must be ready: for this prompt, or for the one it leads to."""
    return prompt.player if prompt.hands_over else in_need(prompt)


def or_the_screen(host: Host, player: str) -> str:
    """The way out, where a player's own channel will not do."""
    return f"Or say: {host.config.wake_word}, screen for {player}." if host.config.screen else ""


def why_gone(host: Host, player: str) -> str:
    """Why a player cannot be told a secret now, and what to do; "" where they can."""
    wake, phones = host.config.wake_word, host.channels.phones
    instead = f" {or_the_screen(host, player)}".rstrip()
    match channel_of(host, player):
        case Channel.NONE:
            return (
                f"I have no way to tell {player} a secret: "
                f"start me with an earpiece or phones, or say: {wake}, switch game.{instead}"
            )
        case Channel.PHONE if player not in phones.awake:
            return f"{player}'s phone is asleep. Wake it, and we'll go on.{instead}"
        case Channel.PASSED_PHONE if not phones.passed_awake:
            return f"The phone is asleep. Wake it, and we'll go on.{instead}"
        case Channel.EARPIECE if Component.EARPIECE in host.interruptions.faults:
            return host.interruptions.faults[Component.EARPIECE]
        case _:
            return ""


def has_it(host: Host, player: str) -> bool:
    """Whether a secret sent now would reach this player and nobody else."""
    match channel_of(host, player):
        case Channel.OWN | Channel.PHONE:
            return True
        case Channel.SCREEN | Channel.PASSED_PHONE:
            return host.channels.holder == player
        case Channel.EARPIECE:
            return host.channels.check is EarpieceCheck.PROVED and host.channels.wearer == player
        case Channel.NONE:
            return False
