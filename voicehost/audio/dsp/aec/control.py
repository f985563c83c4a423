"""Takes the host's own sound out of the microphone, and says when what is left can be trusted.

Two guards keep the host from answering itself. The monitor judges the cancellation over seconds.
And whenever the residual is loud it is compared with the host's sound, which within about 0.2 s
finds an echo that has just appeared, moved or grown. That search also gives the first delay.
"""

from dataclasses import dataclass

import numpy as np

from voicehost.audio.dsp.aec.alignment import locate
from voicehost.audio.dsp.aec.canceller import Canceller, emphasised
from voicehost.audio.dsp.aec.echo_path import PARTITIONS
from voicehost.audio.dsp.aec.monitor import REFERENCE_SPAN, CancellationMonitor
from voicehost.audio.dsp.aec.reference import History
from voicehost.audio.dsp.aec.suppressor import ResidualSuppressor
from voicehost.audio.dsp.echo_delay import LAGS
from voicehost.audio.resample import Floats, to_floats, to_samples
from voicehost.audio.samples import BLOCK, Samples

# In blocks.
SOUGHT = 15  # of the residual, to look for in the reference
SOUGHT_AGAIN = 8  # of the microphone, to look for in the estimated echo
SEARCHED = SOUGHT + LAGS + 5
SEARCH_EVERY = 4
DEAF_AFTER_LEAK = 10
RELEARN_AFTER, RESTART_AFTER = 12, 150  # of a leak that goes on
DIED_AWAY = LAGS + PARTITIONS + 5  # after the last sound: until the next, there is nothing to do
IDLE_EVERY = 4  # but to keep up with the room's noise
REMEMBERED = 100  # of the powers, whose quiet tenth is the room's noise
STALLED = 25  # with nothing from the loudspeaker's stream

LEAK, RESEMBLES, SAME_ECHO = 0.3, 0.48, 0.55  # correlations
ALIKE_SEARCHES = 3  # in a row
CANCELLED = 200.0  # an echo this many times the residual's power needs no search
AUDIBLE = 3.0  # nor does a residual under this many times the room's noise
_SILENCE = np.zeros(BLOCK, np.float32)


@dataclass(frozen=True)
class DuplexBlock:
    microphone: Samples  # one block
    played: Floats  # all that the loudspeaker was sent since the last one, at HEARING_RATE


