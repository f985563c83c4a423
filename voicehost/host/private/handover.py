"""Makes sure that a shared channel is with the right player, and that the earpiece is private.

The earpiece is trusted once its wearer has repeated a word that the microphone did not pick up,
and until the microphone picks up anything. But the microphone may lie nearer than any player, so
the table can overrule it.
"""

from dataclasses import replace
from enum import StrEnum

from voicehost.core.moves import CommonMove, Move
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option, Prompt
from voicehost.dialogue.speech import Speech, Tone, vary
from voicehost.host.context import StepContext
from voicehost.host.private.channels import (
    Channel,
    channel_of,
    has_it,
    in_need,
    next_to_hold,
    or_the_screen,
)
from voicehost.host.private.secrets import PROOF, proof_word
from voicehost.host.state.channels import EarpieceCheck
from voicehost.host.state.host import Host
from voicehost.lang.en.intents import replies
from voicehost.lang.phrasing import saying

PHASE = "handover"
LEAKING = "I can hear the earpiece from here."


class HandoverMove(StrEnum):
    TAKEN = "taken"
    PROVED = "proved"
    AGAIN = "hear_again"
    TURNED_DOWN = "turned_down"
    ALLOW_LEAK = "allow_leak"


_HEAR_AGAIN = Option(
    Move(HandoverMove.AGAIN), replies.CARD_AGAIN, MatchMode.CALL, listed=False, tag="card"
)


def before(host: Host, prompt: Prompt) -> Prompt:
    """The prompt to put, given who holds the channel that it needs."""
    player = next_to_hold(prompt)
    if player is None or has_it(host, player):
        return prompt
    if (
        channel_of(host, player) is Channel.EARPIECE
        and host.channels.check is not EarpieceCheck.PROVED
    ):
        trial = _leak if host.channels.check is EarpieceCheck.LEAKING else _proof
        return replace(trial(host, player), round=prompt.round, orders=prompt.orders)
    if prompt.hands_over:
        return replace(prompt, speech=(*_hand_to(host, player, briefly=True), *prompt.speech))
    return Prompt(
        key=f"handover {player} {channel_of(host, player).name} {prompt.key}",
        phase=PHASE,
        speech=prompt.speech if prompt.instruction else (),
        instruction=(*_hand_to(host, player), vary("taken", "Then say ready.", "")),
        answers=prompt.answers,
        options=(
            Option(
                Move(HandoverMove.TAKEN, player), replies.READY, MatchMode.CALL, shown_to=(player,)
            ),
        ),
        round=prompt.round,
        player=player,
        headline=f"For {player} only",
        reminder=f"{player}, say ready when nobody else can see or hear your secret.",
        orders=tuple(order for order in prompt.orders if order.kind == CommonMove.SKIP),
        impatient=prompt.impatient,
    )


def _hand_to(host: Host, player: str, briefly: bool = False) -> Speech:
    """`briefly` is for a prompt that names the player anyway: what is seen is then said once."""
    match channel_of(host, player):
        case Channel.EARPIECE:
            full, short = f"Pass the earpiece to {player}.", f"Earpiece to {player}."
            return (vary("pass the earpiece", full, short),)
        case Channel.PASSED_PHONE:
            full, short = f"Pass the phone to {player}.", f"Phone to {player}."
        case _:
            full, short = (
                f"Turn my screen so that only {player} can see it.",
                f"Screen to {player}.",
            )
    return (vary("hand over", full, "" if briefly else short),)


def _proof(host: Host, player: str) -> Prompt:
    line = f"{player}, put on the earpiece, and tell me the word that you hear in it."
    return Prompt(
        key=f"proof {player}",
        phase=PROOF,
        speech=(vary(f"proof {player}", line, f"{player}, tell me the word in the earpiece."),),
        options=(
            Option(Move(HandoverMove.AGAIN), replies.WORD_AGAIN),
            Option(Move(HandoverMove.PROVED, player), saying(proof_word(host)), listed=False),
        ),
        player=player,
        headline=f"{player} is trying the earpiece",
        reminder=f"{line} Say again, to hear it once more.",
    )


