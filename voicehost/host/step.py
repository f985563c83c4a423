"""The host: `step(host, event)` gives the next host and its effects, and touches nothing."""

from dataclasses import replace

from voicehost.core.moves import CommonMove, Move
from voicehost.dialogue.speech import Tone
from voicehost.host.context import StepContext
from voicehost.host.effects import ORDER, Effect, Exit, Listen, SavePreferences, Show, StopSpeech
from voicehost.host.events import (
    Closed,
    Component,
    Event,
    Failed,
    Interrupted,
    Joined,
    Leaked,
    Opened,
    PhonesChanged,
    Recognized,
    Recorded,
    Recovered,
    SeatAsked,
    Spoken,
    Ticked,
    Typed,
    Warned,
    Whispered,
)
from voicehost.host.input import text as understanding
from voicehost.host.input import timing
from voicehost.host.lobby import answers, roster, start
from voicehost.host.output import prefetch, screens, speech
from voicehost.host.output.present import present
from voicehost.host.play import moves, reprompts, timer
from voicehost.host.private import handover
from voicehost.host.state.host import EarpieceCheck, Host, Lobby, RosterQuestion, Topic
from voicehost.lang.en.words import listed


def step(host: Host, event: Event) -> tuple[Host, tuple[Effect, ...]]:
    if isinstance(event, Ticked):  # time and voices alone change nothing that is asked or shown
        host = replace(host, now=event.now, hearsay=timing.noting_voice(host, event))
    scratch = StepContext(host)
    if host.leaving:
        if isinstance(event, Closed | Interrupted):
            scratch.do(StopSpeech())
        return host, tuple(scratch.effects)
    _take(scratch, event)
    time_jumped = host.config.piped and isinstance(event, Ticked)
    if scratch.differs_from(host) or time_jumped:
        start.move_on(scratch)
        roster.note_new_teammates(scratch, host)
        handover.note_changed_ways(scratch, host)
        present(scratch)
        _tell_the_world(scratch, host)
    effects = sorted(scratch.effects, key=lambda effect: ORDER.index(type(effect)))
    return scratch.host, tuple(effects)


def _take(step: StepContext, event: Event) -> None:
    host, floor = step.host, step.host.floor
    match event:
        case Opened():
            _open(step, event)
        case Ticked():
            _tick(step, event)
        case Recognized(recognition):
            understanding.heard(step, recognition)
        case Recorded():
            understanding.recorded(step, event)
        case Typed():
            understanding.typed(step, event)
        case Interrupted():
            step.cut = True
            if floor.whispering:
                step.set_floor(whispering=0)
        case Spoken(serial) if serial >= floor.talking:
            step.set_floor(talking=0, teaching=False, quiet_since=host.now)
        case Whispered(serial) if serial >= floor.whispering:
            step.set_floor(whispering=0, quiet_since=host.now)
        case Spoken() | Whispered():
            pass
        case Leaked():
            handover.leaked(step)
        case Failed(part, why):
            _broke(step, part, why)
        case Recovered(part):
            _mended(step, part)
        case Warned(text):
            step.say(text)
        case PhonesChanged():
            _phones(step, event)
        case Joined(name):
            roster.change_table(step, Move(CommonMove.JOIN, name))
        case SeatAsked(player):
            roster.raise_(step, RosterQuestion(Topic.SEAT, player))
        case Closed():
            step.set(leaving=True)
            step.do(StopSpeech())
            step.do(Exit())


def _open(step: StepContext, event: Opened) -> None:
    host = step.host
    if event.resuming and host.unfinished:
        moves.resume(step, host.unfinished, paused=True)
    elif host.config.standby:
        step.set(lobby=Lobby(asleep=True))
    else:
        answers.greet(step)
    step.say(*event.notices)


def _tick(step: StepContext, tick: Ticked) -> None:
    attentive_until = step.host.floor.attentive_until
    if attentive_until is not None and attentive_until <= tick.now:
        step.set_floor(attentive_until=None)
    speech.forget_old_news(step)
    if timer.is_up(step, tick):
        moves.expire_if_rung(step)
    else:
        reprompts.mind(step, tick)


def _broke(step: StepContext, part: Component, why: str) -> None:
    moves.expire_if_rung(step)
    if part is Component.EARPIECE:  # the room is told when a secret next needs it
        step.set_ways(trust=EarpieceCheck.UNPROVED, leak_allowed=False, wearer=None)
    elif part not in step.host.faults:
        step.say(why)
    step.set(faults={**step.host.faults, part: why})


def _mended(step: StepContext, part: Component) -> None:
    host = step.host
    if part not in host.faults:
        return
    step.set(faults={other: why for other, why in host.faults.items() if other is not part})
    if part is Component.LOUDSPEAKER:
        step.remark("I'm back.")
        step.ask_again = True
    elif part is not Component.EARPIECE:  # a line would talk over whoever has just been heard
        step.say(Tone.NOTED)


def _phones(step: StepContext, phones: PhonesChanged) -> None:
    """The room is told, so that nobody can take an empty seat unnoticed."""
    host = step.host
    new = [p for p in host.players if p in phones.seated - host.ways.phones.seated]
    step.set_ways(phones=phones)
    if phones.passed and not host.ways.phones.passed:
        step.remark("A phone is going round.")
    if new:
        step.remark(f"{listed(new)} {'is' if len(new) == 1 else 'are'} on a phone.")


def _tell_the_world(step: StepContext, before: Host) -> None:
    host, floor = step.host, step.host.floor
    moves.save(step)
    if host.preferences is not before.preferences:
        step.do(SavePreferences(host.preferences))
    step.do(Show(screens.screens(host)))
    is_new = floor.id != before.floor.id
    if host.config.hears and (is_new or floor.options != before.floor.options):
        recording = floor.prompt.free is not None and floor.prompt.free.recorded
        step.do(Listen(understanding.wanted(host), floor.id if recording else None))
    if is_new and not host.config.piped:
        step.do(prefetch.likely_lines(host))
