"""Handles the events that are no player's answer: time, playback, devices and phones."""

from typing import assert_never

from voicehost.core.moves import CommonMove, Move
from voicehost.dialogue.speech import Tone
from voicehost.host import events as ev
from voicehost.host.context import StepContext
from voicehost.host.controls import field_of
from voicehost.host.effects import Exit, StopSpeech
from voicehost.host.events import Component
from voicehost.host.lobby import answers, roster
from voicehost.host.play import captions, lifecycle, moves, reprompts, timer
from voicehost.host.state.input import OFFER_SECONDS
from voicehost.host.state.interruptions import RosterQuestion, Topic
from voicehost.host.state.lobby import Lobby
from voicehost.host.views import Outcome, Receipt
from voicehost.lang.en.words import listed

FRESH_SECONDS = 15.0  # of quiet, after which "repeat" gives the question and not the news


def handle(ctx: StepContext, event: ev.SystemEvent) -> None:
    match event:
        case ev.Opened():
            _open(ctx, event)
        case ev.Ticked():
            _tick(ctx, event)
        case ev.Transcribed(clip, text):
            captions.guess(ctx, clip, text)
        case ev.Interrupted():
            ctx.cut = True
            ctx.playback = ctx.playback.whisper_finished()
        case ev.Spoken(serial):
            if serial >= ctx.playback.talking:
                ctx.playback = ctx.playback.finished()
                ctx.idle = ctx.idle.host_fell_silent(ctx.now)
        case ev.Whispered(serial):
            if serial >= ctx.playback.whispering:
                ctx.playback = ctx.playback.whisper_finished()
                ctx.idle = ctx.idle.host_fell_silent(ctx.now)
        case ev.Leaked():
            ctx.channels = ctx.channels.leaked()
        case ev.Failed(part, why):
            _failed(ctx, part, why)
        case ev.Recovered(part):
            _recovered(ctx, part)
        case ev.Warned(text):
            ctx.say(text)
        case ev.PhonesChanged():
            _phones_changed(ctx, event)
        case ev.Joined():
            _joined(ctx, event)
        case ev.StillTyping(player):
            _still_typing(ctx, player)
        case ev.SeatAsked(player):
            ctx.interruptions = ctx.interruptions.asking(RosterQuestion(Topic.SEAT, player))
        case ev.Closed():
            ctx.interruptions = ctx.interruptions.leave()
            ctx.do(StopSpeech())
            ctx.do(Exit())
        case _:
            assert_never(event)


def _open(ctx: StepContext, event: ev.Opened) -> None:
    if event.resuming and ctx.progress.unfinished:
        lifecycle.resume_match(ctx, ctx.progress.unfinished, paused=True)
    elif ctx.host.config.standby:
        ctx.progress = ctx.progress.in_lobby(Lobby.on_standby())
    else:
        answers.greet(ctx)
    ctx.say(*event.notices)


def _tick(ctx: StepContext, tick: ev.Ticked) -> None:
    attentive_until = ctx.input.attentive_until
    if attentive_until is not None and attentive_until <= tick.now:
        ctx.input = ctx.input.attention_over()
    ctx.input = ctx.input.typing_lapsed(tick.now)
    is_old_news = not ctx.playback.talking and tick.now > ctx.idle.quiet_since + FRESH_SECONDS
    if ctx.history.last_said and is_old_news:
        ctx.history = ctx.history.expired()
    if ctx.input.doubt and is_old_news:
        ctx.input = ctx.input.doubting(None)
    is_passed_over = not ctx.playback.talking and tick.now > ctx.idle.quiet_since + OFFER_SECONDS
    if ctx.input.offer and is_passed_over:
        ctx.input = ctx.input.offering(None)
    if timer.is_up(ctx, tick):
        moves.expire_if_rung(ctx)
    else:
        reprompts.after_silence(ctx, tick)


def _failed(ctx: StepContext, part: Component, why: str) -> None:
    moves.expire_if_rung(ctx)
    if part is Component.EARPIECE:  # the room is told when a secret next needs it
        ctx.channels = ctx.channels.earpiece_lost()
    elif part not in ctx.interruptions.faults:
        ctx.say(why)
    ctx.interruptions = ctx.interruptions.failed(part, why)


def _recovered(ctx: StepContext, part: Component) -> None:
    if part not in ctx.interruptions.faults:
        return
    ctx.interruptions = ctx.interruptions.recovered(part)
    if part is Component.LOUDSPEAKER:
        ctx.remark(ctx.interruptions.faults.get(Component.MICROPHONE, "I'm back."))
        ctx.ask_again = True
    elif part is not Component.EARPIECE:  # a line would talk over whoever has just been heard
        ctx.say(Tone.NOTED)


def _joined(ctx: StepContext, event: ev.Joined) -> None:
    before = ctx.host.players
    roster.change_table(ctx, Move(CommonMove.JOIN, event.name))
    if ctx.host.players == before:
        receipt = Receipt(event.ticket, Outcome.REFUSED, ctx.last_remark)
        ctx.delivery = ctx.delivery.acknowledged(receipt)
    else:
        ctx.interruptions = ctx.interruptions.no_longer_asking(Topic.WHO_JOINS)


def _still_typing(ctx: StepContext, player: str | None) -> None:
    """Typing counts as answering, for whoever the host is waiting for."""
    if field_of(ctx.host, player) is None:
        return
    if player:
        ctx.input = ctx.input.with_typist(player, ctx.now)
    if ctx.host.prompt.player in (None, player):
        ctx.idle = ctx.idle.restarted(ctx.now)
        timer.wait_for_typist(ctx)


def _phones_changed(ctx: StepContext, phones: ev.PhonesChanged) -> None:
    """The room is told, so that nobody can take an empty seat unnoticed."""
    earlier = ctx.channels.phones
    new = [player for player in ctx.host.players if player in phones.seated - earlier.seated]
    ctx.channels = ctx.channels.with_phones(phones)
    if phones.passed and not earlier.passed:
        ctx.remark("A phone is going round.")
    if new:
        ctx.remark(f"{listed(new)} {'is' if len(new) == 1 else 'are'} on a phone.")
