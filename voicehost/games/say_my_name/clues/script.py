"""What the table may know when the host gives the clues, and what the host says."""

from dataclasses import dataclass

from voicehost.core.cards import Cards, first_form, forms
from voicehost.core.moves import Move, Order
from voicehost.core.table import Scores, Setup
from voicehost.dialogue.prompts import Option, Pace, Prompt, Timer
from voicehost.dialogue.speech import Speech, Tone, vary
from voicehost.dialogue.wanted import Manner
from voicehost.dialogue.words import counted, scoreline, sentence
from voicehost.games.say_my_name.clues.rules import Do, State
from voicehost.games.say_my_name.layout import CLUES
from voicehost.games.say_my_name.script import READY

SECONDS_A_CLUE = 10


@dataclass(frozen=True)
class TableView:
    up: str
    scores: Scores
    best: int
    card: int
    count: int
    clues: tuple[str, ...]  # those read so far
    points: int
    last_name: str  # of the card before
    finished: bool

    @property
    def together(self) -> bool:
        return len(self.scores) == 1


def table_view(state: State, cards: Cards) -> TableView:
    read = () if state.finished else CLUES[: state.clue]
    return TableView(
        up=state.up,
        scores=state.scores,
        best=state.best,
        card=state.card,
        count=state.count,
        clues=tuple(cards[state.card][clue] for clue in read),
        points=state.points,
        last_name=first_form(cards[state.card - 1]["character"]) if state.card else "",
        finished=state.finished,
    )


def guesses(state: State, cards: Cards) -> tuple[Option, ...]:
    if state.finished or not state.clue:
        return ()
    return tuple(
        Option(
            Move(Do.GUESS, numbers=(place,)),
            forms(card["character"]),
            Manner.NAME if place == state.card else Manner.RIVAL,
            listed=False,
        )
        for place, card in enumerate(cards)
    )


def lesson(setup: Setup) -> tuple[str, ...]:
    aim = "Teams take turns." if len(setup.teams) > 1 else "You play together, to beat your best."
    return (
        "I'm someone famous, real or made up, and I give three clues. Guess all you like.",
        "It's three points on the first clue, two on the second, and one on the last.",
        "Say next clue to hurry me, or pass to give up on a card.",
        aim,
    )


def opening(view: TableView) -> Speech:
    target = (f"Your best is {view.best}.",) if view.together and view.best else ()
    return (sentence(counted(view.count, "card")), *target)


def prompt(view: TableView) -> Prompt:
    number = view.card // len(view.scores) + 1
    if not view.clues:
        line = "Say ready, and I'll give the first clue."
        return Prompt(
            f"ready {view.card}", "ready", (line,), (READY,), number, None, "Ready?", line
        )
    key = f"clue {view.card} {len(view.clues)} {view.up}"
    lead: Speech = ()
    if len(view.clues) == 1:
        who = "" if view.together else f"{view.up}. "
        lead = (vary("who am I", f"{who}Who am I?", who.strip() or "Next one.", f"{who}Who am I?"),)
    return Prompt(
        key=key,
        phase="clue",
        speech=(*lead, sentence(view.clues[-1])),
        options=(
            Option(Move(Do.NEXT_CLUE), ("next clue", "another clue", "next"), Manner.CALL),
            Option(Move(Do.PASS), ("pass", "we give up"), Manner.CALL),
            Option(Move(Do.SCORE), ("score it",), Manner.CALL),
        ),
        round=number,
        headline=f"{view.up}, for {view.points}: {' '.join(map(sentence, view.clues))}",
        reminder="Make a guess, or say next clue, or pass.",
        timer=Timer(key, Move(Do.TIME), Pace.FIXED, SECONDS_A_CLUE),
        orders=(Move(Order.SKIP), Move(Order.END_TURN), Move(Order.THROW_OUT)),
    )


def react(before: TableView, kind: str, after: TableView) -> Speech:
    if after.card == before.card:
        return ()
    name, points = after.last_name, counted(before.points, "point")
    speech: Speech = (Tone.PASS, vary("I was", f"I was {name}.", f"That was {name}."))
    if after.scores != before.scores:
        praise = vary("yes", f"Yes, {name}!", f"{name}, yes!", f"It's {name}!")
        speech = (Tone.RIGHT, praise, sentence(points))
    total = sum(after.scores.values())
    if after.finished:
        record = after.together and after.best and total > after.best
        return (*speech, "That's your best yet!") if record else speech
    if after.card % max(len(after.scores) * 2, 3) == 0:
        return (*speech, f"{total} so far." if after.together else scoreline(after.scores))
    return speech
