"""Finds and proves the earpiece by ear alone: its wearer repeats a word that only it has said."""

import secrets
from contextlib import closing, suppress
from enum import Enum, auto

from voicehost.audio.devices.lookup import names
from voicehost.audio.devices.roles import Earpiece
from voicehost.audio.devices.streams import Direction
from voicehost.audio.dsp.echo_delay import DelayEstimator
from voicehost.cli.checks.dialog import DoctorDialog
from voicehost.errors import UserError

WORDS = ("tiger", "banana", "rocket", "umbrella")
MOST_TRIED = 5
SETTLING = 0.8  # seconds: Bluetooth loses the start of a new stream


class Trial(Enum):
    REPEATED = auto()
    UNANSWERED = auto()
    OVERHEARD = auto()  # by the microphone, and so by the room


def _try(dialog: DoctorDialog, earpiece: Earpiece, answering: bool) -> Trial:
    word, leak = secrets.choice(WORDS), DelayEstimator()
    dialog.pause(SETTLING)
    dialog.speak(f"If you hear this in your headphones, say: {word}.", earpiece, leak)
    dialog.pause(SETTLING / 2, leak)
    if leak.delay:
        return Trial.OVERHEARD
    repeated = answering and dialog.listen(*WORDS).phrase == word
    return Trial.REPEATED if repeated else Trial.UNANSWERED


def check_earpiece(dialog: DoctorDialog, earpiece: Earpiece, answering: bool) -> None:
    dialog.say(f"Put on the earpiece, {earpiece.name}.")
    trial = _try(dialog, earpiece, answering)
    if trial is Trial.UNANSWERED and answering:
        dialog.say("Once more.")
        trial = _try(dialog, earpiece, answering)
    match trial:
        case Trial.REPEATED:
            dialog.say("The earpiece works.")
        case Trial.OVERHEARD:
            dialog.problem(
                "The microphone hears the earpiece, so the room may too: "
                "turn it down, or choose headphones with --earpiece."
            )
        case Trial.UNANSWERED if answering:
            dialog.problem(
                "Nobody repeated the word in the earpiece: turn it up, "
                "or choose another with --earpiece."
            )
        case Trial.UNANSWERED:
            dialog.say("I have spoken in the earpiece. If you heard nothing, turn it up.")


def _candidates() -> list[str]:
    found = []
    with suppress(UserError):
        for name in names(Direction.OUT):
            with suppress(UserError):  # the loudspeaker refuses to be one
                Earpiece(name, lambda _: None).close()
                found.append(name)
    return found[:MOST_TRIED]


def seek_earpiece(dialog: DoctorDialog) -> str | None:
    """Offers to try each output that could be one. Returns the name of the one that was heard."""
    candidates = _candidates()
    if not candidates:
        dialog.say("There is no earpiece. To hear secrets, connect USB or Bluetooth headphones.")
        return None
    dialog.say("Shall I look for headphones, for secrets? If so, put them on and say yes.")
    if dialog.listen("yes", "no").phrase != "yes":
        return None
    for name in candidates:
        with suppress(UserError), closing(Earpiece(name, lambda _: None)) as earpiece:
            dialog.say(f"Trying {name}.")
            if _try(dialog, earpiece, answering=True) is Trial.REPEATED:
                dialog.say(f"The earpiece is {name}.")
                return name
    dialog.problem("I did not find your headphones: connect them, turn them up, and try again.")
    return None
