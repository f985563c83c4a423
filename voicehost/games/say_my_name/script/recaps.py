"""What a turn of Say My Name won, read back so that the table can correct it."""

from voicehost.dialogue.speech import Speech, vary
from voicehost.games.say_my_name.views import TableView, Won
from voicehost.lang.en.words import listed, number, sentence


def recap(view: TableView) -> Speech:
    if not view.won:
        return (vary("none", "No cards that time.", "Those were tricky.", "None this turn."),)
    if view.own_cards:
        how = "If I miscounted, say: one more, or one fewer."
    else:
        how = f"To take one off, say: not {_cards(view.won[:1])}. "
        how += "To add one, say: we also got, and its name."
    told = _of_team(view) if view.in_teams else _of_guessers(view)
    return (*told, vary(f"correcting {view.own_cards}", how, ""))


def _cards(won: tuple[Won, ...]) -> str:
    """By name, unless they are the table's own."""
    return listed(each.forms[0] for each in won) if won[0].forms else number(len(won))


def _of_team(view: TableView) -> Speech:
    cards, count = _cards(view.won), number(len(view.won))
    if view.own_cards or len(view.won) == 1:
        return (sentence(f"You got {cards}"),)
    leads = (f"You got {count}:", f"{count.capitalize()} cards:", "You got")
    return (sentence(f"{leads[(view.turns - 1) % len(leads)]} {cards}"),)


def _of_guessers(view: TableView) -> Speech:
    speech: Speech = ()
    for guesser in dict.fromkeys(each.guesser for each in view.won):
        cards = _cards(tuple(each for each in view.won if each.guesser == guesser))
        speech += (sentence(f"{guesser} got {cards}" if guesser else f"Nobody claimed {cards}"),)
    return speech
