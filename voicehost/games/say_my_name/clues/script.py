"""What the host says when it gives the clues."""

from voicehost.core.moves import Move, Order
from voicehost.core.table import Setup
from voicehost.dialogue.prompts import Option, Pace, Prompt, Timer
from voicehost.dialogue.speech import Speech, Tone, vary
from voicehost.dialogue.wanted import Manner
from voicehost.dialogue.words import counted, scoreline, sentence
from voicehost.games.say_my_name.clues.rules import Kind
from voicehost.games.say_my_name.clues.views import TableView
from voicehost.games.say_my_name.script import READY

SECONDS_A_CLUE = 10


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
    return _clue(view) if view.clues else _ready(view)


def _ready(view: TableView) -> Prompt:
    line = "Say ready, and I'll give the first clue."
    return Prompt(
        key=f"ready {view.card}",
        phase="ready",
        speech=(line,),
        options=(READY,),
        round=view.round,
        headline="Ready?",
        reminder=line,
    )


def _clue(view: TableView) -> Prompt:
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
            Option(Move(Kind.NEXT_CLUE), ("next clue", "another clue", "next"), Manner.CALL),
            Option(Move(Kind.PASS), ("pass", "we give up"), Manner.CALL),
            Option(Move(Kind.SCORE), ("score it",), Manner.CALL),
        ),
        round=view.round,
        headline=f"{view.up}, for {view.points}: {' '.join(map(sentence, view.clues))}",
        reminder="Make a guess, or say next clue, or pass.",
        timer=Timer(key, Move(Kind.TIME), Pace.FIXED, SECONDS_A_CLUE),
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
    cards_between_scores = 3 if after.together else 2 * len(after.scores)
    if after.card % cards_between_scores == 0:
        return (*speech, f"{total} so far." if after.together else scoreline(after.scores))
    return speech
