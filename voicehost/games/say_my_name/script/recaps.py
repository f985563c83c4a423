"""What a turn of Say My Name won, read back so that the table can correct it.

The cards are named in round 1. After that the table, which has just shouted them, is told how
many there were, and may ask which. Where someone cannot see the screen's list, they are always
named.
"""

from voicehost.dialogue.speech import Speech, vary
from voicehost.dialogue.stage import Mark, MarkedLine
from voicehost.games.say_my_name.state import Phase
from voicehost.games.say_my_name.views import TableView, Won
from voicehost.lang.en.words import listed, number, sentence


def recap(view: TableView) -> Speech:
    if not view.won:
        return (vary("none", "No cards that time.", "Those were tricky.", "None this turn."),)
    if view.own_cards:
        how = vary("recounting", "If I miscounted, say: one more, or one fewer.", "")
        return (*_told(view, by_name=False), how)
    is_first_round = view.last_turn is not None and view.last_turn.round == 1
    if is_first_round or view.unsighted or view.phase is not Phase.READY or len(view.won) == 1:
        fix = f"If I misheard, say: not {view.won[0].forms[0]}. Or: we also got, and a name."
        return (*cards_won(view), vary("correcting", fix, ""))
    return (*_told(view, by_name=False), vary("which ones", "To hear them, ask: which ones?", ""))


def cards_won(view: TableView) -> Speech:
    return _told(view, by_name=True)


def _told(view: TableView, by_name: bool) -> Speech:
    def cards(won: tuple[Won, ...]) -> str:
        return listed(each.forms[0] for each in won) if by_name else number(len(won))

    if view.in_teams:
        if view.turns == 1 or len(view.won) == 1:
            lines = [f"You got {cards(view.won)}"]
        else:
            lines = [cards(view.won) if by_name else f"{cards(view.won)} cards"]
    else:
        lines = []
        for guesser in dict.fromkeys(each.guesser for each in view.won):
            theirs = cards(tuple(each for each in view.won if each.guesser == guesser))
            lines.append(f"{guesser} got {theirs}" if guesser else f"Nobody claimed {theirs}")
    return tuple(MarkedLine(sentence(line), Mark.POINTS) for line in lines)
