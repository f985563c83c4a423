"""Speech that has already been ruled on, for testing what the host makes of it, to the instant."""

from tests.support.evenings import Table
from voicehost.dialogue.grammar import Recognition
from voicehost.host.events import Recognized, Ticked


class RuledTable(Table):
    def __init__(self, **config):
        super().__init__(**{"hears": True, "piped": False} | config)

    def pass_time(self, seconds, voice=False):
        mark = len(self.events)
        for _ in range(round(seconds / 0.1)):
            self.send(Ticked(round(self.host.now + 0.1, 3), voice))
        self._mark = mark

    def hear(self, words, began=None, lasts=0.5):
        """Someone says `words` now, or is only now heard to have begun at `began`."""
        entry = next(entry for entry in self.session.listen.entries if words in entry.forms)
        mark = len(self.events)
        if began is None:
            began = self.host.now
            self.pass_time(lasts, voice=True)
        self.send(Recognized(Recognition(entry.key, words, began, began + lasts)))
        self._mark = mark
