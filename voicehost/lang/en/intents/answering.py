"""What is said in the games in which answers are given, judged and bet on."""

from voicehost.lang.en.intents.replies import item
from voicehost.lang.en.words import number
from voicehost.lang.phrasing import Phrasing, saying

REDO = saying("redo", "redo that", "do over")
LATER = saying("later", "come back to me")
SKIP = saying("skip", "skip me")
KEEP_ANSWER = saying("keep it", "skip")
CHANGE = saying(
    "change {player}", "back to {player}", "change player {seat}", "back to player {seat}"
)
REPLAY = saying("play them again", "read them again", "again")

LOCKED = saying("locked", "locked in", "it's locked", "lock it in")
WINS = saying("{player} wins")
SHARE = saying("share the win")

CARD = saying("card {number}")
KEEP_ORDER = saying("keep", "keep it", "keep them", "no")
SWAP = saying("swap", "swap them", "swap it", "yes")

_SAME = saying("{copy} is the same", "number {copy} is the same")
_SAME_AS = saying("{earlier} and {copy} are the same", "{copy} is the same as {earlier}")
_BOTH_ON = saying("both on {one}", "both on number {one}")
_SPLIT = saying(
    "{one} and {other}",
    "{one} {other}",
    "number {one} and number {other}",
    "number {one} and {other}",
)


def same(copy: int) -> Phrasing:
    """The answer with this number repeats an earlier one."""
    phrasing = _SAME.of(copy=number(copy))
    for earlier in range(1, copy):
        phrasing |= _SAME_AS.of(copy=number(copy), earlier=number(earlier))
    return phrasing


def bet(one: int, other: int) -> Phrasing:
    split = _SPLIT.of(one=number(one), other=number(other))
    return item(one) | _BOTH_ON.of(one=number(one)) | split if one == other else split
