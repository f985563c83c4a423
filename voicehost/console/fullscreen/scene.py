"""All that the full screen shows, as one value, so that threads can pass it whole."""

from dataclasses import dataclass, field, replace

from voicehost.console.banner import Banner
from voicehost.console.keys import turned_away
from voicehost.dialogue.prompts import Secret
from voicehost.dialogue.speech import Tone
from voicehost.host.views import Screens

MOST_CAPTIONS = 60
BURST_SECONDS = 0.1
FLASH_SECONDS = 1.2
MOST_FLASHES = 3


@dataclass(frozen=True)
class Scene:
    banner: Banner = field(default_factory=Banner)
    screens: Screens = field(default_factory=Screens)
    counted_at: float = 0  # when the screen's countdown was true
    captions: tuple[str, ...] = ()
    burst: int = 0  # how many of the last captions came at once, as they do with no voice
    captioned_at: float = 0
    flashes: tuple[tuple[Tone, float], ...] = ()  # each with the time at which it fades
    # Counts, so that a screen that has missed some scenes still knows to clear up after them.
    departures: int = 0  # times that the screen has left a player
    withdrawals: int = 0  # times that it has left a player or lost its secret

    @property
    def secret(self) -> Secret | None:
        return self.screens.screen.secret if self.screens.screen else None

    def showing(self, screens: Screens, now: float) -> "Scene":
        old, new = self.screens.table, screens.table
        same_count = old.countdown is new.countdown or (
            (old.countdown, old.player, old.phase) == (new.countdown, new.player, new.phase)
        )
        left = turned_away(self.screens, screens)
        lost = self.secret is not None and not (screens.screen and screens.screen.secret)
        return replace(
            self,
            screens=Screens(screens.table, screen=screens.screen),  # no other seat's secret is kept
            counted_at=self.counted_at if same_count else now,
            departures=self.departures + left,
            withdrawals=self.withdrawals + (left or lost),
        )

    def captioned(self, text: str, now: float = 0) -> "Scene":
        burst = self.burst + 1 if now - self.captioned_at < BURST_SECONDS else 1
        captions = (*self.captions, text)[-MOST_CAPTIONS:]
        return replace(self, captions=captions, burst=burst, captioned_at=now)

    def flashing(self, tone: Tone, now: float) -> "Scene":
        return replace(self, flashes=(*self.flashes, (tone, now + FLASH_SECONDS))[-MOST_FLASHES:])

    def tones(self, now: float) -> list[Tone]:
        return [tone for tone, fades in self.flashes if now < fades]

    def seconds_left(self, now: float) -> float:
        countdown = self.screens.table.countdown
        if countdown is None:
            return 0
        return max(0, countdown.left - (now - self.counted_at if countdown.running else 0))

    def changes_in(self, now: float) -> float | None:
        """Seconds until it looks different by itself. An idle screen is never redrawn."""
        waits = [fades - now for _, fades in self.flashes if now < fades]
        countdown = self.screens.table.countdown
        if countdown and countdown.running and (left := self.seconds_left(now)):
            waits.append(left % 1)
        return min(waits, default=None)
