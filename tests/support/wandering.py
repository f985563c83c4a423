"""Seeded random evenings of any game, through the whole host. A new game needs nothing here."""

import csv
import random
from itertools import count

from voicehost.core.levels import Level
from voicehost.games.catalogue import GAMES

NAMES = ("Ana", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida")
COMMANDS = ("skip them", "end turn", "throw out this card", "repeat", "help", "score", "whose turn")


def marked_deck(layout, size, folder):
    """A deck in which every cell is a word of its own, so that a leak can be searched for."""
    words = ("zq" + "".join("bakedogumi"[int(d)] for d in f"{n:05}") + "x" for n in count())
    columns = (*layout.columns, *(column for column in layout.extras if column not in tuple(Level)))
    path = folder / "marked.csv"
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(
            [columns, *([next(words) for _ in columns] for _ in range(size))]
        )
    return path


def deal(table, key, seed, folder, **flags):
    chance = random.Random(f"{key} {seed}")
    game = GAMES[key]
    players = NAMES[: chance.choice([n for n in game.players if n <= 7])]
    deck = marked_deck(game.schema, chance.choice((5 * len(players), 90)), folder)
    short = {"cards": chance.randint(1, 3), "points": 2}
    table.start(key, " ".join(players), draft=True, deck=deck, seed=seed, **short, **flags)
    return chance


def onward(table):
    """The line that brings the end nearer, as any bot would find it."""
    listening = table.listening
    if listening["free"]:
        return f"answer {len(table.events)}"
    if listening["seconds_left"] is not None:
        return "/wait 999"
    return line_of(listening["moves"][0])


def line_of(move):
    return f"/as {move['by']} {move['say']}" if "by" in move else move["say"]


def any_line(table, chance, disturb=True):
    """Any move that is open, a guess, time passing or, with `disturb`, a change to the table."""
    roll, players = chance.random(), table.host.players
    hidden = [option.says[0] for option in table.host.options if not option.listed]
    guesses = [say for say in hidden if not say.startswith("hey host")]
    if disturb and roll < 0.04:
        name = chance.choice(NAMES)
        return f"hey host {name} {'leaves' if name in players else 'joins'}"
    if disturb and roll < 0.10:
        return f"hey host {chance.choice(COMMANDS)}"
    if roll < 0.16:
        return f"/wait {chance.choice((1, 12, 40))}"
    if roll < 0.40 and guesses:
        guess = chance.choice(guesses)
        return chance.choice((guess, f"is it {guess}?", f"{guess} {chance.choice(players)}"))
    if roll < 0.85:
        return line_of(chance.choice(table.listening["moves"]))
    return onward(table)


ODD = (
    *("hey host", "/as", "/as Ana", "/wait", "joins", "leaves", "drop", "keep", "and", "not", ","),
    *("0", "007", "1e9", "9" * 400, "٣", "²", "21st", "XXXIX", "Dr.", "&", "(", "'", "{}", "%s"),
    *("\x1b[2J", "\x00", "\u202e", "\ud800", "<b>", "[[h@'loU]]", "千と", "🎉", "ß", "İ", " " * 50),
)


def odd_line(table, chance):
    """Pieces of real phrases among things that nobody would type."""
    phrases = [option.says[0] for option in table.host.options if "quit" not in option.says[0]]
    pieces = [*ODD, *chance.sample(phrases, min(8, len(phrases))), *NAMES[:3]]
    line = chance.choice((" ", " ", "", ", ")).join(chance.choices(pieces, k=chance.randint(1, 5)))
    return line if chance.random() < 0.8 else line[: chance.randrange(len(line) + 1)] * 3
