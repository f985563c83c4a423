"""The checks, in the order in which they can be heard. A failed one never stops those after it.

A device that was asked for and did not open is not remembered; what was known of it is kept.
"""

import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import asdict
from typing import TypeVar

import click

from voicehost.asr import models
from voicehost.asr.recognizer import Recognizer
from voicehost.asr.registry import open_engine
from voicehost.audio.devices.lookup import names
from voicehost.audio.devices.roles import Earpiece, Loudspeaker, Microphone
from voicehost.audio.devices.streams import Direction
from voicehost.audio.dsp.mute import MUTED
from voicehost.cli.checks.dialog import DoctorDialog
from voicehost.cli.checks.distance import check_sofa
from voicehost.cli.checks.earpiece import check_earpiece, seek_earpiece
from voicehost.errors import UserError
from voicehost.storage.settings import Devices, save_devices
from voicehost.tts.synthesizer import Synthesizer

Opened = TypeVar("Opened", Microphone, Loudspeaker, Earpiece)

SLOW_ECHO = 0.4  # seconds
DOWNLOAD_WAIT = 600  # seconds


def check_everything(wanted: Devices, known: Devices, speed: float, may_seek: bool) -> bool:
    """Whether all is well. `may_seek` lets it offer to look for an earpiece."""
    with ExitStack() as devices:
        visit = DoctorDialog(devices.enter_context(closing(Synthesizer())), speed)
        Checkup(visit, devices, wanted, known).run(may_seek)
        visit.pause(0.3)  # the last word is still in the loudspeaker's buffer
        return not visit.problems


def _lasting_name(asked: str | None, whole: str) -> str | None:
    """The whole name, since a part of it may one day fit a second device."""
    return whole if asked and asked.casefold() in whole.casefold() else asked


class Checkup:
    def __init__(
        self, visit: DoctorDialog, devices: ExitStack, wanted: Devices, known: Devices
    ) -> None:
        self._visit, self._devices = visit, devices
        self._wanted, self._known = wanted, known
        self._names = {"microphone": known.microphone, "loudspeaker": known.loudspeaker}
        self._names["earpiece"] = known.earpiece if wanted.earpiece else None
        self._unopened: list[str] = []

    def run(self, may_seek: bool) -> None:
        visit, fault = self._visit, self._visit.faults.put
        visit.loudspeaker = self._open("loudspeaker", lambda name: Loudspeaker(name, fault))
        microphone = self._open(
            "microphone", lambda name: Microphone(name, visit.blocks.put, fault)
        )
        visit.say("Hello. I will check that we can hear each other. It takes about a minute.")
        self._tell_faults()
        self._check_voice()
        self._check_model()
        answering = microphone is not None and self._check_microphone()
        if self._wanted.earpiece:
            earpiece = self._open("earpiece", lambda name: Earpiece(name or "", fault))
            if earpiece is not None:
                check_earpiece(visit, earpiece, answering)
        elif may_seek and answering:
            self._names["earpiece"] = seek_earpiece(visit)
        self._tell_faults()
        self._remember()
        self._sum_up()

    def _open(self, role: str, open_device: Callable[[str | None], Opened]) -> Opened | None:
        name = asdict(self._wanted)[role]
        try:
            device = open_device(name)
            self._names[role] = _lasting_name(name, device.name)
        except UserError as trouble:
            self._unopened.append(str(trouble))
            if name is None or role == "earpiece":
                return None
            try:  # with the default, the advice can at least be heard
                device = open_device(None)
            except UserError:
                return None
        self._devices.callback(device.close)
        click.echo(f"{role.capitalize()}: {device.name}")
        return device

    def _tell_faults(self) -> None:
        while self._unopened:
            self._visit.problem(self._unopened.pop(0))
        while not self._visit.faults.empty():
            fault = self._visit.faults.get()
            if fault and fault != MUTED:  # silence has its own check
                self._visit.problem(fault)

    def _check_voice(self) -> None:
        visit, voice = self._visit, self._visit.voice
        if voice.downloading:
            visit.say("I am downloading a better voice, 64 megabytes.")
            deadline = time.monotonic() + DOWNLOAD_WAIT
            while voice.downloading and time.monotonic() < deadline:
                visit.pause(0.2)
        if voice.render("Testing.").result() is None or voice.warning:
            visit.problem(voice.warning or "My voice has failed: reinstall voicehost.")
        else:
            visit.say(f"My voice is {'Piper' if voice.kind == 'piper' else 'the plain one'}.")

    def _check_model(self) -> None:
        visit = self._visit
        try:
            model = models.ensure_model(visit.say)
            visit.recognizer = Recognizer(open_engine(model))
        except UserError as trouble:
            visit.problem(str(trouble))
            with suppress(UserError):
                visit.recognizer = Recognizer(open_engine(None))
            return
        if model is None:
            visit.say(f"{models.FALLBACK} To hear better, run: voicehost models install.")
        else:
            visit.say("The speech model is fine.")

    def _check_microphone(self) -> bool:
        """Whether someone is there who answers."""
        visit = self._visit
        delay = visit.echo.delay
        if delay and delay >= SLOW_ECHO:
            visit.say(
                f"The loudspeaker is {delay:.1f} seconds late. I allow for that, "
                "but a wired one makes the game quicker."
            )
        elif delay:
            visit.say("The loudspeaker works, and the microphone hears it promptly.")
        elif visit.loudspeaker is not None:
            visit.say("I hear no echo of my own voice. If you can hear me, that is fine.")
        if visit.recognizer is not None and check_sofa(visit):
            return True
        if not visit.heard_anything:
            visit.problem(MUTED + self._other_microphones())
        elif visit.echo.delay:
            visit.say("Nobody answered, so I could not check how well I hear you.")
        else:
            visit.problem(
                "I heard neither you nor myself: turn up the loudspeaker and the microphone."
                + self._other_microphones()
            )
        return False

    @staticmethod
    def _other_microphones() -> str:
        with suppress(UserError):
            if len(found := names(Direction.IN)) > 1:
                return f" Or choose one with --microphone: {', '.join(found)}."
        return ""

    def _remember(self) -> None:
        delay = self._visit.echo.delay
        if not self._visit.heard_anything:
            delay = None
        if delay is None and self._names["loudspeaker"] == self._known.loudspeaker:
            delay = self._known.echo_seconds
        try:
            save_devices(Devices(**self._names, echo_seconds=delay))
        except UserError as trouble:
            self._visit.problem(str(trouble))

    def _sum_up(self) -> None:
        visit = self._visit
        if not visit.problems:
            visit.say("I found nothing to change, and I will remember these devices.")
            return
        count = len(visit.problems)
        visit.say("One thing to change." if count == 1 else f"{count} things to change.")
        for problem in visit.problems:
            visit.say(problem)
