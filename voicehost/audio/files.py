"""Sound files: as a microphone, as a clip, and as a loudspeaker."""

import io
import wave
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np
import soundfile

from voicehost.audio.mixer import Mixer
from voicehost.audio.resample import BlockSplitter, Floats, mono, resample, to_samples
from voicehost.audio.samples import PLAYING_RATE, Samples, Sound
from voicehost.errors import BadInput, UserError

RATES = range(4_000, 768_001)
LONGEST_SOUND = 600  # seconds; only for a file that is read whole
LONGEST_RECORDING = 24 * 3600  # seconds; a WAV file cannot hold much more


def _open(path: Path) -> soundfile.SoundFile:
    try:
        path.open("rb").close()  # the system says why a file cannot be read; libsndfile does not
        file = soundfile.SoundFile(path)
    except OSError as error:
        raise BadInput(f"I cannot read {path} ({error.strerror}): check the name.") from error
    except (soundfile.SoundFileError, TypeError, ValueError) as error:
        raise BadInput(
            f"{path} is not a sound file that I can read: save it as WAV, FLAC, OGG or MP3."
        ) from error
    if file.samplerate not in RATES:
        file.close()
        raise BadInput(f"{path} has {file.samplerate} samples a second: save it with 16,000.")
    return file


def _frames(file: soundfile.SoundFile, path: Path) -> Iterator[Floats]:
    with file:
        try:
            while len(frames := file.read(8192, dtype="float32", always_2d=True)):
                yield frames
        except soundfile.SoundFileError as error:
            raise BadInput(f"{path} is damaged part of the way in: save it again.") from error


def read_blocks(path: Path) -> Iterator[Samples]:
    """A file as the microphone would deliver it. One that cannot be opened is refused at once."""
    file = _open(Path(path))

    def blocks() -> Iterator[Samples]:
        splitter = BlockSplitter(file.samplerate)
        for frames in _frames(file, path):
            yield from splitter.feed(frames)
        yield from splitter.finish()

    return blocks()


def read_block_pairs(path: Path) -> Iterator[tuple[Samples, Samples]]:
    """As `read_blocks`, for a file of two channels that are kept apart."""
    file = _open(Path(path))
    if (channels := file.channels) != 2:
        file.close()
        raise BadInput(
            f"{path} has {channels} channel{'s' * (channels > 1)}: it needs two, "
            "the microphone and then what was sent to the loudspeaker."
        )

    def pairs() -> Iterator[tuple[Samples, Samples]]:
        first, second = BlockSplitter(file.samplerate), BlockSplitter(file.samplerate)
        for frames in _frames(file, path):
            yield from zip(first.feed(frames[:, :1]), second.feed(frames[:, 1:]), strict=True)
        yield from zip(first.finish(), second.finish(), strict=True)

    return pairs()


def read_sound(path: Path) -> Sound:
    """A whole file, mono at PLAYING_RATE. Raises BadInput."""
    file = _open(Path(path))
    rate = file.samplerate
    pieces, length = [np.zeros(0, np.float32)], 0
    for frames in _frames(file, path):
        pieces.append(mono(frames))
        length += len(frames)
        if length > LONGEST_SOUND * rate:
            raise BadInput(f"{path} is longer than {LONGEST_SOUND // 60} minutes: shorten it.")
    return np.clip(resample(np.concatenate(pieces), rate, PLAYING_RATE), -1, 1)


def sound_from_bytes(file: bytes) -> Sound:
    """The content of a sound file, mono at PLAYING_RATE. Raises BadInput."""
    try:
        frames, rate = soundfile.read(io.BytesIO(file), dtype="float32", always_2d=True)
    except soundfile.SoundFileError as error:
        raise BadInput("That is not a sound file.") from error
    return resample(mono(frames), rate, PLAYING_RATE)


def wav_bytes(sound: Sound) -> bytes:
    buffer = io.BytesIO()
    soundfile.write(buffer, to_samples(sound), PLAYING_RATE, format="WAV", subtype="PCM_16")
    return buffer.getvalue()


class WavSink:
    """A Speaker that plays only as its clock is moved, into a WAV file or into nothing.

    The file is a valid WAV at every moment. If the disk fills, it plays on and `warning`
    says why it is no longer written.
    """

    def __init__(self, path: Path | None) -> None:
        self.warning: str | None = None
        self._path = path
        self._mixer = Mixer()
        self._seconds = 0.0
        self._played = 0
        self._wav: wave.Wave_write | None = None
        if path is None:
            return
        try:
            self._file = Path(path).open("wb")  # noqa: SIM115 - closed by close()
        except OSError as error:
            raise UserError(
                f"I cannot write {path} ({error.strerror}): choose another place."
            ) from error
        self._wav = wave.Wave_write(self._file)
        self._wav.setparams((1, 2, PLAYING_RATE, 0, "NONE", ""))

    def play(self, sound: Sound) -> None:
        self._mixer.play(sound)

    def chime(self, sound: Sound) -> None:
        self._mixer.chime(sound)

    def hush(self) -> None:
        self._mixer.hush()

    @property
    def busy(self) -> bool:
        return self._mixer.busy

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        due = round(self._seconds * PLAYING_RATE)  # from the total, so that no error adds up
        while self._played < due:
            count = min(due - self._played, PLAYING_RATE)
            self._played += count
            self._write(self._mixer.pull(count))

    def close(self) -> None:
        """What is still queued is played to its end."""
        self.advance(self._mixer.left / PLAYING_RATE)
        self._stop_writing()

    def _write(self, sound: Sound) -> None:
        if self._wav is None or self._seconds > LONGEST_RECORDING:
            return
        try:
            self._wav.writeframes(to_samples(sound).tobytes())
        except OSError as error:
            self.warning = f"I stopped recording to {self._path} ({error.strerror})."
            self._stop_writing()

    def _stop_writing(self) -> None:
        wav, self._wav = self._wav, None
        if wav is not None:
            with suppress(OSError), self._file:
                wav.close()
