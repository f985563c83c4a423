"""What is said in the games in which answers are given, judged and bet on.

While an answer is awaited, any other words are the answer. So those templates hold nothing that a
player might mean as one.
"""

from functools import lru_cache

from voicehost.core.table import Players
from voicehost.lang.en.intents.references import numbered
from voicehost.lang.en.intents.replies import ALL_AGAIN, called, choosing
from voicehost.lang.en.words import number
from voicehost.lang.phrasing import Phrasing, saying, worded

REDO = saying("redo", "redo that", "do over").also(
    "[<no>] [wait] ([<lets>] (redo (<it>|mine|my answer)|(do|record|try) (<it>|mine) again)"
    "|<lets> (try|start|go) again)",
    "[<no>] [wait] (<lets> change (<it>|mine|my answer)|(scratch|scrap) that"
    "|that's not what i meant|i messed (up|that up))",
)
LATER = saying("later", "come back to me").also(
    "[<you>] (come back to|get back to) me [later|at the end|in <moment>]",
    "[<you>] (ask|do) me (later|last|at the end)",
    "<lets> (go|answer) (later|last)|[let] (someone|somebody) else [can] go [first]",
    "i need more time",
    "[<you>] (do|ask|try|go to) (someone|somebody|the others) [else] [first]",
    "[<you>] ask me again [later|in <moment>]",
    "[<you>] (leave|save) me (till|until|for) (last|later|the end)|(not me yet|me last)",
    "[can] (someone|somebody) else go [first]",
    "<i_will> go (after (the others|<everyone> [else])|at the end|in <moment>)",
)
SKIP = saying("skip", "skip me").also(
    "[<do>] skip [me|my (turn|go)|<it>|this round]|(<i>|<lets>) pass [[on] <it>]",
    "<i_will> sit (<it>|this round) out",
    "(i've|i) (got|have) (nothing|no answer)",
    "i (can't think of|don't have|haven't got) (anything|one|an answer)",
    "(leave|count) me out|i'm sitting <it> out|no answer [from me]",
    "(leave|count) me out of (<it>|this round)",
    "[<no>] (i (don't want to|won't)|i'm not (going to|gonna)) (answer|play) [<it>|this round]",
    "i haven't got (a clue|an idea)",
    "[<you>] miss me out|no answer|i'm (out|passing|skipping) [<it>]",
    "i can't think [of (one|an answer)]",
)
KEEP_ANSWER = saying("keep it", "skip").also(
    "[<lets>] (keep|leave|stick with) (<it>|mine|my (old|first) (one|answer)|my answer)"
)
_CHANGE = saying(
    "change {player}", "back to {player}", "change player {seat}", "back to player {seat}"
).also(
    "[<do>] (change|redo) {players} [answer]",
    "{player} wants to change [<it>|(his|her|their) answer]|[<do>] go back to {player}",
)
REPLAY = ALL_AGAIN | saying("play them again", "read them again", "again")

LOCKED = saying("locked", "locked in", "it's locked", "lock it in").also(
    "[i've|i'm|i|it's] (locked [it] [in]|chosen|decided|picked [one]|made (my choice|up my mind))",
    "[i'm] (done|ready|set)|[i've] got (it|one)",
)
WINS = saying("{player} wins")
SHARE = saying("share the win").also(
    "[<lets>|they [can]] share [it|the win]|(it's|[let's] call it) a (draw|tie)|[they] both win"
)

