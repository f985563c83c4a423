"""Stretches of Say Anything, played through."""


def answer(table, *texts):
    """From the question to the judge's choice. By default each player answers differently."""
    table.say("one", *texts)
    while table.phase == "answer":
        table.say(f"{table.player}'s hat")


def play_round(table, choice="one", bets=()):
    answer(table)
    table.tell(table.player, choice)
    table.say(*bets)
    while table.phase == "bet":
        table.say("one")


def asked(table):
    return table.display.screens.table.headline
