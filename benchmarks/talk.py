"""How long the host talks: its lesson, and each round of each game, for four players.

python -m benchmarks.talk [--transcript]
"""

import random
import sys
from collections import Counter
from contextlib import closing
from itertools import takewhile
from statistics import mean

from benchmarks.scratch import new_home
from tests.support.evenings import Table
from tests.support.wandering import line_of
from voicehost.audio.samples import PLAYING_RATE
from voicehost.games.catalogue import GAMES
from voicehost.tts.synthesizer import Synthesizer

ANSWERS = ("Cold soup", "My left sock", "A polite goose", "Tuesday", "Wet cake", "The dentist")
CARDS_A_TURN = 4
BEFORE_A_CARD = ("lobby", "draft", "handover", "ready")
ENDINGS = ("It's a tie!", "That's the game!")  # from these on, the talk belongs to no round


def next_lines(table, chance):
    """A middling table: four cards a turn, the second thing that is read out, short answers."""
    listening = table.listening
    if listening["phase"] == "turn":
        won = len(table.state.turn.wins)
        name = table.host.players[(table.host.players.index(table.player) + 1) % 4]
        guess = "correct" if table.state.own_cards else table.card
        return ["/wait 30"] if won == CARDS_A_TURN else [f"{guess} {name}"]
    if listening["phase"] == "clue":
        return ["next clue", "score it"]
    if listening["phase"] == "lightning":
        return ["score it", "Ana"]
    if listening["free"]:
        return [f"{chance.choice(ANSWERS)} {len(table.events) % 9}"]
    if table.moves("next"):
        return ["next", "that one"]
    same = table.moves(listening["moves"][0]["move"])
    return [line_of(chance.choice(same))]


def measure(key, voice, **flags):
    def seconds(text):
        return len(voice.render(text).result()) / PLAYING_RATE

    table, chance, rounds = Table(own_ways=False), random.Random(1), Counter()
    with new_home():
        table.start(key, **flags)
        lesson = sum(map(seconds, GAMES[key].lesson(table.host.match.setup)))
        while not table.over:
            number = table.listening["round"]
            for line in next_lines(table, chance):
                table.say(line)
                lines = [event["text"] for event in table.of("said", new=True)]
                in_play = list(takewhile(lambda text: not text.startswith(ENDINGS), lines))
                rounds[number] += sum(map(seconds, in_play))
    if "--transcript" in sys.argv:
        for event in table.events:
            if event["type"] in ("said", "heard"):
                print(f"{'    > ' * (event['type'] == 'heard')}{event['text']}")
    turns = getattr(table.state, "turns", 0)
    first, *later = (total for number, total in rounds.items() if number)
    each_turn = f"{(first + sum(later)) / turns:.0f}" if turns else ""
    in_a_round = f"{first:.1f} | {mean(later):.1f} | {mean([first, *later]):.1f}"
    return f"{lesson:.0f} | {in_a_round} | {each_turn}"


def to_the_first_card(key, voice):
    """Replies and seconds of talk after "just start", and then after "same as last time"."""
    costs = []
    with new_home():
        for players, shortcut in (("Ana Ben Cy Di", "just start"), ("", "same as last time")):
            table, replies = Table(own_ways=False), 0
            table.open(key if players else "", players)
            before = len(table.of("said"))
            table.say(shortcut)
            while table.phase in BEFORE_A_CARD:
                table.default()
                replies += 1
            lines = (event["text"] for event in table.of("said")[before:])
            seconds = sum(len(voice.render(text).result()) for text in lines) / PLAYING_RATE
            costs.append(f"{replies} replies, {seconds:.0f} s")
            table.say("hey host finish the game")
    return ", then ".join(costs)


def main():
    rows = []
    with closing(Synthesizer("pyttsx3")) as voice:
        for key, game in GAMES.items():
            rows.append(f"| {game.title} | {measure(key, voice)} |")
            print(f"To the first card of {game.title}: {to_the_first_card(key, voice)}")
            if game.has_secrets:
                alone = measure(key, voice, loudspeaker_only="yes", pile=20)
                rows.append(f"| the same, loudspeaker alone | {alone} |")
    print("| Seconds of talk | Lesson | First round | Later rounds | All rounds | A turn |")
    print("|---|--:|--:|--:|--:|--:|", *rows, sep="\n")


if __name__ == "__main__":
    main()
