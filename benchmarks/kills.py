"""Kills the host at random moments, and looks for a point that it had reported and then lost.

python -m benchmarks.kills [KILLS]
"""

import random
import sys
import threading
from contextlib import suppress
from itertools import cycle

from benchmarks.scratch import new_home
from tests.support.commands import FOUR, piped
from tests.support.wandering import onward
from voicehost.games.catalogue import GAMES

LONGEST_LIFE = 0.15  # seconds after the opening, in which a bot makes up to some tens of moves


def play_until_killed(bot, seconds):
    killer = threading.Timer(seconds, bot.process.kill)
    killer.start()
    with suppress(OSError, ValueError):  # the pipe breaks, or a line is cut short
        while bot.process.poll() is None and not bot.last("game_over"):
            scoring = [move for move in bot.listening["moves"] if move["move"] == "score"]
            bot.say(scoring[0]["say"] if scoring else onward(bot))
    killer.join()
    with suppress(OSError):
        bot.process.stdin.close()


def main(kills):
    chance, games = random.Random(1), cycle(GAMES)
    reported, killed, lost, unreadable, finished, with_points = None, 0, 0, 0, 0, 0
    with new_home() as home:
        while killed < kills or reported is not None:
            command = ["play", next(games), *FOUR] if reported is None else ["resume"]
            with piped(*command) as bot:
                if reported is not None:
                    scores = bot.last("scores")
                    unreadable += scores is None
                    kept = scores["scores"] if scores else {}
                    lost += any(kept.get(side, 0) < points for side, points in reported.items())
                    with_points += any(reported.values())
                if killed == kills:
                    break
                play_until_killed(bot, chance.uniform(0, LONGEST_LIFE))
            if (home / "game" / "match.json").exists():
                killed += 1
                reported = (bot.last("scores") or {"scores": {}})["scores"]
            else:  # the game ended, or had not begun
                finished += 1
                reported = None
    print(f"{killed} kills in mid-game, {with_points} with points reported; {finished} outside one")
    print(f"{lost} lost a reported point; {unreadable} left a save that could not be resumed")
    return 1 if lost or unreadable else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 200))
