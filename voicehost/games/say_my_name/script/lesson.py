"""The rules of Say My Name as the host tells them: in the lesson, and as each round begins."""

from voicehost.core.table import Players, Setup
from voicehost.dialogue.speech import Speech, vary
from voicehost.games.say_my_name.rules.dealing import uses_own_cards
from voicehost.games.say_my_name.views import TableView
from voicehost.lang.en.words import listed, number

CATEGORY_NAMES = {"title": "titles", "character": "characters", "anything": "anything goes"}


def _forbidden(setup: Setup) -> str:
    if uses_own_cards(setup):
        return "Never say part of the name, or the card's key word if it has one."
    return "Never say part of the name, or the key word that I give you with it."


def _last_round(players: Players, unsighted: Players) -> str:
    """How clues are given when there are no words."""
    if set(players) <= set(unsighted):
        return "sounds"
    return f"mime, or sounds for {listed(unsighted)}" if unsighted else "mime"


def round_rule(view: TableView) -> str:
    """What sets the round apart, in a few words for a screen."""
    if not view.in_teams:
        return CATEGORY_NAMES[view.category]
    return {1: "any clues", 2: "one word"}.get(
        view.round, _last_round(view.players, view.unsighted)
    )


def team_lesson(setup: Setup) -> tuple[str, ...]:
    if uses_own_cards(setup):
        turn = (
            "In your turn, draw a card, and help your team to guess the name on it.",
            "When they get it, say correct, and draw another. Each card is a point.",
        )
    else:
        turn = (
            "In your turn, I give you secret names, and you help your team to guess them.",
            "Each card is a point. I chime when I hear it. If I miss one, say: score it.",
        )
    return (
        *turn,
        f"{_forbidden(setup)} No spelling or translating. If someone slips, call: foul.",
        "We play the same cards three times: with any clues, then with one word, then with "
        f"{_last_round(setup.players, setup.unsighted)}.",
        "In those last two, there's one guess a card, and you may pass.",
        "Key words also make a lightning round, where everyone guesses what links three names.",
        "The team with the most points wins.",
    )


def everyone_lesson(setup: Setup) -> tuple[str, ...]:
    if uses_own_cards(setup):
        turn = (
            "There are no teams. In your turn, describe the names on your cards.",
            "Everyone else guesses. When someone gets it, say correct, and their name.",
        )
    else:
        turn = (
            "There are no teams. In your turn, you describe secret names.",
            "Everyone else shouts a guess, then their own name. If I miss one, say: score it.",
        )
    return (
        *turn,
        "Each card is a point for the guesser, and a point for the clue-giver, who may say pass.",
        f"{_forbidden(setup)} If someone slips, call foul, and the turn ends.",
        "There are three rounds, with one turn each, and whoever has the most points wins.",
    )


def round_begins(view: TableView) -> Speech:
    return _team_round(view) if view.in_teams else _everyone_round(view)


def _team_round(view: TableView) -> Speech:
    cards = "Reshuffle" if view.own_cards else "Same cards"
    match view.round:
        case 1 if view.own_cards:
            full = "Round one: any clues, and no passing. When a card is guessed, say: correct."
            short = "Round one: any clues."
        case 1:
            full = "Round one. Say anything but the name or its key word. No passing."
            short = "Round one: any clues."
        case 2:
            full = f"Round two. {cards}, one-word clues, one guess. You may pass, or call wrong."
            short = "Round two: one word."
        case _:
            how = _last_round(view.players, view.unsighted)
            full, short = f"Round three. {cards}, no words, just {how}.", f"Round three: {how}."
    return (vary(full, full, short),)


def _everyone_round(view: TableView) -> Speech:
    speech: Speech = (f"Round {number(view.round)}: {CATEGORY_NAMES[view.category]}.",)
    if view.own_cards:
        deal = f"Shuffle, and deal {number(view.keep)} each."
        speech += (vary(deal, deal, "Deal again."),)
    if view.round > 1:
        return speech
    if view.own_cards:
        how = "For a right guess, say correct, and the guesser's name."
    else:
        how = "Everyone guesses. Shout your guess, then your own name."
    return (*speech, vary(how, how, ""))
