"""The host: `step(host, event)` gives the next host and its effects, and touches nothing."""

from dataclasses import replace

from voicehost.core.moves import Move, Order
from voicehost.dialogue.speech import Tone
from voicehost.dialogue.words import listed
from voicehost.host import (
    allowances,
    asides,
    clock,
    handover,
    playing,
    rehearsing,
    showing,
    silence,
    speaking,
    understanding,
)
from voicehost.host.effects import ORDER, Effect, Exit, Hush, Listen, Remember, Show
from voicehost.host.events import (
    Broke,
    Closed,
    Event,
    Heard,
    Interrupted,
    Joined,
    Leaked,
    Mended,
    Opened,
    Part,
    PhonesChanged,
    Recorded,
    SeatAsked,
    Spoken,
    Ticked,
    Typed,
    Warned,
    Whispered,
)
from voicehost.host.lobby import settling, starting
from voicehost.host.presenting import present
from voicehost.host.scratch import Step
from voicehost.host.state import Aside, Host, Lobby, Topic, Trust


def step(host: Host, event: Event) -> tuple[Host, tuple[Effect, ...]]:
    if isinstance(event, Ticked):  # time and voices alone change nothing that is asked or shown
        host = replace(host, now=event.now, hearsay=allowances.noting_voice(host, event))
    scratch = Step(host)
    if host.leaving:
        if isinstance(event, Closed | Interrupted):
            scratch.do(Hush())
        return host, tuple(scratch.effects)
    _take(scratch, event)
    time_jumped = host.house.piped and isinstance(event, Ticked)
    if scratch.differs_from(host) or time_jumped:
        starting.move_on(scratch)
        asides.note_new_teammates(scratch, host)
        handover.note_changed_ways(scratch, host)
        present(scratch)
        _tell_the_world(scratch, host)
    effects = sorted(scratch.effects, key=lambda effect: ORDER.index(type(effect)))
    return scratch.host, tuple(effects)


def _take(step: Step, event: Event) -> None:
    host, floor = step.host, step.host.floor
    match event:
        case Opened():
            _open(step, event)
        case Ticked():
            _tick(step, event)
        case Heard(ruling):
            understanding.heard(step, ruling)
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
        case Broke(part, why):
            _broke(step, part, why)
        case Mended(part):
            _mended(step, part)
        case Warned(text):
            step.say(text)
        case PhonesChanged():
            _phones(step, event)
        case Joined(name):
            asides.change_table(step, Move(Order.JOIN, name))
        case SeatAsked(player):
            asides.raise_(step, Aside(Topic.SEAT, player))
        case Closed():
            step.set(leaving=True)
            step.do(Hush())
            step.do(Exit())


def _open(step: Step, event: Opened) -> None:
    host = step.host
    if event.resuming and host.unfinished:
        playing.resume(step, host.unfinished, paused=True)
    elif host.house.standby:
        step.set(lobby=Lobby(asleep=True))
    else:
        settling.greet(step)
    step.say(*event.notices)


def _tick(step: Step, tick: Ticked) -> None:
    attentive_until = step.host.floor.attentive_until
    if attentive_until is not None and attentive_until <= tick.now:
        step.set_floor(attentive_until=None)
    speaking.forget_old_news(step)
    if clock.is_up(step, tick):
        playing.expire_if_rung(step)
    else:
        silence.mind(step, tick)


def _broke(step: Step, part: Part, why: str) -> None:
    playing.expire_if_rung(step)
    if part is Part.EARPIECE:  # the room is told when a secret next needs it
        step.set_ways(trust=Trust.UNPROVED, leak_allowed=False, wearer=None)
    elif part not in step.host.faults:
        step.say(why)
    step.set(faults={**step.host.faults, part: why})


def _mended(step: Step, part: Part) -> None:
    host = step.host
    if part not in host.faults:
        return
    step.set(faults={other: why for other, why in host.faults.items() if other is not part})
    if part is Part.LOUDSPEAKER:
        step.remark("I'm back.")
        step.ask_again = True
    elif part is not Part.EARPIECE:  # a line would talk over whoever has just been heard
        step.say(Tone.NOTED)


def _phones(step: Step, phones: PhonesChanged) -> None:
    """The room is told, so that nobody can take an empty seat unnoticed."""
    host = step.host
    new = [p for p in host.players if p in phones.seated - host.ways.phones.seated]
    step.set_ways(phones=phones)
    if phones.passed and not host.ways.phones.passed:
        step.remark("A phone is going round.")
    if new:
        step.remark(f"{listed(new)} {'is' if len(new) == 1 else 'are'} on a phone.")


def _tell_the_world(step: Step, before: Host) -> None:
    host, floor = step.host, step.host.floor
    playing.save(step)
    if host.memory is not before.memory:
        step.do(Remember(host.memory))
    step.do(Show(showing.boards(host)))
    is_new = floor.id != before.floor.id
    if host.house.hears and (is_new or floor.options != before.floor.options):
        recording = floor.prompt.free is not None and floor.prompt.free.recorded
        step.do(Listen(understanding.wanted(host), floor.id if recording else None))
    if is_new and not host.house.piped:
        step.do(rehearsing.likely_lines(host))
