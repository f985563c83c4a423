"""Tells each player their secret. One who shares a channel makes a secret choice by code word."""

from collections.abc import Iterable
from dataclasses import replace

from voicehost.core.shuffle import mixed, shuffled
from voicehost.dialogue.prompts import InputRoute, Option, Prompt, Secret
from voicehost.dialogue.speech import vary
from voicehost.host.context import StepContext
from voicehost.host.effects import SpeakPrivately
from voicehost.host.private.channels import SHARED, Channel, channel_of, has_it, in_need
from voicehost.host.state.host import Host
from voicehost.lang.phrasing import saying

CODE_WORDS = (
    *("tiger", "banana", "rocket", "pencil", "window", "guitar"),
    *("monkey", "pizza", "castle", "umbrella", "dolphin", "lemon"),
)
PROOF = "proof"  # the phase in which the earpiece is tried


def _words(host: Host) -> tuple[str, ...]:
    return shuffled(CODE_WORDS, mixed(host.config.seed, f"words {host.delivery.shuffle}"))


def proof_word(host: Host) -> str:
    return _words(host)[0]


def _coded(host: Host, prompt: Prompt) -> list[tuple[Option, str]]:
    secret = (o for o in prompt.options if o.route is InputRoute.SECRET and o.seat)
    shared = (o for o in secret if o.seat and channel_of(host, o.seat) in SHARED)
    return list(zip(shared, _words(host), strict=False))


def code_options(host: Host, prompt: Prompt) -> tuple[Option, ...]:
    tag = f"code {host.delivery.shuffle}"  # so that a word of an earlier shuffle chooses nothing
    return tuple(
        replace(option, phrasing=saying(word), route=InputRoute.ALOUD, listed=False, tag=tag)
        for option, word in _coded(host, prompt)
    )


def explaining_codes(host: Host, prompt: Prompt) -> Prompt:
    if not _coded(host, prompt):
        return prompt
    first = "I've given each answer a code word. Say that aloud, not its number."
    instruction = (*prompt.instruction, vary("code words", first, ""))
    reminder = f"{prompt.reminder} To choose, say a code word.".strip()
    return replace(prompt, instruction=instruction, reminder=reminder)


def _secret_of(host: Host, prompt: Prompt, player: str) -> Secret | None:
    match, channel = host.playing, channel_of(host, player)
    if match is None or (host.timer and host.timer.rang is not None and prompt.private):
        return None
    if prompt.phase == PROOF and player == prompt.player:
        # Long enough for a leak to be noticed by its sound, before the word comes.
        return Secret(f"Nobody else should be able to hear this. The word is: {proof_word(host)}.")
    if not has_it(host, player) or (channel in SHARED and in_need(prompt) != player):
        return None
    whose = {answer.number: f", {answer.player}'s" for answer in prompt.answers}
    codes = tuple(
        f"For {option.says[0]}{''.join(whose.get(n, '') for n in option.move.numbers)}, say {word}."
        for option, word in _coded(host, prompt)
        if option.seat == player
    )
    if codes:
        return Secret(" ".join(codes), notes=codes)
    game = host.game_of(match)
    return game.secret(game.seat_view(match.state, match.cards, player)) if game.seat_view else None


def _any_by_ear(host: Host, players: Iterable[str]) -> bool:
    return any(channel_of(host, player) is Channel.EARPIECE for player in players)


def deliver(ctx: StepContext, prompt: Prompt) -> None:
    """Tells each player what is new to them. The earpiece waits for the loudspeaker."""
    host, told = ctx.host, dict[str, Secret]()
    for player in host.players:
        secret, by_ear = (
            _secret_of(host, prompt, player),
            channel_of(host, player) is Channel.EARPIECE,
        )
        is_new = secret != host.delivery.told.get(player)
        if secret is None or (by_ear and is_new and host.playback.talking):
            continue
        told[player] = secret
        if is_new:
            card, cards = secret.card or None, list(secret.cards) or None
            ctx.report("secret", player=player, text=secret.text, card=card, cards=cards)
        if is_new and by_ear:
            ctx.playback = ctx.playback.whisper_started()
            ctx.do(SpeakPrivately(ctx.playback.serial, secret.text))
    may_be_speaking = host.playback.whispering or _any_by_ear(host, host.delivery.told)
    if may_be_speaking and not _any_by_ear(host, told):
        ctx.playback = ctx.playback.whisper_stopped()
        ctx.do(SpeakPrivately(ctx.playback.serial, ""))
    ctx.delivery = ctx.delivery.delivered(told)
