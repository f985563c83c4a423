"""The way by which each player's secrets reach them. None of them is the loudspeaker."""

from enum import Enum, auto

from voicehost.core.table import Players, Privacy
from voicehost.dialogue.prompts import Prompt, Via
from voicehost.host.events import Part
from voicehost.host.memory import Liking
from voicehost.host.state import Host, Trust


class Way(Enum):
    OWN = auto()  # `secret` events and `/as`
    PHONE = auto()
    PASSED_PHONE = auto()
    SCREEN = auto()
    EARPIECE = auto()
    NONE = auto()


SHARED = (Way.PASSED_PHONE, Way.SCREEN, Way.EARPIECE)


def way_of(host: Host, player: str) -> Way:
    house, phones = host.house, host.ways.phones
    liking = host.memory.person(player).liking
    offered = (
        (Way.OWN, house.own_ways),
        (Way.EARPIECE, house.earpiece and liking is Liking.LISTEN),
        (Way.SCREEN, house.screen and liking is Liking.SCREEN),
        (Way.PHONE, player in phones.seated),
        (Way.PASSED_PHONE, phones.passed),
        (Way.SCREEN, house.screen and liking is not Liking.LISTEN),
        (Way.EARPIECE, house.earpiece),
    )
    return next((way for way, is_open in offered if is_open), Way.NONE)


def privacy_of(host: Host, players: Players) -> Privacy:
    ways = {way_of(host, player) for player in players}
    if Way.NONE in ways:
        return Privacy.NONE
    return Privacy.SHARED if ways.intersection(SHARED) else Privacy.OWN


def in_need(prompt: Prompt) -> str | None:
    """The player who cannot answer this prompt without their private way."""
    private = any(o.via is not Via.ALOUD and o.seat == prompt.player for o in prompt.options)
    return prompt.player if prompt.private or private else None


def next_to_hold(prompt: Prompt) -> str | None:
    """The player whose private way must be ready: for this prompt, or for the one it leads to."""
    return prompt.player if prompt.hands_over else in_need(prompt)


def or_the_screen(host: Host, player: str) -> str:
    """The way out, where a player's own way will not do."""
    return f"Or say: {host.house.wake_word}, screen for {player}." if host.house.screen else ""


def why_gone(host: Host, player: str) -> str:
    """Why a player cannot be told a secret now, and what to do; "" where they can."""
    wake, phones = host.house.wake_word, host.ways.phones
    instead = f" {or_the_screen(host, player)}".rstrip()
    match way_of(host, player):
        case Way.NONE:
            return (
                f"I have no way to tell {player} a secret: "
                f"start me with an earpiece or phones, or say: {wake}, switch game.{instead}"
            )
        case Way.PHONE if player not in phones.awake:
            return f"{player}'s phone is asleep. Wake it, and we'll go on.{instead}"
        case Way.PASSED_PHONE if not phones.passed_awake:
            return f"The phone is asleep. Wake it, and we'll go on.{instead}"
        case Way.EARPIECE if Part.EARPIECE in host.faults:
            return host.faults[Part.EARPIECE]
        case _:
            return ""


def has_it(host: Host, player: str) -> bool:
    """Whether a secret sent now would reach this player and nobody else."""
    match way_of(host, player):
        case Way.OWN | Way.PHONE:
            return True
        case Way.SCREEN | Way.PASSED_PHONE:
            return host.ways.holder == player
        case Way.EARPIECE:
            return host.ways.trust is Trust.PROVED and host.ways.wearer == player
        case Way.NONE:
            return False
