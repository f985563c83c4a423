"""python -m benchmarks.understanding --hearing FOLDER [--only PART,...] [--minutes N] [--verbose]

FOLDER holds the hearing set's `home` and `training`. The parts are `lines`, `lines-over-tv`,
`confusions`, `answers`, `tv-names` and `tv-questions`. `--only fit` prints new weights, from
`training` alone.
"""

import argparse
from pathlib import Path
from pprint import pprint

from benchmarks.understanding import answers, confusions, fitting, replies, scenes, television
from benchmarks.understanding.lines import for_report

PARTS = "lines,lines-over-tv,confusions,answers,tv-names,tv-questions"


def run(part: str, home: Path, minutes: int, verbose: bool) -> str:
    rooms, talk = scenes.read_rooms(home), scenes.talk_files(home)
    match part:
        case "lines":
            return replies.score(for_report(), rooms, None, verbose)
        case "lines-over-tv":
            behind = scenes.programme(talk[-20:], rooms[2])
            return replies.score(for_report()[::5], rooms, behind, verbose)
        case "confusions":
            return confusions.score(rooms)
        case "answers":
            return answers.score(home, rooms)
        case "tv-names":
            files, questions = talk[::2], television.WHO_IS_PLAYING
            return television.score_in_rooms(files, rooms, questions, minutes, verbose)
        case "tv-questions":
            files, questions = talk[1::2], television.OTHER_QUESTIONS
            return television.score_in_rooms(files, rooms, questions, minutes, verbose)
    raise SystemExit(f"There is no part {part}: choose from {PARTS}.")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--hearing", type=Path, required=True)
    parser.add_argument("--only", default=PARTS)
    parser.add_argument("--minutes", type=int, default=15, help="of talk, in each tv part")
    parser.add_argument("--verbose", action="store_true", help="print every miss")
    flags = parser.parse_args()
    if flags.only == "fit":
        pprint(fitting.fit(fitting.examples(flags.hearing / "training")), sort_dicts=False)
        return
    for part in flags.only.split(","):
        figures = run(part, flags.hearing / "home", flags.minutes, flags.verbose)
        print(f"## {part}\n\n{figures}\n", flush=True)


if __name__ == "__main__":
    main()
