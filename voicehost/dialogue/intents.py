"""What any input comes to, whether it was spoken, typed or tapped."""

from dataclasses import dataclass, replace

from voicehost.core.moves import Move
from voicehost.dialogue.prompts import Option


@dataclass(frozen=True)
class Intent:
    """An option that a player has chosen, with the slots of its move filled in."""

    option: Option
    move: Move
    words: str | None  # what the room heard; None where it came privately
    sure: bool = True  # where it is not, the host asks back

    @staticmethod
    def choosing(option: Option, words: str | None) -> "Intent":
        return Intent(option, option.move, words)

    def doubted(self) -> "Intent":
        return replace(self, sure=False)

    def by(self, player: str | None) -> "Intent":
        return replace(self, move=replace(self.move, player=player))

    def timed(self, late: bool) -> "Intent":
        """`late`: it was spoken about the card before the live one."""
        return replace(self, move=replace(self.move, late=late))
