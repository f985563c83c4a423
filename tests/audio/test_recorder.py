"""Synthetic players answer. The coughs, laughter and crowd are synthetic too."""

import numpy as np
import pytest

from tests.support.echo import convolve, made_up_room, rms
from tests.support.speech import clip, clips, scene
from voicehost.audio.dsp.endpointing import LAUGH, block_features, is_laughter
from voicehost.audio.dsp.recorder import Recorder
from voicehost.audio.resample import resample, to_samples
from voicehost.audio.samples import BLOCK, HEARING_RATE, PLAYING_RATE
from voicehost.dialogue.speech import Tone
from voicehost.tts.tones import tone_sound

LLAMA = "A llama in a wedding dress"
SOCKS = "Socks full of custard"


def seconds(*words):
    return sum(len(clip(each)) for each in words) / HEARING_RATE


def record(sound, before=2, recorder=None):
    """The answer, and how many seconds after the start it was handed over."""
    recorder, sound = recorder or Recorder(), scene(before, sound)
    start = len(scene(before)) // BLOCK
    for number in range(len(sound) // BLOCK):
        if number == start:
            recorder.start()
        if (answer := recorder.feed(sound[number * BLOCK :][:BLOCK])) is not None:
            return answer, (number - start) * 0.02
    return None, None


def length(answer):
    return len(answer) / PLAYING_RATE


def noise(seconds, size, decay=0.0):
    count = round(seconds * HEARING_RATE)
    hiss = np.convolve(np.random.default_rng(2).normal(size=count), np.hanning(7), "same")
    return (size / 2 * hiss * np.exp(-decay * np.arange(count) / count)).astype(np.int16)


def laughter(seconds):
    time = np.arange(round(seconds * HEARING_RATE)) / HEARING_RATE
    phase = 2 * np.pi * np.cumsum(260 - 12 * time) / HEARING_RATE
    vowel = sum(np.sin(n * phase) / (1 + abs(n - 3)) for n in range(1, 12))
    return (6000 * vowel * np.maximum(0, np.sin(2 * np.pi * 5 * time))).astype(np.int16)


def chatter(seconds, gain):
    talk = np.concatenate([clip(each.text, each.player) for each in clips("clue")])
    return (np.resize(talk, round(seconds * HEARING_RATE)) * gain).astype(np.int16)


@pytest.mark.parametrize("answer", clips("answer") + clips("number"), ids=lambda each: each.text)
def test_an_answer_is_kept_whole_and_trimmed(answer):
    speech = clip(answer.text, answer.player)
    kept, at = record(scene(2, speech, 4))
    spoken = len(speech) / HEARING_RATE
    assert spoken - 0.1 < length(kept) < spoken + 0.6
    assert at < 2 + spoken + 2.7


def test_a_quiet_player_is_played_back_as_loud_as_a_loud_one():
    loud, quiet = (record(scene(1, clip(LLAMA) // by, 3))[0] for by in (1, 12))
    assert quiet.std() == pytest.approx(loud.std(), rel=0.15)
    assert np.abs(loud).max() < 0.9


def test_a_pause_for_thought_is_bridged_and_shortened():
    kept, _ = record(scene(1, LLAMA, 1.3, SOCKS, 3))
    assert seconds(LLAMA, SOCKS) + 0.5 < length(kept) < seconds(LLAMA, SOCKS) + 1.3


def test_there_is_longer_to_think_after_a_single_word():
    assert length(record(scene(1, "one", 1.9, LLAMA, 3))[0]) > seconds("one", LLAMA)


@pytest.mark.parametrize("after", [laughter(6), noise(6, 6000)], ids=["laugh", "roar"])
@pytest.mark.parametrize("gap", [0, 0.6])
def test_laughter_after_the_answer_is_left_out(after, gap):
    kept, at = record(scene(1, LLAMA, gap, after, 3))
    assert seconds(LLAMA) - 0.15 < length(kept) < seconds(LLAMA) + 0.7
    assert at < seconds(LLAMA) + 4


@pytest.mark.parametrize("seed", range(3))
def test_muffled_speech_from_across_a_ringing_room_is_not_taken_for_laughter(seed):
    talk = np.concatenate([clip(each.text, each.player) for each in clips("answer")[seed::3]])
    room = convolve(made_up_room(seed, reverberation=0.6), np.hanning(25))
    far = convolve(talk[: 15 * HEARING_RATE].astype(float), room)
    sound = 0.05 * (far / rms(far) + np.random.default_rng(0).normal(size=len(far)) / 6)
    blocks = sound[: len(sound) // BLOCK * BLOCK].astype(np.float32).reshape(-1, BLOCK)
    features = list(map(block_features, blocks, blocks[1:]))
    assert not any(is_laughter(features[at : at + LAUGH]) for at in range(0, len(features), 5))


def test_a_held_note_is_singing_and_not_laughter():
    phase = 2 * np.pi * 220 * np.arange(3 * HEARING_RATE) / HEARING_RATE
    note = (4000 * sum(np.sin(n * phase) / n for n in range(1, 9))).astype(np.int16)
    assert length(record(scene(1, LLAMA, note, 3))[0]) > seconds(LLAMA) + 2.9


def test_talk_in_the_background_neither_starts_nor_prolongs_an_answer():
    room = chatter(20, 0.12)
    room[9 * HEARING_RATE :][: len(clip(LLAMA))] += clip(LLAMA)
    kept, at = record(room[5 * HEARING_RATE :], before=room[: 5 * HEARING_RATE])
    assert seconds(LLAMA) - 0.2 < length(kept) < seconds(LLAMA) + 0.6
    assert 4 + seconds(LLAMA) < at < 6.5 + seconds(LLAMA)


def test_the_hosts_own_loud_voice_does_not_hide_a_quiet_answer():
    kept, _ = record(scene(0.2, clip(LLAMA) // 8, 3), before=chatter(15, 1.5))
    assert length(kept) > seconds(LLAMA) - 0.1


TONE = to_samples(resample(tone_sound(Tone.RECORD), PLAYING_RATE, HEARING_RATE))


@pytest.mark.parametrize(
    "sound",
    [noise(0.01, 9000), noise(0.35, 9000, 4), scene(*[noise(0.3, 9000, 4), 0.1] * 2), TONE],
    ids=["click", "cough", "two coughs", "late tone"],
)
def test_a_noise_is_no_answer(sound):
    recorder = Recorder()
    assert record(scene(0.51, sound, 4), recorder=recorder) == (None, None)
    assert not recorder.begun
    assert length(record(scene(0.5, sound, 1, LLAMA, 3))[0]) < seconds(LLAMA) + 0.6


def test_an_answer_ends_after_twenty_seconds_however_late_it_began():
    kept, at = record(scene(25, *[LLAMA, 0.2] * 20))
    assert 19 < length(kept) <= 20
    assert at == pytest.approx(45, abs=0.5)


def test_nothing_is_recorded_after_stop_and_finish_gives_what_there_is():
    recorder = Recorder()
    record(scene(0.5, LLAMA), recorder=recorder)
    assert recorder.begun
    assert length(recorder.finish()) > seconds(LLAMA) - 0.1
    record(scene(0.5, LLAMA), recorder=recorder)
    recorder.stop()
    assert all(recorder.feed(block) is None for block in scene(4).reshape(-1, BLOCK))
    assert recorder.finish() is None
