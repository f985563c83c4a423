"""Moments of an evening, at which the lines of `phrases.txt` are said."""

from tests.support.evenings import Table

FIVE, FOUR = "Mum Dad Grandma Lily Josh", "Mum Dad Grandma Lily"
TEAMS = "Mum+Grandma,Dad+Lily"
ANSWERS = ("chocolate cake", "the angry goose", "smelly socks", "my maths teacher")


def opened(game="", players="", *lines, **flags):
    table = Table()
    table.open(game, players, **flags)
    table.say(*lines)
    return table


def at(phase, game, players=FIVE, *lines, **flags):
    table = Table()
    table.start(game, players, draft=phase == "draft", **flags)
    return onward(table, phase, *lines)


def onward(table, phase, *lines):
    for _ in range(40):
        if table.phase != phase:
            table.default()
    assert table.phase == phase
    table.say(*lines)
    return table


def names(phase, *lines, **flags):
    return at(phase, "say-my-name", FOUR, *lines, teams=TEAMS, category="title", **flags)


def won_one(table):
    table.say(table.card)
    return table


def after_rounds(rounds, phase):
    table = names("turn", cards=1)
    for _ in range(4 * rounds):
        won_one(onward(table, "turn"))
    return onward(table, phase)


def after_a_turn(table):
    won_one(table).wait(60)
    return table


def asked(phase, *lines):
    return at(phase, "say-anything", FIVE, *lines, first="Josh")


def things(phase, *lines):
    return at(phase, "things-you-can-say", FIVE, *lines, first="Josh")


def finished():
    table = Table(piped=False)
    table.start("say-anything", FIVE)
    table.say("hey host finish the game")
    return table


def paused():
    table = won_one(names("turn"))
    table.say("hey host pause")
    return table


def listeners():
    table = Table(piped=False, own_ways=False)
    table.open("say-anything", FIVE)
    return table


SITUATIONS = {
    "players": lambda: opened("", "", "Mum", "Dad"),
    "game": lambda: opened("", FIVE),
    "odd table": lambda: opened("say-my-name", FIVE),
    "listeners": listeners,
    "teams": lambda: opened("say-my-name", FOUR),
    "category": lambda: opened("say-my-name", FOUR, teams=TEAMS),
    "first": lambda: opened("say-anything", FIVE),
    "together": lambda: opened("host-gives-clues", FIVE),
    "rules": lambda: opened("say-my-name", FOUR, teams=TEAMS, category="title", first="Mum"),
    "lesson": lambda: opened("say-anything", FIVE, "yes", first="Mum"),
    "draft": lambda: names("draft"),
    "ready": lambda: names("ready"),
    "round one": lambda: names("turn"),
    "round two": lambda: after_rounds(1, "turn"),
    "recap": lambda: after_a_turn(names("turn")),
    "credit": lambda: after_a_turn(at("turn", "everyone-vs-everyone")),
    "lightning": lambda: after_rounds(2, "lightning"),
    "clue": lambda: at("clue", "host-gives-clues", teams="together"),
    "question": lambda: asked("question", "next"),
    "answer": lambda: asked("answer"),
    "favourite": lambda: asked("answer", *ANSWERS),
    "bet": lambda: asked("answer", *ANSWERS, "/as Josh two"),
    "hand": lambda: things("play"),
    "pair": lambda: things("pair"),
    "swap": lambda: things("pair", "one"),
    "funniest": lambda: things("respond", *ANSWERS),
    "between turns": lambda: after_a_turn(names("turn")),
    "in a turn": lambda: won_one(names("turn")),
    "paused": paused,
    "afterwards": finished,
}
SENDERS = {"draft": "Mum", "favourite": "Josh", "hand": "Josh"}
