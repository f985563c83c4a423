"""Loads a model and uses it once, as a child process, whose crash harms nobody."""

import json
import sys

from voicehost.asr.models.checking import NOT_ENGLISH

ENGLISH = ["yes", "ready", "wrong", "three", "eight", "everyone", "which", "thought"]


def probe(folder: str) -> int:
    import vosk

    model = vosk.Model(folder)
    if any(model.vosk_model_find_word(word) < 0 for word in ENGLISH):
        return NOT_ENGLISH
    recognizer = vosk.KaldiRecognizer(model, 16_000, json.dumps(ENGLISH))
    recognizer.SetWords(True)
    recognizer.AcceptWaveform(bytes(range(256)) * 125)  # a second of buzzing
    recognizer.FinalResult()
    return 0


if __name__ == "__main__":
    sys.exit(probe(sys.argv[1]))
