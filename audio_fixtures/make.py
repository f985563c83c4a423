"""Makes the clips that phrases.txt lists and that are still missing, then rewrites the index.

Run as `python -m audio_fixtures.make`.
"""

import csv
import re

import soundfile

from audio_fixtures.phrases import FOLDER, VOICES, listed_clips
from audio_fixtures.synthesis import synthesise, synthesise_short
from voicehost.audio.samples import HEARING_RATE

# Spellings that lead the phonemiser to the stress that people give these words.
RESPELLED = {
    "Aquaman": "Aqua-man",
    "Chewbacca": "Chew-bahka",
    "Jumanji": "Joo-mahnjee",
    "Redo": "Re-do",
    "Tarzan": "Tar-zan",
}


def main() -> None:
    clips = listed_clips()
    for clip in clips:
        if not clip.path.exists():
            text = re.sub(r"\w+", lambda word: RESPELLED.get(word[0], word[0]), clip.text)
            speak = synthesise_short if len(text.split()) <= 2 else synthesise
            samples = speak(text, VOICES[clip.player])
            clip.path.parent.mkdir(exist_ok=True)
            soundfile.write(clip.path, samples, HEARING_RATE)
            print(clip.path.name, flush=True)
    with (FOLDER / "index.tsv").open("w", encoding="utf-8", newline="") as file:
        index = csv.writer(file, delimiter="\t", lineterminator="\n")
        index.writerow(["file", "kind", "text", "player", "voice", "seconds"])
        for clip in clips:
            name = clip.path.relative_to(FOLDER).as_posix()
            seconds = f"{soundfile.info(clip.path).duration:.2f}"
            index.writerow([name, clip.kind, clip.text, clip.player, VOICES[clip.player], seconds])


if __name__ == "__main__":
    main()
