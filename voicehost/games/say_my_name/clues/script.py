"""What the host says when it gives the clues."""

from voicehost.core.moves import CommonMove, Move
from voicehost.core.table import Setup
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option, Prompt, Timer, TimerKind
from voicehost.dialogue.speech import Speech, Tone, vary
from voicehost.games.say_my_name.clues.rules import Kind
from voicehost.games.say_my_name.clues.views import TableView
from voicehost.games.say_my_name.script.prompts import READY
from voicehost.lang.en.intents import guessing
from voicehost.lang.en.words import counted, listed, scoreline, sentence

SECONDS_A_CLUE = 10

_NEXT_CARD = ("Here's someone new.", "Who am I now?", "Try this one.", "Guess who!")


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
    return (f"I have {counted(view.count, 'card')} for you.", *target)


def prompt(view: TableView) -> Prompt:
    return _clue(view) if view.clues else _ready(view)


def _ready(view: TableView) -> Prompt:
    line = "Say ready, and I'll give the first clue."
    if view.card:
        line = "It's gone quiet, so I'll wait. Say ready to go on."
    return Prompt(
        key=f"ready {view.card}",
        phase="ready",
        speech=(line,),
        options=(READY,),
        round=view.round,
        headline="Ready?",
        reminder=line,
    )


def _new_card(view: TableView) -> Speech:
    last = ("Last card!",) if 0 < view.card == view.count - 1 else ()
    if not view.together:
        first = f"Over to {view.up}: that's {listed(view.guessers)}. Who am I?"
        later = (f"{view.up}, who am I?", f"One for {view.up}.", f"Your turn, {view.up}.")
        return (*last, vary(f"who am I {view.up} {view.guessers}", first, later[view.round % 3]))
    if last or not view.card:
        return (*last, "Who am I?")
    return (_NEXT_CARD[view.card % len(_NEXT_CARD)],)


def _clue(view: TableView) -> Prompt:
    key = f"clue {view.card} {len(view.clues)} {view.up}"
    lead = _new_card(view) if len(view.clues) == 1 else ("Last clue.",) * view.is_last_clue
    ways_on = "pass" if view.is_last_clue else "next clue, or pass"
    return Prompt(
        key=key,
        phase="clue",
        speech=(*lead, sentence(view.clues[-1])),
        options=(
            Option(
                Move(Kind.NEXT_CLUE),
                guessing.NEXT_CLUE,
                MatchMode.CALL,
                listed=not view.is_last_clue,
                shown_to=view.guessers,
            ),
            Option(Move(Kind.PASS), guessing.TELL_US, MatchMode.CALL, shown_to=view.guessers),
            Option(
                Move(Kind.SCORE),
                guessing.SCORE_IT,
                MatchMode.CALL,
                shown_to=view.guessers,
                mends_a_guess=True,
            ),
        ),
        round=view.round,
        headline=f"{view.up}, for {view.points}: {' '.join(map(sentence, view.clues))}",
        reminder=f"Make a guess, or say {ways_on}.",
        timer=Timer(key, Move(Kind.TIME), TimerKind.FIXED, SECONDS_A_CLUE),
        orders=(Move(CommonMove.SKIP), Move(CommonMove.END_TURN), Move(CommonMove.THROW_OUT)),
        guessers=view.guessers,
    )


def react(before: TableView, kind: str, after: TableView) -> Speech:
    if after.card == before.card:
        return ()
    name = after.last_name
    if after.scores != before.scores:
        praise = (f"Yes, I'm {name}!", f"{name}, that's me!", f"You got me: {name}!")
        points = sentence(counted(before.points, "point"))
        return (Tone.RIGHT, praise[before.card % len(praise)], points, *_progress(after))
    kindly = ("A tricky one! ", "", "Never mind. ")
    lead = "I'm out of clues! " if kind == Kind.NEXT_CLUE else kindly[before.card % len(kindly)]
    return (Tone.PASS, lead + sentence(f"I was {name}"), *_progress(after))


def _progress(view: TableView) -> Speech:
    total, to_go = sum(view.scores.values()), view.count - view.card
    if view.finished:
        return (_farewell(view, total),)
    if view.card % (3 if view.together else 2 * len(view.scores)):
        return ()
    so_far = f"That makes {total}." if view.together else scoreline(view.scores)
    return (so_far,) * bool(total) + (f"{to_go} cards to go.",) * (to_go > 1)


def _farewell(view: TableView, total: int) -> str:
    if not total:
        return "I was well disguised today. Thanks for playing!"
    return "That's your best yet!" if view.together and 0 < view.best < total else "Well played!"
