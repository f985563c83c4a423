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
from voicehost.cli.checks.distance import check_distance
from voicehost.cli.checks.earpiece import check_earpiece, seek_earpiece
from voicehost.cli.checks.echo import barge_in_finding, delay_finding
from voicehost.errors import UserError
from voicehost.storage.settings import Devices, save_devices
from voicehost.tts.synthesizer import Synthesizer

Opened = TypeVar("Opened", Microphone, Loudspeaker, Earpiece)

DOWNLOAD_WAIT = 600  # seconds


def check_everything(wanted: Devices, known: Devices, speed: float, may_seek: bool) -> bool:
    """Whether all is well. `may_seek` lets it offer to look for an earpiece."""
    with ExitStack() as devices:
        dialog = DoctorDialog(devices.enter_context(closing(Synthesizer())), speed)
        Checks(dialog, devices, wanted, known).run(may_seek)
        dialog.pause(0.3)  # the last word is still in the loudspeaker's buffer
        return not dialog.problems


def _lasting_name(asked: str | None, whole: str) -> str | None:
    """The whole name, since a part of it may one day fit a second device."""
    return whole if asked and asked.casefold() in whole.casefold() else asked


class Checks:
    """One run of the doctor. `wanted` are the devices to try, and `known` those remembered."""

    def __init__(
        self, dialog: DoctorDialog, devices: ExitStack, wanted: Devices, known: Devices
    ) -> None:
        self._dialog, self._devices = dialog, devices
        self._wanted, self._known = wanted, known
        self._names = {"microphone": known.microphone, "loudspeaker": known.loudspeaker}
        self._names["earpiece"] = known.earpiece if wanted.earpiece else None
        self._unopened: list[str] = []

    def run(self, may_seek: bool) -> None:
        dialog, fault = self._dialog, self._dialog.faults.put
        dialog.loudspeaker = self._open(
            "loudspeaker", lambda name: Loudspeaker(name, fault, dialog.tap.played)
        )
        microphone = self._open("microphone", lambda name: Microphone(name, dialog.on_block, fault))
        dialog.say("Hello. I will check that we can hear each other. It takes about a minute.")
        self._tell_faults()
        self._check_voice()
        self._check_model()
        answering = microphone is not None and self._check_microphone()
        if self._wanted.earpiece:
            earpiece = self._open("earpiece", lambda name: Earpiece(name or "", fault))
            if earpiece is not None:
                check_earpiece(dialog, earpiece, answering)
        elif may_seek and answering:
            self._names["earpiece"] = seek_earpiece(dialog)
        self._tell_faults()
        self._remember()
        self._sum_up()

    def _open(self, role: str, open_device: Callable[[str | None], Opened]) -> Opened | None:
        name = asdict(self._wanted)[role]
        try:
            device = open_device(name)
            self._names[role] = _lasting_name(name, device.name)
        except UserError as error:
            self._unopened.append(str(error))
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
            self._dialog.problem(self._unopened.pop(0))
        while not self._dialog.faults.empty():
            fault = self._dialog.faults.get()
            if fault and fault != MUTED:  # silence has its own check
                self._dialog.problem(fault)

    def _check_voice(self) -> None:
        dialog, voice = self._dialog, self._dialog.voice
        if voice.downloading:
            dialog.say("I am downloading a better voice, 64 megabytes.")
            deadline = time.monotonic() + DOWNLOAD_WAIT
            while voice.downloading and time.monotonic() < deadline:
                dialog.pause(0.2)
        if voice.render("Testing.").result() is None or voice.warning:
            dialog.problem(voice.warning or "My voice has failed: reinstall voicehost.")
        else:
            dialog.say(f"My voice is {'Piper' if voice.kind == 'piper' else 'the plain one'}.")

    def _check_model(self) -> None:
        dialog = self._dialog
        try:
            model = models.ensure_model(dialog.say)
            dialog.recognizer = Recognizer(open_engine(model))
        except UserError as error:
            dialog.problem(str(error))
            with suppress(UserError):
                dialog.recognizer = Recognizer(open_engine(None))
            return
        if model is None:
            dialog.say(f"{models.FALLBACK} To hear better, run: voicehost models install.")
        else:
            dialog.say("The speech model is fine.")

    def _check_microphone(self) -> bool:
        """Whether someone is there who answers."""
        dialog = self._dialog
        if dialog.loudspeaker is not None:
            dialog.say(delay_finding(dialog.echo.delay))
        answered = dialog.recognizer is not None and check_distance(dialog)
        if dialog.loudspeaker is not None and (answered or dialog.echo.delay):
            dialog.say(barge_in_finding(dialog.echo_control.monitor))
        if answered:
            return True
        if not dialog.heard_anything:
            dialog.problem(MUTED + self._other_microphones())
        elif dialog.echo.delay:
            dialog.say("Nobody answered, so I could not check how well I hear you.")
        else:
            dialog.problem(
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
        delay = self._dialog.echo.delay
        if not self._dialog.heard_anything:
            delay = None
        if delay is None and self._names["loudspeaker"] == self._known.loudspeaker:
            delay = self._known.echo_seconds
        try:
            save_devices(Devices(**self._names, echo_seconds=delay))
        except UserError as error:
            self._dialog.problem(str(error))

    def _sum_up(self) -> None:
        dialog = self._dialog
        if not dialog.problems:
            dialog.say("I found nothing to change, and I will remember these devices.")
            return
        count = len(dialog.problems)
        dialog.say("One thing to change." if count == 1 else f"{count} things to change.")
        for problem in dialog.problems:
            dialog.say(problem)
