"""The host's ear: blocks of sound in, rulings out. Live sound and files take this one path."""

from collections.abc import Iterable

from voicehost.audio.samples import HEARING_RATE, Samples
from voicehost.dialogue.readings import name_readings, readings
from voicehost.dialogue.wanted import Manner, Ruling, Wanted
from voicehost.hearing.activity import Activity
from voicehost.hearing.spotting import Engine, Phrase, Spot


class Listener:
    """For one thread. `voice` is true while someone is speaking."""

    def __init__(self, engine: Engine) -> None:
        self.voice = False
        self._engine = engine
        self._spotter = engine.spotter()
        self._activity = Activity()
        self._wanted: tuple[Wanted, ...] = ()
        self._fed = 0  # samples
        self._now = 0.0

    def expect(self, wanted: tuple[Wanted, ...]) -> None:
        """Listen for these from now on, and in speech that is already under way."""
        if wanted == self._wanted:
            return
        self._wanted = wanted
        self._spotter.listen_for(
            tuple(
                Phrase(one.key, form, words, one.manner)
                for one in wanted
                for form in one.forms
                for words in (
                    name_readings if one.manner in (Manner.NAME, Manner.RIVAL) else readings
                )(form)
                if self._engine.can_hear(words)
            )
        )

    def feed(self, block: Samples, now: float) -> list[Ruling]:
        """`now` is the host's clock at the end of the block."""
        self._fed += len(block)
        self._now = now
        self.voice = self._activity.feed(block)
        return self._rulings(self._spotter.feed(block, self.voice))

    def flush(self) -> list[Ruling]:
        """The sound has ended: rule on what is pending."""
        self.voice = False
        return self._rulings(self._spotter.flush())

    def reset(self) -> None:
        """There is a gap in the sound: drop pending speech, but keep what is known of the room."""
        self.voice = False
        self._spotter.reset()

    def unhearable(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if not any(map(self._engine.can_hear, name_readings(name)))]

    def _rulings(self, spots: list[Spot]) -> list[Ruling]:
        start = self._now - self._fed / HEARING_RATE
        return [
            Ruling(spot.phrase.key, spot.phrase.text, start + spot.began, start + spot.ended)
            for spot in spots
        ]
