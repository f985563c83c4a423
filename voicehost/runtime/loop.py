"""The loop around the host: hands it events, and carries out its effects. For one thread.

Live play, a sound file and typed lines differ only in who moves the clock.
"""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from queue import SimpleQueue
from typing import TYPE_CHECKING, assert_never

from voicehost.dialogue.speech import Clip, Tone, Utterance
from voicehost.host import effects as fx
from voicehost.host.events import Event, Recorded, Spoken, Warned, Whispered
from voicehost.host.output.captions import while_playing
from voicehost.host.output.screens import listening
from voicehost.host.state.host import Host
from voicehost.host.step import step
from voicehost.host.views import Display
from voicehost.runtime.debug_log import StepLog
from voicehost.runtime.event_log import Reader, Reported
from voicehost.runtime.persistence import Persistence
from voicehost.runtime.playback import CLIP_CAPTION, AudioOutput, SpeechQueue
from voicehost.runtime.private_playback import PrivatePlayback
from voicehost.storage.games import SavedGame

if TYPE_CHECKING:
    from voicehost.audio.samples import Sound
    from voicehost.runtime.captioner import Captioner
    from voicehost.runtime.capture import Recording

Inbox = SimpleQueue[object]  # events, and whatever else the clock's driver waits for


class Session:
    """Reports and speech wait for the save that came before them. Chimes and screens do not.

    Saves go to `disk_writer`, an executor with one thread; `poll` then lets go what has waited.
    Without one, `handle` itself waits for the disk.
    """

    def __init__(
        self,
        host: Host,
        saved: SavedGame | None,
        displays: Sequence[Display] = (),
        readers: Sequence[Reader] = (),
        audio_output: AudioOutput | None = None,
        earpiece: AudioOutput | None = None,
        rule_on_seat: Callable[[str | None, bool], None] | None = None,
        disk_writer: Executor | None = None,
        captioner: "Captioner | None" = None,
    ) -> None:
        self.host = host
        self.listen = fx.Listen((), None)
        self.exit: fx.Exit | None = None
        self._events: deque[Event] = deque()
        self._persistence = Persistence(saved, disk_writer)
        self._held_reports: deque[tuple[Future[None], Reported]] = deque()
        self._speech_waits_for = self._persistence.written
        self._log = StepLog()
        self.speech_queue = SpeechQueue(audio_output, self._show, self._persistence.clip)
        self._private_playback = PrivatePlayback(earpiece) if earpiece else None
        self._audio_output = audio_output
        self._displays, self._readers, self._rule_on_seat = displays, readers, rule_on_seat
        self._captioner = captioner
        self._drafts: dict[str, Sound] = {}  # of the latest recording, by its clip
        self._announcements: list[fx.Report] = []
        self._warned: set[str] = set()
        self._awaited: tuple[int, int, str] | None = None

    @property
    def whispering(self) -> bool:
        return self._private_playback is not None and self._private_playback.busy

    @property
    def over(self) -> bool:
        """The host has asked to exit, and has said, saved and reported all that it had to."""
        return self.exit is not None and not (self.speech_queue.busy or self._held_reports)

    def handle(self, event: Event) -> None:
        """Steps the host through this event, and through any that its effects give rise to."""
        self._events.append(event)
        self._take_events()

    def _take_events(self) -> None:
        while self._events:
            before, event = self.host, self._events.popleft()
            self.host, effects = step(before, event)
            self._log.note(before, event, self.host, effects)
            for effect in effects:
                self._carry_out(effect)
            while self._announcements:
                self._carry_out(self._announcements.pop(0))
            self._warn_once(self._persistence.warning)

    def take(self, answer: "Recording") -> None:
        clip = self._persistence.keep_clip(answer.sound)
        self._drafts = {} if answer.draft is None else {clip: answer.draft}
        self.handle(Recorded(clip, answer.prompt))

    def poll(self, now: float, voice: bool = False) -> None:
        """Lets the reports, the loudspeaker and the earpiece move on."""
        self._release_reports()
        while self._captioner and self._captioner.notices:
            self._caption(self._captioner.notices.popleft())
        if not self._speech_waits_for.done():
            return
        for serial in self.speech_queue.poll(now, voice):
            self._events.append(Spoken(serial))
            if self._audio_output:
                self._warn_once(self._audio_output.voice.warning)
                self._warn_once(self._audio_output.speaker.warning)
            self._take_events()
        if self._private_playback and (whispered := self._private_playback.poll()) is not None:
            self.handle(Whispered(whispered))

    def confirm_saved(self) -> bool:
        """Whether the match is on disk. Waits for it, and tries a save that failed once more."""
        return self._persistence.confirm()

    def report(self, kind: str, **fields: object) -> None:
        """Gives the readers an event of `--events`, once the saves before it are written."""
        report = {"type": kind, "at": round(self.host.now, 3), **fields}
        self._held_reports.append((self._persistence.written, report))
        self._release_reports()

    def announce(self, kind: str, **fields: object) -> None:
        """Reports after the opening's own reports, since a resumed game's `started` is first."""
        self._announcements.append(fx.Report(kind, fields))

    def report_listening(self, always: bool = False) -> None:
        """Once each time that the host falls silent, or waits for something new."""
        playback = self.host.playback
        if self.exit or (not always and playback.busy):
            return
        awaited = (self.host.active.id, playback.serial, self.host.prompt.phase)
        if always or awaited != self._awaited:
            self._awaited = awaited
            self.report("listening", **listening(self.host))

    def _release_reports(self) -> None:
        while self._held_reports and self._held_reports[0][0].done():
            written, report = self._held_reports.popleft()
            written.result()  # a fault in the writer's thread is raised in this one
            for reader in self._readers:
                reader(report)

    def _truthful(self, what: Utterance) -> Utterance:
        if isinstance(what, fx.IfSaved) and not self.confirm_saved():
            return what.otherwise
        return what

    def _warn_once(self, warning: str | None) -> None:
        """Queues it behind the event in hand."""
        if warning and warning not in self._warned:
            self._warned.add(warning)
            self._events.append(Warned(warning))

    def _show(self, what: Utterance) -> None:
        if isinstance(what, Tone):
            for display in self._displays:
                display.flash(what)
            self.report("tone", tone=what.name.lower())
        elif isinstance(what, Clip):
            self._caption(while_playing(self.host, what.name) or CLIP_CAPTION)
            self.report("played")
        elif isinstance(what, str):
            self._caption(what)
            self.report("said", text=what)

    def _caption(self, line: str) -> None:
        for display in self._displays:
            display.caption(line)

    def _transcribe(self, clip: str) -> None:
        sound = self._drafts.pop(clip) if clip in self._drafts else self._persistence.clip(clip)
        if self._captioner and sound is not None:
            self._captioner.request(clip, sound)

    def _unload_transcriber(self) -> None:
        """The next game may record nothing, and can then have the memory."""
        if self._captioner:
            self._captioner.unload()

    def _carry_out(self, effect: fx.Effect) -> None:
        preferences = self.host.preferences
        match effect:
            case fx.StopSpeech():
                self.speech_queue.hush()
            case fx.Chime(tone):
                self.speech_queue.chime(tone, preferences)
            case fx.Resolved():
                pass
            case fx.Listen():
                self.listen = effect
                if self._captioner and effect.record is not None:
                    self._captioner.load()
            case fx.Show(screens):
                for display in self._displays:
                    display.show(screens)
            case fx.ShowCaption(line):
                self._caption(line)
            case fx.SetAside():
                self._persistence.set_aside()
                self._unload_transcriber()
            case fx.Save(match):
                self._persistence.save(match)
            case fx.SavePreferences(preferences):
                self._persistence.save_preferences(preferences)
            case fx.Report(kind, fields):
                self.report(kind, **fields)
            case fx.Speak(serial, utterances, question_from):
                self._speech_waits_for = self._persistence.written
                utterances = tuple(map(self._truthful, utterances))
                self.speech_queue.speak(serial, utterances, preferences, question_from)
            case fx.SpeakPrivately(serial, text):
                self._speech_waits_for = self._persistence.written
                if self._private_playback:
                    self._private_playback.whisper(serial, text, preferences)
            case fx.Prefetch(texts):
                self.speech_queue.prefetch(texts, preferences)
            case fx.Transcribe(clip):
                self._transcribe(clip)
            case fx.AnswerSeatRequest(player, allowed):
                if self._rule_on_seat:
                    self._rule_on_seat(player, allowed)
            case fx.Finish(report):
                self._persistence.finish()
                self._unload_transcriber()
                if self._audio_output is None:  # so that the report is the game's last word
                    self._speech_waits_for.result()
                    self._events += map(Spoken, self.speech_queue.poll(self.host.now))
                self.report(report.type, **report.fields)
            case fx.Exit():
                self.exit = self.exit or effect
            case _:
                assert_never(effect)
