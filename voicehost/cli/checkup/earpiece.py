"""Finds and proves the earpiece by ear alone: its wearer repeats a word that only it has said."""

import secrets
from contextlib import closing, suppress

from voicehost.audio.choosing import names
from voicehost.audio.devices import Earpiece
from voicehost.audio.echo import Echo
from voicehost.audio.streams import Direction
from voicehost.cli.checkup.visit import Visit
from voicehost.errors import Trouble

WORDS = ("tiger", "banana", "rocket", "umbrella")
MOST_TRIED = 5
SETTLING = 0.8  # seconds: Bluetooth loses the start of a new stream


def _repeated(visit: Visit, earpiece: Earpiece, answering: bool) -> bool:
    word, leak = secrets.choice(WORDS), Echo()
    visit.pause(SETTLING)
    visit.speak(f"This is the earpiece. After the tone, please say: {word}.", earpiece, leak)
    if leak.delay:
        visit.problem(
            "The microphone hears the earpiece, so the room may too: "
            "turn it down, or choose headphones with --earpiece."
        )
    return answering and visit.listen(*WORDS).phrase == word


def check_earpiece(visit: Visit, earpiece: Earpiece, answering: bool) -> None:
    visit.say(f"Put on the earpiece, {earpiece.name}.")
    if _repeated(visit, earpiece, answering):
        visit.say("The earpiece works.")
    elif not answering:
        visit.say("I have spoken in the earpiece. If you heard nothing, turn it up.")
    elif _repeated(visit, earpiece, answering):
        visit.say("The earpiece works.")
    else:
        visit.problem(
            "Nobody repeated the word in the earpiece: turn it up, "
            "or choose another with --earpiece."
        )


def _candidates() -> list[str]:
    found = []
    with suppress(Trouble):
        for name in names(Direction.OUT):
            with suppress(Trouble):  # the loudspeaker refuses to be one
                Earpiece(name, lambda _: None).close()
                found.append(name)
    return found[:MOST_TRIED]


def seek_earpiece(visit: Visit) -> str | None:
    """Offers to try each output that could be one. Returns the name of the one that was heard."""
    candidates = _candidates()
    if not candidates:
        visit.say("There is no earpiece. To hear secrets, connect USB or Bluetooth headphones.")
        return None
    visit.say("Shall I look for headphones, for secrets? If so, put them on and say yes.")
    if visit.listen("yes", "no").phrase != "yes":
        return None
    for name in candidates:
        with suppress(Trouble), closing(Earpiece(name, lambda _: None)) as earpiece:
            visit.say(f"Trying {name}.")
            if _repeated(visit, earpiece, answering=True):
                visit.say(f"The earpiece is {name}.")
                return name
    visit.problem("I did not find your headphones: connect them, turn them up, and try again.")
    return None