CARD = saying("card {number}")
KEEP_ORDER = saying("keep", "keep it", "keep them", "no").also(
    "<no>",
    "[<lets>] (keep|leave) (it|them|that) [(as|how) (it is|they are|is)|like (that|this)"
    "|(that|this) way [round]|the same]",
    "[that's|it's|they're|sounds] (fine|good|perfect|great)"
    " [as (it is|they are|is)|like (that|this)]",
    "(don't|no) (swap|switch) [them|it]",
    "(it's|that's|they're) (better|funnier|fine|good)"
    " (that way|this way|as (it is|they are)|like (that|this)) [round|around]",
    "no (change|need)|don't change (it|them|anything)|[<lets>] stick with (it|that)",
    "(that|this) way [round|around]",
    "[<no>] <i> (like|prefer) (it|them) (like (that|this)|(that|this) way"
    "|(as|how) (it is|they are))",
    "[<no>] leave (it|them) (alone|be)",
)
SWAP = saying("swap", "swap them", "swap it", "yes").also(
    "yes|yeah|yep|yes please",
    "[<do>] (swap|switch|flip|reverse|turn) [them|it|those|the (cards|order)] [round|around|over]",
    "[[<do>] (put|do|have) (them|it)] [the] (other|opposite) way [round|around]",
    "(it's|that's|they're|(it'd|it would) be|it (sounds|works)) (better|funnier)"
    " (the other way [round|around]|swapped|reversed"
    "|if (you|we) (swapped|switched|flipped|reversed) (them|it))",
    "[<do>] change (them|it|the order) [round|around|over]",
)

_SAME = saying("{copy} is the same", "number {copy} is the same").also(
    "{copy} is a (copy|repeat|duplicate)"
)
_SAME_AS = saying("{earlier} and {copy} are the same", "{copy} is the same as {earlier}").also(
    "({earlier} and {copy}|{copy} and {earlier}) are (the same [thing|answer]|identical)"
)
_BET = (
    "([<lets>] (put|bet|place|split|go|<take>)|<chose>|<i> (bet|say)"
    "|<i_am> (betting|putting|going)|it's|my (bet|money) is|my (money's|bet's))"
)
_BOTH = (
    "(both [of them|[of] [my] tokens|tokens]|all [in|of it|[of] my tokens]|it all"
    "|them [both|all]|everything|[my] two tokens|my tokens|double [down])"
)
_OWN = worded("mine|myself|my own [one|answer]|my answer")
_TOKEN = "[(one|a) [token] on|on]"
_BOTH_ON = saying("both on {one}", "both on number {one}").also(
    f"[{_BET}] [{_BOTH}] on {{it}}|{_BET} {{it}}|[{_BET}] {{it}} (twice|for both|with both)",
    "{it} both [tokens]",
    "[<i> bet] (he|she|they|he'll|she'll|he's|she's)"
    " (picked|chose|chosen|liked|pick|like|(went|go|gone) (with|for)) {it}",
    "<i> bet (it's|it was|it'll be) {it}|[<lets>] (put|stick|bet) (mine|ours|me) on {it}",
)
_SPLIT = saying(
    "{one} and {other}",
    "{one} {other}",
    "number {one} and number {other}",
    "number {one} and {other}",
).also(
    f"[{_BET}] [[it|them] between|(one|a token|one token) each on] {_TOKEN} {{first}} and"
    f" [{_TOKEN}|the other on]"
    " {second} [one each]",
    f"[{_BET}] one [token] on {{first}} one on {{second}}",
    "[<lets>] split [mine|ours|my tokens] [between|across|on] {first} and {second}",
)


def change(players: Players, name: str) -> Phrasing:
    seat = number(players.index(name) + 1)
    return _CHANGE.of(player=called(players, name), players=f"{name}'s", seat=seat)


def same(copy: int) -> Phrasing:
    """The answer with this number repeats an earlier one."""
    phrasing = _SAME.of(copy=numbered(copy))
    for earlier in range(1, copy):
        phrasing |= _SAME_AS.of(copy=numbered(copy), earlier=numbered(earlier))
    return phrasing


@lru_cache(maxsize=256)
def bet(first: Phrasing, second: Phrasing, own: Phrasing | None) -> Phrasing:
    """One token on each of two answers from `references.listed`, which may be the same.

    `own` is the bettor's answer. It is "mine" only alone or in the words of a bet, since anyone at
    the table may say "mine was the best".
    """
    one, other = (answer | _OWN if answer == own else answer for answer in (first, second))
    split = _SPLIT.of(one=first.says[0], other=second.says[0], first=one, second=other)
    if first != second:
        return split
    both = choosing(first) | _BOTH_ON.of(one=first.says[0], it=one) | split
    return both | _OWN if first == own else both
