"""What the host says of each move of Say My Name. Within a turn it uses only tones."""

from voicehost.core.moves import Order
from voicehost.dialogue.speech import Gap, Speech, Tone, vary
from voicehost.dialogue.words import counted, listed, scoreline, sentence
from voicehost.games.say_my_name.state import Kind, Phase
from voicehost.games.say_my_name.views import TableView

CATEGORY_NAMES = {"title": "titles", "character": "characters", "anything": "anything goes"}

_TEAM_ROUNDS = {
    1: "Round one. Say anything but the name and its key word. No passing.",
    2: "Round two. The same cards, with one word for a clue, and one guess. You may pass.",
    3: "Round three. The same cards, with no words at all: act them out. One guess. You may pass.",
}


def opening(view: TableView) -> Speech:
    if view.phase is Phase.DRAFT:
        return ()
    if view.own_cards:
        deal = "" if view.in_teams else f", and deal {view.keep} each"
        return (
            f"Shuffle your cards{deal}. When one is guessed, the clue-giver says: correct.",
            *_round(view),
        )
    return _round(view)


def react(before: TableView, kind: str, after: TableView) -> Speech:
    if kind == Order.FINISH:
        return ()
    speech: Speech = ()
    if before.phase is Phase.TURN:
        speech += _tone(before, kind, after)
        if after.phase is not Phase.TURN:
            speech += _turn_over(before, kind, after)
    elif before.flash:
        speech += _flash_closed(before, kind, after)
    elif kind in (Kind.TAKE_BACK, Kind.ALSO_GOT):
        speech += ("Taken back." if kind == Kind.TAKE_BACK else "Added.",)
    elif kind in (Kind.CREDIT, Kind.NOBODY) or len(after.drafting) < len(before.drafting):
        speech += (Tone.NOTED,)
        if before.phase is Phase.CREDIT and after.phase in (Phase.READY, Phase.RECAP):
            speech += _recap(after)
    return speech + _what_follows(before, kind, after)


def _tone(before: TableView, kind: str, after: TableView) -> Speech:
    if after.scores != before.scores and kind in (Kind.GUESS, Kind.SCORE):
        return (Tone.RIGHT,)
    if kind in (Kind.PASS, Order.THROW_OUT):
        return (Tone.PASS,)
    if kind in (Kind.GUESS, Kind.WRONG, Kind.FOUL):
        return (Tone.WRONG,)
    return ()


def _turn_over(before: TableView, kind: str, after: TableView) -> Speech:
    foul = ("Foul! That ends the turn.",) if kind == Kind.FOUL and not before.strict else ()
    if after.flash or after.phase is Phase.OVER or kind == Order.LEAVE:
        return foul
    if after.phase is Phase.CREDIT:  # the recap follows the questions; a name may pre-empt one
        return (*foul, *[Gap(1.2)] * (kind in (Kind.GUESS, Kind.SCORE)))
    return (*foul, *_recap(after))


def _recap(view: TableView) -> Speech:
    if not view.won:
        return (vary("none", "No cards that time.", "Nothing that time.", "No luck."),)
    count = counted(len(view.won), "card")
    if view.own_cards:
        how = "If I miscounted, say: one more, or one fewer."
        return (sentence(count), vary("correcting", how, ""))
    names = [won.forms[0] for won in view.won]
    said = sentence(listed(names))
    how = f"If I misheard, say: not {names[0]}. If I missed one, say: we also got, and its name."
    return (
        vary("recap", f"You got {count}.", "", "", f"That's {count}."),
        said,
        vary("correcting", how, ""),
    )


def _flash_closed(before: TableView, kind: str, after: TableView) -> Speech:
    right = (Tone.RIGHT,) if kind in (Kind.GUESS, Kind.SCORE) else ()
    if after.flash and before.flash and after.flash.number == before.flash.number:
        return right
    word = after.revealed
    scorer = [side for side, points in after.scores.items() if points > before.scores.get(side, 0)]
    if scorer:
        return (*right, sentence(word), f"A point to {scorer[0]}.")
    missed = vary("missed", f"The word was {word}.", f"It was {word}.")
    if kind in (Kind.GUESS, Kind.SCORE, Kind.CREDIT):
        return ("Only those who are tied can score now.", missed)
    return (Tone.TIME, missed) if kind == Kind.TIME else (missed,)


def _what_follows(before: TableView, kind: str, after: TableView) -> Speech:
    if after.flash:
        if before.flash and bool(before.flash.tied) == bool(after.flash.tied):
            next_card = vary("next flash", "Next card.", "Here's another.", "Next.")
            return (next_card,) if after.flash.number != before.flash.number else ()
        if after.flash.tied:
            others = len(after.flash.tied) < len(after.scores)
            return (
                f"It's a tie between {listed(after.flash.tied)}!",
                "Only they may guess now." if others else "",
                "Find the word that links these three, then say your name.",
            )
        return (
            scoreline(after.scores),
            vary(
                "lightning",
                "Lightning round! I read three names, and one word links them. Everyone has one "
                "guess. Say the word, then your name.",
                "Lightning round! The linking word, then your name.",
            ),
        )
    if after.phase is not Phase.READY:
        return ()
    if before.phase is Phase.DRAFT:
        return _round(after)
    if after.round > before.round:
        return (scoreline(after.scores), Gap(), *_round(after))
    if after.round < before.round:
        return (f"So round {after.round} isn't over.",)
    turn_ended = before.phase in (Phase.TURN, Phase.CREDIT)
    if turn_ended and after.in_teams and after.won:
        few = (f"{counted(after.cards_left, 'card')} left.",) if after.cards_left <= 5 else ()
        return (scoreline(after.scores), *few)
    return (scoreline(after.scores),) if kind in (Kind.TAKE_BACK, Kind.ALSO_GOT) else ()


def _round(view: TableView) -> Speech:
    if view.in_teams:
        return (_TEAM_ROUNDS[view.round],)
    heading = f"Round {view.round}: {CATEGORY_NAMES[view.category]}."
    if view.round > 1:
        return (heading, f"Shuffle, and deal {view.keep} each.") if view.own_cards else (heading,)
    how = "then the guesser's name" if view.own_cards else "then your own name"
    what = "Say correct" if view.own_cards else "Shout your guess"
    return (heading, f"Everyone guesses, and you may pass. {what}, {how}.")
