"""Two commands that sound alike, each in every voice and every room."""

from collections import Counter
from itertools import product

from benchmarks.understanding import scenes
from benchmarks.understanding.lines import REPORT_VOICES, Line, spoken
from benchmarks.understanding.replies import tried
from benchmarks.understanding.situations import situation

PAIR = ("hey host, score", "hey host, slower")


def score(rooms) -> str:
    tallies = {said: Counter() for said in PAIR}
    for said, voice, (number, room) in product(PAIR, REPORT_VOICES, enumerate(rooms)):
        line, random = Line("command", said, said), scenes.chance(said, voice, number)
        sound, _ = scenes.across_the_room(spoken(line, voice), room, random)
        tallies[said][tried(line, sound, situation(line.situation)).verdict] += 1
    return "\n".join(
        f"- {said}: {', '.join(f'{count} {verdict}' for verdict, count in tally.most_common())}"
        for said, tally in tallies.items()
    )
