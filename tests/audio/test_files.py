import numpy as np
import pytest
import soundfile

from voicehost.audio.files import WavSink, read_blocks, read_sound, wav_bytes
from voicehost.audio.samples import BLOCK, PLAYING_RATE
from voicehost.errors import BadInput, UserError


def steady(level, seconds):
    return np.full(round(seconds * PLAYING_RATE), level, np.float32)


def test_a_file_at_the_hearing_rate_arrives_exactly(tmp_path):
    samples = np.random.default_rng(0).integers(-32768, 32767, 20_001, dtype=np.int16)
    soundfile.write(tmp_path / "é.wav", samples, 16_000)
    heard = np.concatenate(list(read_blocks(tmp_path / "é.wav")))
    assert np.array_equal(heard, np.pad(samples, (0, -len(samples) % BLOCK)))


@pytest.mark.parametrize(
    ("name", "rate", "channels"), [("a.wav", 8000, 1), ("a.flac", 44_100, 2), ("a.ogg", 48_000, 2)]
)
def test_any_rate_and_width_keeps_its_length_and_pitch(tmp_path, name, rate, channels):
    note = 0.5 * np.sin(2 * np.pi * 700 * np.arange(rate) / rate)
    soundfile.write(tmp_path / name, np.tile(note[:, None], channels), rate)
    heard = np.concatenate(list(read_blocks(tmp_path / name)))
    assert len(heard) == 16_000
    assert np.abs(np.fft.rfft(heard)).argmax() == 700


def test_floats_out_of_range_are_tamed(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.array([np.nan, np.inf, -9.0]), 16_000, "FLOAT")
    assert list(next(read_blocks(tmp_path / "a.wav"))[:3]) == [0, 32767, -32768]


@pytest.mark.parametrize("read", [read_blocks, read_sound])
@pytest.mark.parametrize("name", ["missing.wav", "empty.wav", "text.wav", "text.raw", ".", "1.wav"])
def test_a_bad_file_is_refused_at_once(tmp_path, read, name):
    (tmp_path / "empty.wav").touch()
    (tmp_path / "text.wav").write_text("hello" * 100)
    (tmp_path / "text.raw").write_text("hello" * 100)
    soundfile.write(tmp_path / "1.wav", np.zeros(1000), 1)
    with pytest.raises(BadInput, match=tmp_path.name):
        read(tmp_path / name)


def test_a_clip_comes_back_as_it_was_written(tmp_path):
    sound = np.linspace(-1, 1, 5000, dtype=np.float32)
    (tmp_path / "clip.wav").write_bytes(wav_bytes(sound))
    assert np.allclose(read_sound(tmp_path / "clip.wav"), sound, atol=1e-4)


def test_the_recording_queues_speech_and_mixes_chimes_on_the_clock(tmp_path):
    recording = WavSink(tmp_path / "room.wav")
    recording.play(steady(0.1, 1))
    recording.play(steady(0.2, 5))
    recording.advance(1.5)
    recording.chime(steady(0.5, 1))
    recording.advance(0.5)
    assert recording.busy
    recording.hush()
    assert not recording.busy
    recording.advance(1)
    recording.play(steady(0.3, 1))
    recording.close()
    room = read_sound(tmp_path / "room.wav")
    assert len(room) == 4 * PLAYING_RATE
    quarters = room[PLAYING_RATE // 4 :: PLAYING_RATE // 2]
    assert list(quarters) == pytest.approx([0.1, 0.1, 0.2, 0.7, 0.5, 0, 0.3, 0.3], abs=1e-3)


def test_the_recording_does_not_drift(tmp_path):
    recording = WavSink(tmp_path / "room.wav")
    for _ in range(3000):
        recording.advance(0.001)
    recording.close()
    assert soundfile.info(tmp_path / "room.wav").frames == 3 * PLAYING_RATE


def test_the_recording_plays_on_when_the_disk_is_full():
    recording = WavSink("/dev/full")
    recording.play(steady(0.1, 2))
    recording.advance(3)
    recording.close()
    assert not recording.busy
    assert "No space" in recording.warning


def test_a_recording_that_cannot_be_written_says_so(tmp_path):
    with pytest.raises(UserError, match="cannot write"):
        WavSink(tmp_path / "nowhere" / "room.wav")
