"""Where the evening stands: in the lobby or in a match, and what has been saved."""

from dataclasses import dataclass, replace

from voicehost.core.match import AnyMatch
from voicehost.host.state.lobby import Lobby


@dataclass(frozen=True)
class Progress:
    lobby: Lobby | None = None  # None while a match is being played
    match: AnyMatch | None = None  # stays after its end, for undo and a rematch
    unfinished: AnyMatch | None = None  # saved, and not being played
    saved: tuple[AnyMatch, float | None] | None = None  # with the seconds that were left
    turn_flag_overruled: bool = False  # the table has changed what `--turn-seconds` set

    def in_lobby(self, lobby: Lobby) -> "Progress":
        return replace(self, lobby=lobby)

    def begun(self, match: AnyMatch) -> "Progress":
        return replace(self, match=match, lobby=None, unfinished=None)

    def moved(self, match: AnyMatch) -> "Progress":
        """A match that had ended is open again, as after an undo."""
        return replace(self, match=match, lobby=None)

    def stored(self, match: AnyMatch, seconds_left: float | None) -> "Progress":
        return replace(self, saved=(match, seconds_left))

    def suspended(self, lobby: Lobby, unfinished: AnyMatch | None) -> "Progress":
        unfinished = unfinished or self.unfinished
        return replace(self, lobby=lobby, match=None, unfinished=unfinished, saved=None)

    def ended(self, lobby: Lobby) -> "Progress":
        return replace(self, lobby=lobby, saved=None)

    def turns_changed(self, seconds: float) -> "Progress":
        match = self.match
        if match and self.lobby is None:
            match = replace(match, turn_seconds=seconds)
        return replace(self, match=match, turn_flag_overruled=True)
