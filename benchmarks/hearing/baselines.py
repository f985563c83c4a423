"""Three ordinary ways to hear a guess, each with the flags and the output of `voicehost hear`.

python -m benchmarks.hearing.baselines open|grammar|whisper --deck FILE --card NAME AUDIO...
"""

import argparse
import json
import os
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from voicehost.audio.dsp.vad import Vad
from voicehost.audio.samples import BLOCK, HEARING_RATE
from voicehost.lang.en.normalize import name_readings, readings

VOSK_BLOCK = HEARING_RATE // 10
PAUSE_BLOCKS = 15  # Whisper is given an utterance after this much quiet
LONGEST = 25 * HEARING_RATE


@cache
def vosk_model():
    import vosk

    vosk.SetLogLevel(-2)
    return vosk.Model(os.environ["VOICEHOST_MODEL"])


def vosk_texts(samples, *grammar):
    """Final results, as the library's documentation has it."""
    import vosk

    recognizer = vosk.KaldiRecognizer(vosk_model(), HEARING_RATE, *grammar)
    for start in range(0, len(samples), VOSK_BLOCK):
        if recognizer.AcceptWaveform(samples[start : start + VOSK_BLOCK].tobytes()):
            yield min(len(samples), start + VOSK_BLOCK), json.loads(recognizer.Result())["text"]
    yield len(samples), json.loads(recognizer.FinalResult())["text"]


@cache
def whisper():
    import torch
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    torch.set_num_threads(1)
    name = "openai/whisper-tiny"
    return WhisperProcessor.from_pretrained(name), WhisperForConditionalGeneration.from_pretrained(
        name
    )


def utterances(samples):
    activity, began, spoke = Vad(), None, 0
    for end in range(BLOCK, len(samples) + 1, BLOCK):
        if activity.feed(samples[end - BLOCK : end]):
            began, spoke = max(0, end - 15 * BLOCK) if began is None else began, end
        if began is not None and (end - spoke >= PAUSE_BLOCKS * BLOCK or end - began >= LONGEST):
            yield began, end
            began = None
    if began is not None:
        yield began, len(samples)


def whisper_texts(samples):
    """The time that Whisper takes to compute is not counted in its delay."""
    processor, model = whisper()
    for began, ended in utterances(samples):
        sound = samples[began:ended].astype(np.float32) / 32768
        features = processor(sound, sampling_rate=HEARING_RATE, return_tensors="pt").input_features
        most = 8 + 5 * len(sound) // HEARING_RATE
        tokens = model.generate(features, language="en", max_new_tokens=most)
        yield ended, processor.decode(tokens[0], skip_special_tokens=True)


def recognitions(text, phrases):
    """A name counts anywhere in the text. "Pass" and an answer must be all of it."""
    words = [word for word in next(iter(readings(text)), ()) if word != "unk"]
    said = f" {' '.join(words)} "
    found = (
        recognition
        for phrase, recognition in phrases.items()
        if (
            f" {phrase} " in said
            if recognition[0] in ("correct", "wrong")
            else said == f" {phrase} "
        )
    )
    return dict.fromkeys(found)


def wanted(deck, card, choices):
    if card is None:
        return {choice: ("choice", choice) for choice in choices.split(",")}
    return {"pass": ("pass", "pass")} | {
        " ".join(words): ("correct" if name == card else "wrong", name)
        for name in deck
        for words in name_readings(name)
    }


def hear(way, phrases, file):
    samples = soundfile.read(file, dtype="int16")[0]
    grammar = [json.dumps([*phrases, "[unk]"])] if way == "grammar" else []
    for fed, text in whisper_texts(samples) if way == "whisper" else vosk_texts(samples, *grammar):
        for kind, name in recognitions(text, phrases):
            yield {"file": file, "at": fed / HEARING_RATE, "kind": kind, "name": name}


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("way", choices=("open", "grammar", "whisper"))
    parser.add_argument("--deck", type=Path)
    parser.add_argument("--card")
    parser.add_argument("--choices")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("audio", nargs="+")
    options = parser.parse_intermixed_args()
    deck = options.deck.read_text("utf-8").splitlines() if options.deck else []
    phrases = wanted(deck, options.card, options.choices)
    for file in options.audio:
        for recognition in hear(options.way, phrases, file):
            print(json.dumps(recognition))


if __name__ == "__main__":
    main()
