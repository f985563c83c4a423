"""Synthesises the demo's missing recordings, and deletes those that no line needs.

Run as `python -m scripts.record_demo`, with the `fixtures` extra.
"""

import soundfile

from audio_fixtures.phrases import VOICES
from audio_fixtures.synthesis import synthesise, synthesise_short
from voicehost.audio.samples import HEARING_RATE
from voicehost.demo.lines import RECORDED
from voicehost.demo.recordings import FOLDER, path_of

COMPRESSION = 0.6


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    wanted = {path_of(player, text): (player, text) for player, text in RECORDED}
    for path in set(FOLDER.glob("*.ogg")) - set(wanted):
        path.unlink()
    for path, (player, text) in wanted.items():
        if not path.exists():
            speak = synthesise_short if len(text.split()) <= 2 else synthesise
            samples = speak(text, VOICES[player])
            soundfile.write(path, samples, HEARING_RATE, compression_level=COMPRESSION)
            print(path.name, flush=True)


if __name__ == "__main__":
    main()
