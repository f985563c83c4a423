"""Which private channels exist, and who holds the shared ones."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from voicehost.host.events import PhonesChanged


class EarpieceCheck(Enum):
    UNPROVED = auto()
    LEAKING = auto()  # the host waits for it to be turned down
    PROVED = auto()


@dataclass(frozen=True)
class Channels:
    phones: PhonesChanged = field(default_factory=PhonesChanged)
    holder: str | None = None  # of the screen, or of the phone that goes round
    wearer: str | None = None  # of the earpiece
    check: EarpieceCheck = EarpieceCheck.UNPROVED
    leak_allowed: bool = False  # the microphone hears the earpiece, but the table says it cannot

    def with_phones(self, phones: PhonesChanged) -> "Channels":
        return replace(self, phones=phones)

    def handed_to(self, player: str | None) -> "Channels":
        return replace(self, holder=player)

    def worn_by(self, player: str | None) -> "Channels":
        return replace(self, wearer=player)

    def leaked(self) -> "Channels":
        return (
            self if self.leak_allowed else replace(self, check=EarpieceCheck.LEAKING, wearer=None)
        )

    def to_be_proved(self, leak_allowed: bool) -> "Channels":
        return replace(self, check=EarpieceCheck.UNPROVED, leak_allowed=leak_allowed)

    def proved(self, player: str | None) -> "Channels":
        return replace(self, check=EarpieceCheck.PROVED, wearer=player)

    def earpiece_lost(self) -> "Channels":
        return self.to_be_proved(leak_allowed=False).worn_by(None)
