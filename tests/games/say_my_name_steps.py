"""Stretches of Say My Name in teams, played through."""

GAME = "say-my-name"


def win_round(table):
    """Whoever is up wins every card that is left."""
    table.say("ready")
    won = []
    while table.phase == "turn":
        won.append(table.card)
        table.say(table.card)
    return won


def to_round(table, number, **flags):
    table.start(GAME, **{"cards": 2} | flags)
    deck = win_round(table)
    if number > 2:
        win_round(table)
        while table.phase == "lightning":
            table.wait(15)
    return deck


def key_word(table):
    return table.host.match.cards[table.state.lightning.card]["key_word"].partition(" (")[0]


def tied(table, **flags):
    table.start(GAME, cards=1, **flags)
    while not table.over and not (table.state.lightning and table.state.lightning.tied):
        if table.phase == "lightning":
            table.wait(15)
            continue
        table.say("ready")
        table.say(table.card)
        if table.phase == "turn":
            table.wait(30)
