"""What the host says when it gives the clues."""

from voicehost.core.moves import CommonMove, Move
from voicehost.core.table import Setup
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option, Prompt, Timer, TimerKind
from voicehost.dialogue.speech import Gap, Speech, Tone, vary
from voicehost.dialogue.stage import Mark, MarkedLine
from voicehost.games.say_my_name.clues.rules import Kind
from voicehost.games.say_my_name.clues.views import TableView
from voicehost.games.say_my_name.script.prompts import READY
from voicehost.games.say_my_name.views import with_bare
from voicehost.lang.en.intents import guessing
from voicehost.lang.en.words import counted, listed, number, scoreline, sentence

SECONDS_A_CLUE = 10
CARDS_BETWEEN_SCORES = 5  # where everyone plays together

MOVE_NAMES: dict[str, str] = {
    Kind.READY: "the start",
    Kind.GUESS: "the guess",
    Kind.SCORE: "those points",
    Kind.NEXT_CLUE: "the next clue",
    Kind.PASS: "the pass",
    Kind.ALSO_GOT: "those points",
}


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


def _claim(view: TableView) -> tuple[Option, ...]:
    """For a right guess that the host missed, before it gave the name away."""
    phrasing = guessing.also_got(with_bare(view.missed))
    claim = Option(Move(Kind.ALSO_GOT), phrasing, MatchMode.CALL, listed=False)
    return (claim,) if view.missed else ()


def _ready(view: TableView) -> Prompt:
    line = "Say ready, and I'll give the first clue."
    if view.card:
        line = "It's gone quiet, so I'll wait. Say ready to go on."
    return Prompt(
        key=f"ready {view.card}",
        phase="ready",
        speech=(line,),
        options=(READY, *_claim(view)),
        round=view.round,
        headline="Ready?",
        reminder=line,
    )


def _new_card(view: TableView) -> Speech:
    last = ("Last card!",) if 0 < view.card == view.count - 1 else ()
    if view.together:  # after a card's name, the next words are always a new card's first clue
        return (*last, "Who am I?") if last or view.card < 2 else (Gap(0.4),)
    first = f"Over to {view.up}: that's {listed(view.guessers)}. Who am I?"
    return (*last, vary(f"who am I {view.up} {view.guessers}", first, f"{view.up}?"))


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
            *_claim(view),
        ),
        round=view.round,
        headline=f"{view.up}, for {view.points}: {' '.join(map(sentence, view.clues))}",
        reminder=f"Make a guess, or say {ways_on}.",
        timer=Timer(key, Move(Kind.TIME), TimerKind.FIXED, SECONDS_A_CLUE),
        orders=(Move(CommonMove.SKIP), Move(CommonMove.END_TURN), Move(CommonMove.THROW_OUT)),
        guessers=view.guessers,
    )


def react(before: TableView, kind: str, after: TableView) -> Speech:
    if kind == Kind.ALSO_GOT:
        added = MarkedLine(f"Added. {_so_far(after)}", Mark.POINTS)
        return (Tone.RIGHT, added)
    if after.card == before.card:
        return ()
    name = after.last_name
    if after.scores != before.scores:
        praise = f"{name}, for {number(before.points)}!"
        if not any(before.scores.values()):
            praise = f"Yes, I'm {name}! {sentence(counted(before.points, 'point'))}"
        return (Tone.RIGHT, MarkedLine(praise, Mark.POINTS), *_progress(after))
    kindly = ("A tricky one! ", "", "")
    lead = "I'm out of clues! " if kind == Kind.NEXT_CLUE else kindly[before.card % len(kindly)]
    return (Tone.PASS, lead + sentence(f"I was {name}"), *_progress(after))


def _so_far(view: TableView) -> str:
    return f"That makes {sum(view.scores.values())}." if view.together else scoreline(view.scores)


def _progress(view: TableView) -> Speech:
    total, to_go = sum(view.scores.values()), view.count - view.card
    if view.finished:
        return (_farewell(view, total),)
    if view.card % (CARDS_BETWEEN_SCORES if view.together else 2 * len(view.scores)):
        return ()
    return (_so_far(view),) * bool(total) + (f"{to_go} to go.",) * (to_go > 1)


def _farewell(view: TableView, total: int) -> str:
    if not total:
        return "I was well disguised today. Thanks for playing!"
    return "That's your best yet!" if view.together and 0 < view.best < total else ""
