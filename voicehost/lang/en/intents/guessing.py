"""What is said in the games in which names are guessed."""

from collections.abc import Iterable

from voicehost.lang.phrasing import Phrasing, saying

KEEP_FIRST = saying("keep the first", "keep")
KEEP_FIRST_FEW = saying("keep the first {count}", "keep")
DROP = saying("drop {number}", "drop number {number}", "{number}")
DROP_SEVERAL = saying("drop")

SCORE_IT = saying("score it")
CORRECT = saying("correct", "score it")
PASS = saying("pass")
WRONG = saying("wrong")
FOUL = saying("foul")
GIVE_UP = saying("we give up", "skip")

NEXT_CLUE = saying("next clue", "another clue", "next")
TELL_US = saying("pass", "I don't know", "we don't know", "I give up", "we give up")

ONE_FEWER = saying("one fewer", "one less")
ONE_MORE = saying("one more", "we got one more")
NO_CORRECTIONS = saying("continue", "no", "go on", "ready")
RETIRE = saying("yes", "retire them")
KEEP_GOING = saying("no", "keep going", "ready")


def take_back(forms: Iterable[str]) -> Phrasing:
    return saying(*(f"not {form}" for form in forms))


def also_got(forms: Iterable[str]) -> Phrasing:
    return saying(
        *(f"{lead} {form}" for form in forms for lead in ("we also got", "we got", "also"))
    )