def _leak(host: Host, player: str) -> Prompt:
    """It waits to be told, or an earpiece left on the table would keep the host talking."""
    fix = f"{LEAKING} {player}, turn it down or put it in your ear, and then say ready."
    way_out = "If no other player can hear it, say: use it anyway."
    in_full = f"{fix} {way_out} {or_the_screen(host, player)}".rstrip()
    return Prompt(
        key=f"leak {player}",
        phase=PHASE,
        speech=(vary("leak", fix, in_full),),
        options=(
            Option(Move(HandoverMove.TURNED_DOWN), replies.READY, MatchMode.CALL),
            Option(Move(HandoverMove.ALLOW_LEAK), replies.USE_IT_ANYWAY, MatchMode.CALL),
        ),
        player=player,
        headline="The earpiece is too loud",
        reminder=in_full,
    )


def hear_again(host: Host, prompt: Prompt) -> tuple[Option, ...]:
    """The call that is open to a player who has their secret by ear."""
    player = in_need(prompt)
    return (_HEAR_AGAIN,) if player and channel_of(host, player) is Channel.EARPIECE else ()


def taken(ctx: StepContext, player: str) -> None:
    if channel_of(ctx.host, player) is Channel.EARPIECE:
        ctx.channels = ctx.channels.worn_by(player)
    else:
        ctx.channels = ctx.channels.handed_to(player)


def note_changed_channels(ctx: StepContext, before: Host) -> None:
    """To have had one channel is not to have the next, so whoever changes is handed it afresh."""

    def unless_changed(player: str | None) -> str | None:
        return (
            player
            if player and channel_of(before, player) is channel_of(ctx.host, player)
            else None
        )

    holder, wearer = unless_changed(ctx.channels.holder), unless_changed(ctx.channels.wearer)
    ctx.channels = ctx.channels.handed_to(holder).worn_by(wearer)
    _note_phones(ctx, before)


def _note_phones(ctx: StepContext, before: Host) -> None:
    """The match remembers who plays on a phone, until that phone gives its seat up."""
    match, now, earlier = ctx.host.playing, ctx.channels.phones, before.channels.phones
    if match is None:
        return
    on_phones = tuple(sorted(set(match.on_phones) - earlier.seated | now.seated))
    passed = now.passed or (match.passed_phone and not earlier.passed)
    if (on_phones, passed) != (match.on_phones, match.passed_phone):
        ctx.progress = ctx.progress.moved(replace(match, on_phones=on_phones, passed_phone=passed))


def overhears(ctx: StepContext, option: Option) -> bool:
    """Whether what was heard while the earpiece spoke is taken for the earpiece's own voice."""
    is_the_word = option.move.kind is HandoverMove.PROVED
    if is_the_word:
        ctx.channels = ctx.channels.leaked()
    return is_the_word or (ctx.host.channels.leak_allowed and option.mode is not MatchMode.COMMAND)


def answer(ctx: StepContext, move: Move) -> None:
    match move.kind:
        case HandoverMove.AGAIN:
            ctx.delivery = ctx.delivery.resend_all()
        case HandoverMove.TURNED_DOWN | HandoverMove.ALLOW_LEAK:
            ctx.channels = ctx.channels.to_be_proved(
                leak_allowed=move.kind is HandoverMove.ALLOW_LEAK
            )
        case HandoverMove.PROVED:
            ctx.remark("The earpiece works.")
            ctx.channels = ctx.channels.proved(move.player)
        case HandoverMove.TAKEN if move.player:
            taken(ctx, move.player)
            if ctx.host.timer is None:  # where there is one, its own tone follows
                ctx.say(Tone.NOTED)
