"""Word error rate, processor time and memory of the transcribers that could caption an answer.

python -m benchmarks.captions FAMILY MODEL_FOLDER HOME_SET CONVERSATION.stm [PART...]

FAMILY is vosk, moonshine or whisper.
HOME_SET has `rooms/` and `index.tsv`, whose rows for children hold the whole sentence.
CONVERSATION.stm is a transcript with the times of each turn, beside a WAV file of the same name.
The parts are `conversation`, `children` and `close`, which is the conversation with no room.
One transcriber a run, so that the peak of memory is its own.
"""

import csv
import re
import resource
import sys
import time
from pathlib import Path

import numpy as np
import soundfile
from rapidfuzz.distance import Levenshtein

from benchmarks.hearing.rooms import LEVEL, across_the_room, loudness, to_samples
from voicehost.asr.transcription.transcriber import Family, Model
from voicehost.audio.dsp.loudness import level
from voicehost.audio.dsp.recorder import Recorder
from voicehost.audio.resample import resample
from voicehost.audio.samples import BLOCK, HEARING_RATE, PLAYING_RATE
from voicehost.lang.en.normalize import readings

SEATS_A_TURN = 4
EVERY = 2  # of the read sentences, one in this many is taken
QUIET = 2  # seconds before an answer
NO_ROOM = [np.ones(1)] * 2  # but still its noise
BEFORE, AFTER = 0.16, 0.2  # seconds that the recorder keeps round the speech


def turns(transcript):
    sound = soundfile.read(transcript.with_suffix(".wav"))[0]
    for line in transcript.read_text("utf-8").splitlines():
        *_, began, ended, said = line.split(maxsplit=5)
        yield sound[int(float(began) * HEARING_RATE) : int(float(ended) * HEARING_RATE)], said


def sentences(home, voice):
    with (home / "index.tsv").open(encoding="utf-8") as index:
        rows = [row for row in csv.DictReader(index, delimiter="\t") if row["voice"] == voice]
    return [(soundfile.read(home / row["file"])[0], row["said"]) for row in rows[::EVERY]]


def as_recorded(speech, rooms, random):
    """From across a room, trimmed and levelled as the recorder leaves an answer."""
    sound = across_the_room(speech, rooms, random)
    began = round((1 - BEFORE) * HEARING_RATE)
    sound = sound[began : began + len(speech) + round((BEFORE + AFTER) * HEARING_RATE)]
    played = level(resample(sound.astype(np.float32), HEARING_RATE, PLAYING_RATE))
    return resample(played, PLAYING_RATE, HEARING_RATE)


def placed(clips, rooms):
    random = np.random.default_rng(0)
    return [(as_recorded(speech, rooms, random), said) for speech, said in clips]


def answers(home, transcript):
    rooms = [soundfile.read(path)[0] for path in sorted(home.glob("rooms/*.flac"))]
    conversation, children = list(turns(transcript)), sentences(home, "child")
    return {
        "conversation": placed(conversation * SEATS_A_TURN, rooms),
        "children": placed(children, rooms),
        "close": placed(conversation, NO_ROOM),
    }


def words(text):
    """Without case or punctuation, and with numbers spelled out."""
    return next(iter(readings(re.sub(r"\bok\b", "okay", text, flags=re.I))), ())


def delay(speech, transcribe):
    """Seconds from the end of the speech to its caption, given a core of its own.

    The real recorder says when the draft and the recording are ready, and the transcriber's
    processor time is added to the first of those that holds the whole answer.
    """
    lead = round(QUIET * HEARING_RATE)
    sound = np.pad(speech * LEVEL / loudness(speech), (lead, 2 * lead))
    sound = to_samples(sound + np.random.default_rng(0).normal(0, LEVEL / 100, len(sound)))
    recorder, draft, ready = Recorder(), None, -np.inf
    recorder.start()
    for end in range(BLOCK, len(sound), BLOCK):
        answer, now = (
            recorder.feed(sound[end - BLOCK : end]),
            (end - lead - len(speech)) / HEARING_RATE,
        )
        if recorder.draft is not None and recorder.draft is not draft:
            draft, began = recorder.draft, time.process_time()
            transcribe(resample(draft, PLAYING_RATE, HEARING_RATE))
            ready = max(ready, now) + time.process_time() - began
        if answer is not None:
            return max(ready, now)
    raise ValueError("The recorder found no answer.")


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main(name, folder, home, transcript, *only):
    parts = answers(Path(home), Path(transcript))
    memory, began = peak_megabytes(), time.process_time()
    transcribe = Model(Family(name), Path(folder)).open().transcribe
    print(f"{name}: loads in {time.process_time() - began:.1f} CPU s")
    costs = []
    for part in only or parts:
        clips, errors, total = parts[part], 0, 0
        for sound, said in clips:
            began = time.process_time()
            heard = transcribe(sound)
            costs.append(time.process_time() - began)
            errors += Levenshtein.distance(words(said), words(heard))
            total += len(words(said))
            print(f"    {costs[-1]:.2f} s  {said} -> {heard}", file=sys.stderr)
        seconds = sum(len(sound) for sound, _ in clips) / HEARING_RATE
        print(f"{part}: {100 * errors / total:.0f}% of {total} words wrong, in {seconds:.0f} s")
    print(f"CPU s an answer: median {np.median(costs):.2f}, most {max(costs):.2f}")
    print(f"memory: {peak_megabytes() - memory:.0f} MB more")
    if not only:
        delays = sorted(delay(speech, transcribe) for speech, _ in turns(Path(transcript)))
        print("s from the end of a turn to its caption:", *(f"{each:.2f}" for each in delays))


if __name__ == "__main__":
    main(*sys.argv[1:])
