"""What the loudspeaker and the earpiece are in the middle of."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Playback:
    """Each speech effect has a serial number, from 1. Zero means that none is under way."""

    serial: int = 0  # the last one given out
    talking: int = 0  # of the `Speak` under way
    whispering: int = 0  # of the `SpeakPrivately` under way
    teaching: bool = False  # the rules or the help are being said, and "skip" ends them

    @property
    def busy(self) -> bool:
        return bool(self.talking or self.whispering)

    def started(self) -> "Playback":
        return replace(self, serial=self.serial + 1, talking=self.serial + 1)

    def finished(self) -> "Playback":
        return replace(self, talking=0, teaching=False)

    def stopped(self) -> "Playback":
        return replace(self, talking=0)

    def explaining(self, teaching: bool = True) -> "Playback":
        return replace(self, teaching=teaching)

    def whisper_started(self) -> "Playback":
        return replace(self, serial=self.serial + 1, whispering=self.serial + 1)

    def whisper_finished(self) -> "Playback":
        return replace(self, whispering=0)

    def whisper_stopped(self) -> "Playback":
        """By an empty `SpeakPrivately`, which takes a serial too."""
        return replace(self, serial=self.serial + 1, whispering=0)
