"""Transcribes recorded answers off the loop's thread, and posts their words as events."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from voicehost.asr.transcription.selection import Selection
from voicehost.asr.transcription.worker import Worker, WorkerFailed
from voicehost.audio.resample import resample
from voicehost.audio.samples import HEARING_RATE, PLAYING_RATE, Sound
from voicehost.host.events import Transcribed


class Captioner:
    """No call waits for the transcriber, unless it is `patient`, for a clock that can stand still.

    A transcriber that fails gives way to the next best. `notices` gathers what the screens should
    say about that, each sentence once.
    """

    def __init__(
        self, selection: Selection, post: Callable[[Transcribed], None], patient: bool = False
    ) -> None:
        self.notices: deque[str] = deque()
        self._selection, self._post, self._patient = selection, post, patient
        self._jobs = ThreadPoolExecutor(1, "captions")
        self._lock = threading.Lock()
        self._closed = False
        self._draft: tuple[Sound, Future[str]] | None = None
        # These two belong to the jobs' thread.
        self._worker: Worker | None = None
        self._noticed = {""}

    def load(self) -> None:
        """An answer is about to be recorded. Until now the model has taken no memory."""
        self._jobs.submit(self._best_worker)

    def unload(self) -> None:
        self._jobs.submit(self._close_worker)

    def prefetch(self, draft: Sound) -> None:
        """From any thread: begins on what may turn out to be a whole answer. Posts nothing."""
        with self._lock:
            if self._draft:
                self._draft[1].cancel()
            if not self._closed:
                self._draft = draft, self._jobs.submit(self._transcribe, draft)

    def request(self, clip: str, sound: Sound) -> None:
        """Posts `Transcribed`. Where `sound` is the latest draft, that work is not done again."""
        with self._lock:
            if self._draft and self._draft[0] is sound:
                words, self._draft = self._draft[1], None
            else:
                words = self._jobs.submit(self._transcribe, sound)
        if self._patient:
            words.result()
        words.add_done_callback(
            lambda _: None if words.cancelled() else self._post(Transcribed(clip, words.result()))
        )

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if worker := self._worker:
                worker.kill()
        self._jobs.shutdown(cancel_futures=True)
        self._close_worker()

    def _transcribe(self, sound: Sound) -> str:
        while worker := self._best_worker():
            try:
                return worker.transcribe(resample(sound, PLAYING_RATE, HEARING_RATE))
            except WorkerFailed:
                self._selection.rule_out(worker.model)
        return ""

    def _best_worker(self) -> Worker | None:
        if self._closed:
            return None
        model = self._selection.best()
        if (notice := self._selection.shortfall()) not in self._noticed:
            self._noticed.add(notice)
            self.notices.append(notice)
        if self._worker and self._worker.model != model:
            self._close_worker()
        if model is None or self._worker:
            return self._worker
        try:
            worker = Worker(model)
        except WorkerFailed:
            self._selection.rule_out(model)
            return self._best_worker()
        with self._lock:
            self._worker = worker
            return None if self._closed else worker

    def _close_worker(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()