class EchoControl:
    """For one thread. It must be given every block, also while the host is silent."""

    def __init__(self, forced: bool = False) -> None:
        """`forced` listens however poor the monitor finds the cancellation."""
        self.monitor = CancellationMonitor()
        self._forced = forced
        self._reference = History(REFERENCE_SPAN)
        self._microphone, self._residual = History(SOUGHT * BLOCK), History(SOUGHT * BLOCK)
        self._suppressor = ResidualSuppressor()
        self._canceller: Canceller | None = None
        self._proposed: float | None = None  # where the echo seemed to be at the last search
        self._powers = np.full(
            (2, REMEMBERED), np.inf
        )  # of the residual and of the echo, newest last
        self._blocks = self._noted = self._unfed = self._alike = 0
        self._leaking = 0  # blocks of leak, less those found clean
        self._leaked_at = self._sounded_at = -DIED_AWAY

    @property
    def allows_barge_in(self) -> bool:
        """The lasting verdict, which a moment's leak does not change."""
        return self._forced or self.monitor.sufficient

    @property
    def full_duplex(self) -> bool:
        """Whatever is heard in the last block that `process` gave is not the host."""
        return self.allows_barge_in and self._blocks - self._leaked_at >= DEAF_AFTER_LEAK

    @property
    def sounding(self) -> bool:
        """Something was played so lately that its echo could be in the last block."""
        return self._blocks - self._sounded_at <= LAGS

    @property
    def drift_ppm(self) -> float | None:
        """How much faster the loudspeaker's clock is. None until an echo has been found."""
        return self._canceller.drift * 1e6 if self._canceller else None

    def process(self, block: DuplexBlock) -> Samples:
        """The microphone without the echo, and with no delay. With no echo it is unchanged."""
        microphone, echo = self._take(block), _SILENCE
        if self._blocks - self._sounded_at > DIED_AWAY:
            self._pass_over()
            if self._blocks % IDLE_EVERY == 0:
                self._note_powers(microphone, echo)
                self._suppressor.process(microphone, echo)
            return block.microphone
        if self._canceller:
            echo = self._canceller.estimate(self._microphone.last(BLOCK + 1))
        residual = microphone - echo
        self._residual.append(residual)
        self.monitor.feed(microphone, residual, self._reference.last(REFERENCE_SPAN))
        self._note_powers(residual, echo)
        clean = self._suppressor.process(residual, echo)
        if self._blocks % SEARCH_EVERY == 0 and self.sounding:
            self._search()
        return to_samples(clean) if microphone.any() else block.microphone

    def skip(self, block: DuplexBlock) -> Samples:
        """In place of `process`, at almost no cost: it keeps its place, and cancels nothing."""
        self._take(block)
        self._pass_over()
        self._leaked_at = self._blocks
        return block.microphone

    def _take(self, block: DuplexBlock) -> Floats:
        self._blocks += 1
        self._unfed = 0 if len(block.played) else self._unfed + 1
        self._reference.append(_SILENCE if self._unfed > STALLED else block.played)
        if block.played.any():
            self._sounded_at = self._blocks
        self._microphone.append(microphone := to_floats(block.microphone))
        return microphone

    def _pass_over(self) -> None:
        self._residual.append(_SILENCE)
        self.monitor.interrupt()
        if self._canceller:
            self._canceller.skip()

    def _note_powers(self, residual: Floats, echo: Floats) -> None:
        self._noted = min(self._noted + 1, REMEMBERED)
        self._powers[:, :-1] = self._powers[:, 1:]
        self._powers[:, -1] = np.square(emphasised(np.stack([residual, echo]))).sum(axis=1)

    def _search(self) -> None:
        """Looks for a leak of the echo, and mends its cause."""
        residual, echo = self._powers[:, -SEARCH_EVERY:].mean(axis=1)
        audible = residual > AUDIBLE * np.sort(self._powers[0])[self._noted // 10]
        if not (self._resembles() or (audible and residual * CANCELLED > echo and self._matches())):
            self._leaking = max(0, self._leaking - SEARCH_EVERY * bool(audible))
            return
        self._leaked_at = self._blocks
        self._leaking += SEARCH_EVERY
        if self._canceller is None or self._leaking > RESTART_AFTER:
            self._lock_on()
        elif not self._realign(self._canceller) and self._leaking % RELEARN_AFTER == 0:
            self._canceller.relearn(min(1.0, residual / (echo + 1e-12)))

    def _resembles(self) -> bool:
        """For a moment a player may, who starts to speak just as the host does."""
        alike = self._suppressor.resemblance.correlation() >= RESEMBLES
        self._alike = self._alike + 1 if alike else 0
        return alike and (self._alike >= ALIKE_SEARCHES or self._leaking > 0)

    def _matches(self) -> bool:
        residual, played = (
            self._residual.last(SOUGHT * BLOCK),
            self._reference.last(SEARCHED * BLOCK),
        )
        return locate(residual, played).correlation >= LEAK

    def _lock_on(self) -> None:
        """Starts a canceller, once two searches agree on where the echo is."""
        heard = self._microphone.last(SOUGHT * BLOCK)
        match = locate(heard, self._reference.last(SEARCHED * BLOCK))
        heard_to = self._reference.end - SEARCHED * BLOCK + match.end
        before, self._proposed = self._proposed, heard_to - self._microphone.end
        if before is None or abs(before - self._proposed) > 4:
            return
        played = self._reference.between(round(heard_to) - len(heard), round(heard_to))
        gain = np.square(emphasised(heard)).sum() / (np.square(emphasised(played)).sum() + 1e-9)
        self._canceller = Canceller(self._reference, heard_to, float(gain))
        self._leaking, self._proposed = 0, None

    def _realign(self, canceller: Canceller) -> bool:
        """Whether the known echo was found at another delay or volume, and is followed again."""
        heard, echo = (
            self._microphone.last(SOUGHT_AGAIN * BLOCK),
            canceller.predict(SEARCHED * BLOCK),
        )
        match = locate(heard, echo)
        if match.correlation < SAME_ECHO:
            return False
        found = echo[round(match.end) - len(heard) : round(match.end)]
        louder = float(heard @ found / (found @ found + 1e-12))
        heard_to = self._reference.end - len(echo) + match.end
        if abs(heard_to - canceller.heard_to) < 0.5 and abs(louder - 1) < 0.2:
            return False
        canceller.jump(heard_to, louder)
        self._residual.append(np.zeros(SOUGHT * BLOCK, np.float32))
        self._suppressor.resemblance.forget()
        self.monitor.excuse(SOUGHT)
        return True
