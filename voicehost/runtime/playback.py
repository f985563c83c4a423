"""Says the host's lines one after another, and knows when the microphone would hear them.

It never waits unless it is `patient`: whoever drives the clock calls `poll`.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from voicehost.audio.samples import PLAYING_RATE, Sound
from voicehost.dialogue.speech import Clip, Gap, Tone, Utterance
from voicehost.host.preferences import Preferences

if TYPE_CHECKING:
    from voicehost.audio.dsp.echo_delay import DelayEstimator
    from voicehost.audio.mixer import Speaker
    from voicehost.tts.synthesizer import Synthesizer

LONGEST_OVERRUN = 1.5  # seconds by which a gap waits for someone who has begun to speak
RULING_SECONDS = 0.5  # and then for the recognizer
LOST_CLIP = "I no longer have that recording."
CLIP_CAPTION = "(a recording)"


@dataclass(frozen=True)
class AudioOutput:
    """What it takes to be heard. Typed play may have none of it."""

    voice: "Synthesizer"
    speaker: "Speaker"
    echo: "DelayEstimator | None" = None
    patient: bool = False  # the clock can stand still while a line is rendered


@dataclass
class _Piece:
    what: Utterance | int  # a number marks the end of that Speak
    sounds: deque[Future[Sound | None]] = field(default_factory=deque)
    began: float | None = None


def _ready(sound: Sound | None) -> Future[Sound | None]:
    future: Future[Sound | None] = Future()
    future.set_result(sound)
    return future


def _tone_sound(tone: Tone) -> Sound:
    from voicehost.tts.tones import tone_sound

    return tone_sound(tone)


class SpeechQueue:
    """For the loop's thread. Times are seconds on the host's clock.

    `shown` is called as each utterance begins, and `clip` fetches a player's recording by name.
    """

    def __init__(
        self,
        audio_output: AudioOutput | None,
        shown: Callable[[Utterance], None],
        clip: Callable[[str], Sound | None],
    ) -> None:
        self._audio_output, self._shown, self._clip = audio_output, shown, clip
        self._pieces: deque[_Piece] = deque()
        self._volume = 1.0
        self._now = 0.0
        self._chime_ends = 0.0
        self._sounded_at: float | None = None  # when the loudspeaker was last busy
        self._playing = False
        self._voice_at = 0.0
        self._question: _Piece | None = None  # the first piece of one that is yet to be spoken
        self._question_began = 0.0
        for tone in Tone if audio_output else ():  # made now, so that none is late the first time
            _tone_sound(tone)

    @property
    def busy(self) -> bool:
        return bool(self._pieces)

    @property
    def deaf(self) -> bool:
        """The host's speech may be reaching the microphone."""
        speaking = bool(self._pieces) and not isinstance(self._pieces[0].what, Gap | int)
        return speaking or self._ringing()

    def precedes_question(self, at: float) -> bool:
        """Whether the host had yet to begin on its latest question at that time."""
        return self._question is not None or at < self._question_began

    def chime(self, tone: Tone, preferences: Preferences) -> None:
        if self._audio_output:
            sound = _tone_sound(tone) * preferences.volume
            self._audio_output.speaker.chime(sound)
            self._chime_ends = self._now + len(sound) / PLAYING_RATE
        self._shown(tone)  # afterwards, so that no screen can delay the sound

    def speak(
        self,
        serial: int,
        utterances: tuple[Utterance, ...],
        preferences: Preferences,
        question_from: int | None = None,
    ) -> None:
        """Queues them. `question_from` is the place among them at which a new question begins."""
        self._volume = preferences.volume
        pieces = [self._piece(what, preferences.speed) for what in utterances]
        self._pieces += (*pieces, _Piece(serial))
        if question_from is not None:
            self._question = pieces[question_from]

    def prefetch(self, texts: tuple[str, ...], preferences: Preferences) -> None:
        if self._audio_output and not self._audio_output.patient:
            self._audio_output.voice.prepare(texts, preferences.speed)

    def hush(self) -> None:
        """Lines that a player cuts off are still shown. Those skipped in a gap are not."""
        in_gap = bool(self._pieces) and isinstance(self._pieces[0].what, Gap)
        for piece in self._pieces:
            for future in piece.sounds:
                future.cancel()
            is_line = isinstance(piece.what, str) and not isinstance(piece.what, Tone)
            if is_line and piece.began is None and not in_gap:
                self._shown(str(piece.what))
        self._pieces.clear()
        self._question = None
        if self._audio_output:
            self._audio_output.speaker.hush()
            if self._audio_output.echo:
                self._audio_output.echo.hushed(self._now)

    def poll(self, now: float, voice: bool = False) -> list[int]:
        """Moves on as far as it can. Returns the serials of the speeches that have ended."""
        self._now = now
        self._voice_at = now if voice else self._voice_at
        ended = []
        while True:
            if self._playing:  # it may have stopped at any time up to now
                self._sounded_at = now
            self._playing = self._audio_output is not None and self._audio_output.speaker.busy
            if self._playing:
                break
            if self._pieces and self._pieces[0] is self._question:
                self._question, self._question_began = None, now
            if not self._pieces or not self._advance(self._pieces[0]):
                break
            if isinstance(what := self._pieces.popleft().what, int):
                ended.append(what)
        return ended

    def _piece(self, what: Utterance, speed: float) -> _Piece:
        if self._audio_output is None or isinstance(what, Gap):
            return _Piece(what)
        if isinstance(what, Tone):
            return _Piece(what, deque([_ready(_tone_sound(what))]))
        if isinstance(what, Clip):  # read now, because the game's end deletes it
            clip = self._clip(what.name)
            return (
                self._piece(LOST_CLIP, speed)
                if clip is None
                else _Piece(what, deque([_ready(clip)]))
            )
        return _Piece(what, deque(self._audio_output.voice.render_phrases(what, speed)))

    def _ringing(self) -> bool:
        if self._audio_output is None or self._sounded_at is None:
            return False
        tail = self._audio_output.echo.tail if self._audio_output.echo else 0.0
        return self._now <= self._sounded_at + tail

    def _advance(self, piece: _Piece) -> bool:
        """Says whether the piece is over, or has been handed to the loudspeaker whole."""
        if isinstance(piece.what, int):
            return not self._ringing()
        if isinstance(piece.what, Gap):
            return self._listened(piece, piece.what)
        if piece.began is None:
            if self._now < self._chime_ends:
                return False
            piece.began = self._now
            self._shown(piece.what)
        if self._audio_output is None or not piece.sounds:
            return True
        if not (self._audio_output.patient or piece.sounds[0].done()):
            return False
        sound = piece.sounds.popleft().result()
        if sound is not None and len(sound):
            self._audio_output.speaker.play(sound * self._volume)
            self._playing, self._sounded_at = True, self._now
            if self._audio_output.echo:
                self._audio_output.echo.played(sound, self._now)
            return False
        return not piece.sounds

    def _listened(self, piece: _Piece, gap: Gap) -> bool:
        if self._audio_output is None:
            return True
        if self._ringing():
            return False
        piece.began = self._now if piece.began is None else piece.began
        over = self._now - piece.began - gap.seconds
        under_way = self._voice_at > piece.began and self._now < self._voice_at + RULING_SECONDS
        return over >= (LONGEST_OVERRUN if under_way else 0)
