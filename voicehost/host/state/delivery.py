"""Which secrets have reached their players, and what the last line from a phone came to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voicehost.dialogue.prompts import Secret
from voicehost.host.views import Receipt


@dataclass(frozen=True)
class Delivery:
    told: Mapping[str, Secret] = field(default_factory=dict)  # what each player has now
    shuffle: int = 0  # code words change with it
    receipt: Receipt | None = None

    def acknowledged(self, receipt: Receipt) -> "Delivery":
        return replace(self, receipt=receipt)

    def delivered(self, told: Mapping[str, Secret]) -> "Delivery":
        return replace(self, told=told)

    def resend_all(self) -> "Delivery":
        return replace(self, told={})

    def reshuffled(self) -> "Delivery":
        return replace(self, shuffle=self.shuffle + 1)
