"""Plays a short typed game of Say My Name to its end, through the `voicehost` that is named."""

import json
import subprocess
import sys

FLAGS = ["--typed", "--players", "Ana,Ben,Cy,Di", "--seed", "1", "--cards", "1", "--events", "-"]
MOST_EVENTS = 2000


def reply(listening: dict, card: str) -> str:
    if listening["phase"] == "turn":
        return card
    if listening["seconds_left"] is not None:
        return "/wait 60"
    move = listening["moves"][0]
    return f"/as {move['by']} {move['say']}" if move.get("by") else move["say"]


def play(voicehost: str) -> bool:
    command = [voicehost, "play", "say-my-name", *FLAGS]
    card, over = "", False
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host:
        for _, event in zip(range(MOST_EVENTS), map(json.loads, host.stdout), strict=False):
            card = event.get("card") or card
            if event["type"] == "game_over":
                print("Scores:", event["scores"])
                over = True
                break
            if event["type"] == "listening":
                host.stdin.write(f"{reply(event, card)}\n".encode())
                host.stdin.flush()
        host.communicate()
    return over and host.returncode == 0


if __name__ == "__main__":
    sys.exit(0 if play(sys.argv[1]) else "The typed game did not reach its end.")
