"""Opens what an evening needs of the machine. Whatever is opened is closed by the stack."""

import signal
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from voicehost.cli.flags import Equipment
from voicehost.console.sanitize import sanitize
from voicehost.errors import BadInput, UserError
from voicehost.host.events import Closed, Component, Event, Failed, Interrupted, Recovered, Typed
from voicehost.runtime.event_log import EventLines, Reader
from voicehost.runtime.loop import Inbox
from voicehost.runtime.playback import AudioOutput
from voicehost.storage.settings import Devices, load_devices

if TYPE_CHECKING:
    from voicehost.audio.devices.watchdog import OnFault
    from voicehost.audio.dsp.aec.reference import ReferenceTap
    from voicehost.audio.dsp.leak import LeakDetector
    from voicehost.audio.files import WavSink
    from voicehost.audio.mixer import Speaker
    from voicehost.audio.samples import Samples
    from voicehost.runtime.captioner import Captioner
    from voicehost.runtime.capture import Capture

Device = TypeVar("Device")

# Seconds. The threads that feed the devices need the interpreter several times for each block, and
# at Python's usual 5 ms a busy listener makes them late enough to crackle.
SWITCH_INTERVAL = 0.0005


class NoDevice(UserError):
    """There is no microphone or no loudspeaker, so typed play is all that is left."""


@dataclass
class Outputs:
    room: AudioOutput | None = None
    earpiece: AudioOutput | None = None
    leak: "LeakDetector | None" = None
    tap: "ReferenceTap | None" = None  # of the loudspeaker, where its echo is to be cancelled
    wav_sinks: list["WavSink"] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


def close_on_signals(inbox: Inbox, stack: ExitStack) -> None:
    """Ctrl-C, a closed terminal and a service stop all save, like the end of the input."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32":
        numbers.append(signal.SIGHUP)
    for number in numbers:
        before = signal.signal(number, lambda *_: inbox.put(Closed()))
        stack.callback(signal.signal, number, before)


def open_events(where: str | None, stack: ExitStack) -> list[Reader]:
    if where is None:
        return []
    try:
        stream = sys.stdout if where == "-" else Path(where).open("w", encoding="utf-8")  # noqa: SIM115
    except OSError as error:
        raise BadInput(
            f"I cannot write {where} ({error.strerror}): choose another place."
        ) from error
    if stream is not sys.stdout:
        stack.enter_context(stream)
    return [stack.enter_context(closing(EventLines(stream)))]


def read_keyboard(send: Callable[[Event], None]) -> None:
    """Lines from a terminal, where standard output is taken and no console can be drawn."""
    from voicehost.console.line_reader import read_lines

    def read() -> None:
        for line in read_lines(sys.stdin):
            send(Typed(line) if line.strip() else Interrupted())
        send(Closed())

    threading.Thread(target=read, name="keyboard", daemon=True).start()


def reporting(part: Component, inbox: Inbox) -> "OnFault":
    return lambda why: inbox.put(Recovered(part) if why is None else Failed(part, why))


def _named_or_remembered(
    open_device: Callable[[str | None], Device], named: str | None, remembered: str | None
) -> Device:
    """A remembered device that is not here tonight gives way to the system's own."""
    if named is None and remembered is not None:
        with suppress(UserError):
            return open_device(remembered)
    try:
        return open_device(named)
    except UserError as trouble:
        raise NoDevice(str(trouble)) from trouble


def open_microphone(
    named: str | None, on_block: Callable[["Samples"], None], on_fault: "OnFault", stack: ExitStack
) -> None:
    from voicehost.audio.devices.roles import Microphone

    def open_device(name: str | None) -> Microphone:
        return stack.enter_context(closing(Microphone(name, on_block, on_fault)))

    _named_or_remembered(open_device, named, load_devices().microphone)


def open_loudspeaker(
    named: str | None, inbox: Inbox, stack: ExitStack, tap: "ReferenceTap | None" = None
) -> "Speaker":
    from voicehost.audio.devices.roles import Loudspeaker

    def open_device(name: str | None) -> Loudspeaker:
        on_fault = reporting(Component.LOUDSPEAKER, inbox)
        return stack.enter_context(
            closing(Loudspeaker(name, on_fault, tap.played if tap else None))
        )

    stack.callback(sys.setswitchinterval, sys.getswitchinterval())
    sys.setswitchinterval(SWITCH_INTERVAL)
    return _named_or_remembered(open_device, named, load_devices().loudspeaker)


def open_outputs(equipment: Equipment, live: bool, inbox: Inbox, stack: ExitStack) -> Outputs:
    """`live` plays on the loudspeaker. Otherwise sound goes to `--output`, or nowhere."""
    if not (live or equipment.output or equipment.input):
        return Outputs()
    from voicehost.audio.files import WavSink
    from voicehost.audio.tee import Tee
    from voicehost.tts.synthesizer import Synthesizer

    audible = live or equipment.output or equipment.earpiece  # or else only its timing matters
    kind = equipment.voice or (None if audible else "pyttsx3")
    voice = stack.enter_context(closing(Synthesizer(kind)))
    outputs = Outputs()
    if equipment.output or not live:
        outputs.wav_sinks.append(stack.enter_context(closing(WavSink(equipment.output))))
    remembered = load_devices() if live else Devices()
    if live:
        from voicehost.audio.dsp.aec.reference import ReferenceTap
        from voicehost.audio.dsp.echo_delay import DelayEstimator

        if not equipment.typed and equipment.barge_in != "off":
            outputs.tap = ReferenceTap()
        speaker = open_loudspeaker(equipment.loudspeaker, inbox, stack, outputs.tap)
        speaker = Tee(speaker, outputs.wav_sinks[0]) if outputs.wav_sinks else speaker
        echo = None if equipment.typed else DelayEstimator(remembered.echo_seconds)
        outputs.room = AudioOutput(voice, speaker, echo)
    else:
        outputs.room = AudioOutput(voice, outputs.wav_sinks[0], patient=True)
    name = equipment.earpiece or remembered.earpiece
    if name and (live or equipment.input):
        from voicehost.audio.devices.roles import Earpiece
        from voicehost.audio.dsp.leak import LeakDetector

        try:
            earpiece = stack.enter_context(
                closing(Earpiece(name, reporting(Component.EARPIECE, inbox)))
            )
            outputs.leak = LeakDetector(earpiece) if outputs.room.echo else None
            outputs.earpiece = replace(outputs.room, speaker=outputs.leak or earpiece, echo=None)
        except UserError:
            if equipment.earpiece:
                raise
            outputs.notices.append("The earpiece isn't connected, so we'll do without it.")
    return outputs


def warn(sentence: str) -> None:
    click.echo(sanitize(sentence), err=True)


def find_model(tell: Callable[[str], None] = warn) -> tuple[Path | None, list[str]]:
    """The Vosk model, and what the room should be told if there is none."""
    from voicehost.asr.lexicon.cmudict import sphinx_folder
    from voicehost.asr.models import FALLBACK, ensure_model

    model = ensure_model(tell)
    if model is None:
        sphinx_folder()  # raises UserError where there is nothing to fall back on
    return model, [] if model else [FALLBACK]


def open_capture(model: Path | None, captioner: "Captioner | None" = None) -> "Capture":
    from voicehost.asr.recognizer import Recognizer
    from voicehost.asr.registry import open_engine
    from voicehost.runtime.capture import Capture

    return Capture(Recognizer(open_engine(model)), captioner.prefetch if captioner else None)
